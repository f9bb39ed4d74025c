import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?
}

final class HomeViewController: UIViewController {
    @IBOutlet private weak var seedsButton: UIButton?

    override func viewDidLoad() {
        seedsButton?.setTitle("Order seeds", for: .normal)
    }
}

final class SeedsViewController: UIViewController {}
