import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?
}

final class HomeViewController: UIViewController {
    @IBOutlet private var seedsButton: UIButton?

    override func viewDidLoad() {
        seedsButton?.setTitle("Order seeds", for: .normal)
    }

    @IBAction private func order() {
        navigationController?.pushViewController(SeedsViewController(), animated: true)
    }
}

final class SeedsViewController: UIViewController {}
