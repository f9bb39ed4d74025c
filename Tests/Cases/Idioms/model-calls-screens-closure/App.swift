import UIKit

final class HomeViewModel {
    var onGo: (() -> Void)?
    func join() { onGo?() }
}

final class HomeVC: UIViewController {
    let vm = HomeViewModel()
    override func viewDidLoad() {
        super.viewDidLoad()
        navigationItem.rightBarButtonItem = UIBarButtonItem(
            title: "Orders", style: .plain, target: self, action: #selector(go))
        vm.onGo = { [weak self] in self?.navigationController?.pushViewController(OrdersVC(), animated: true) }
    }
    @objc func go() { vm.join() }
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
