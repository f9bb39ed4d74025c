import SampleKit
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = UINavigationController(rootViewController: HomeViewController())
    }
}

final class HomeViewController: UIViewController {
    override func viewDidLoad() {
        navigationItem.title = SKLocalizedString("home.title", nil)
        navigationItem.rightBarButtonItem = UIBarButtonItem(
            title: SKLocalizedString("home.open", nil), style: .plain, target: self, action: #selector(open))
    }

    @objc private func open() { navigationController?.pushViewController(DetailViewController(), animated: true) }
}

final class DetailViewController: UIViewController {}
