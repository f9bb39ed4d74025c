import UIKit

final class Player {
    static let shared = Player()
    var listeners: [() -> Void] = []
}

final class SongViewController: UIViewController {
    override func viewDidLoad() {
        Player.shared.listeners.append { [weak self] in self?.title = "Playing" }
    }
}

final class HomeViewController: UIViewController {
    @IBAction func open() { present(SongViewController(), animated: true) }
}
