import UIKit

final class Tile: UIView {
    let l = UILabel()
    init(name t: String) {
        super.init(frame: .zero)
        l.text = t
        addSubview(l)
    }
    required init?(coder: NSCoder) { fatalError() }
}

final class HomeVC: UIViewController {
    let a = Tile(name: "Orders")
    override func viewDidLoad() {
        super.viewDidLoad()
        view.addSubview(a)
        a.addGestureRecognizer(UITapGestureRecognizer(target: self, action: #selector(go)))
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
