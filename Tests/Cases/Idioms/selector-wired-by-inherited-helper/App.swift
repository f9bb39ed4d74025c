import UIKit

class Base: UIViewController {
    func confirm(_ t: String, ok: String = "OK", then: (() -> Void)? = nil) {
        let a = UIAlertController(title: t, message: nil, preferredStyle: .alert)
        [
            UIAlertAction(title: "Cancel", style: .cancel),
            UIAlertAction(title: ok, style: .default, handler: { _ in then?() }),
        ].forEach(a.addAction)
        present(a, animated: true)
    }
    @objc func logout() { confirm("Sure?", ok: "Sign out") { self.view.window?.rootViewController = LoginVC() } }
    func addLogout() {
        navigationItem.rightBarButtonItem = UIBarButtonItem(
            title: "Sign out", style: .plain, target: self, action: #selector(logout))
    }
}

final class HomeVC: Base {
    let a: UIButton = {
        let b = UIButton(type: .system)
        b.setTitle("Terms", for: .normal)
        return b
    }()
    override func viewDidLoad() {
        super.viewDidLoad()
        navigationItem.rightBarButtonItem = UIBarButtonItem(
            title: "Orders", style: .plain, target: self, action: #selector(go))
        view.addSubview(a)
        a.addTarget(self, action: #selector(t), for: .touchUpInside)
    }
    @objc func go() { navigationController?.pushViewController(OrdersVC(), animated: true) }
    @objc func t() { navigationController?.pushViewController(TermsVC(), animated: true) }
}

final class OrdersVC: Base {
    override func viewDidLoad() {
        super.viewDidLoad()
        addLogout()
    }
}

final class TermsVC: Base {}

@main class AppDelegate: UIResponder, UIApplicationDelegate {}

class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?
    func scene(
        _ scene: UIScene, willConnectTo session: UISceneSession, options connectionOptions: UIScene.ConnectionOptions
    ) {
        guard let ws = scene as? UIWindowScene else { return }
        window = UIWindow(windowScene: ws)
        window?.rootViewController = UINavigationController(rootViewController: HomeVC())
        window?.makeKeyAndVisible()
    }
}

final class LoginVC: UIViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        title = "Login"
    }
}
