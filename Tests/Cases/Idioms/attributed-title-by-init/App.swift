import UIKit

final class HomeVC: UIViewController {
    let b = UIButton()
    override func viewDidLoad() {
        super.viewDidLoad()
        var c = UIButton.Configuration.filled()
        c.attributedTitle = .init("Orders")
        b.configuration = c
        view.addSubview(b)
        b.addTarget(self, action: #selector(go), for: .touchUpInside)
    }
    @objc func go() { navigationController?.pushViewController(OrdersVC(), animated: true) }
}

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

final class OrdersVC: UIViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        title = "Orders"
    }
}
