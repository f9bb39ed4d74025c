import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = UINavigationController(rootViewController: HomeViewController())
    }
}

final class Session {
    static let shared = Session()
    var pending: (() -> Void)?

    func signIn(from screen: UIViewController) {
        Authorizer.run(over: screen) { self.pending?() }
    }
}

final class HomeViewController: UIViewController {
    @IBAction func openDetail() { navigationController?.pushViewController(DetailViewController(), animated: true) }
    @IBAction func openAccount() { navigationController?.pushViewController(AccountViewController(), animated: true) }
}

final class DetailViewController: UIViewController {
    override func viewDidAppear(_ animated: Bool) {
        super.viewDidAppear(animated)
        Session.shared.pending = { [weak self] in self?.present(SettingsViewController(), animated: true) }
    }
}

final class AccountViewController: UIViewController {
    @IBAction func signIn() { Session.shared.signIn(from: self) }
}

final class SettingsViewController: UIViewController {}
