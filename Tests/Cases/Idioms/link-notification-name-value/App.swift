import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window = UIWindow()
        window?.rootViewController = UINavigationController(rootViewController: HomeViewController())
    }

    func application(_ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any]) -> Bool {
        if url.host == "detail" { NotificationCenter.default.post(name: Notification.Name("detail"), object: nil) }
        return true
    }
}

final class HomeViewController: UIViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        let center = NotificationCenter.default
        center.addObserver(self, selector: #selector(showDetail), name: Notification.Name("detail"), object: nil)
        center.addObserver(self, selector: #selector(showLogin), name: Notification.Name("expired"), object: nil)
    }

    @objc private func showDetail() { present(DetailViewController(), animated: true) }
    @objc private func showLogin() { present(LoginViewController(), animated: true) }
}

final class DetailViewController: UIViewController {}
final class LoginViewController: UIViewController {}
