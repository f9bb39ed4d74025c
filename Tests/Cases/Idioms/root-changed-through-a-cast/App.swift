import UIKit

enum Nav { static func reroot() { (UIApplication.shared.connectedScenes.first?.delegate as? SceneDelegate)?.check() } }

final class LoginVC: UIViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        navigationItem.rightBarButtonItem = UIBarButtonItem(
            title: "In", style: .plain, target: self, action: #selector(go))
    }
    @objc func go() { Nav.reroot() }
}

@main class AppDelegate: UIResponder, UIApplicationDelegate {}

class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?
    func scene(
        _ scene: UIScene, willConnectTo session: UISceneSession, options connectionOptions: UIScene.ConnectionOptions
    ) {
        guard let ws = scene as? UIWindowScene else { return }
        let window = UIWindow(windowScene: ws)
        self.window = window
        window.makeKeyAndVisible()
        check()
    }
    func check() { window?.rootViewController = UserDefaults.standard.bool(forKey: "a") ? HomeVC() : LoginVC() }
}

final class HomeVC: UIViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        title = "Home"
    }
}
