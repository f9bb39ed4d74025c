import UIKit

protocol ViewIn: AnyObject {}

protocol ViewOut { func tapped() }

protocol InOut: AnyObject { func ok() }

final class Interactor {
    weak var out: InOut?
    func load() {
        URLSession.shared.dataTask(with: URL(string: "x")!) { [weak self] _, _, _ in self?.out?.ok() }.resume()
    }
}

final class Presenter: ViewOut, InOut {
    weak var view: ViewIn?
    var i: Interactor?
    var r: Router?
    func tapped() { i?.load() }
    func ok() { r?.go(.orders, from: view) }
}

final class Router {
    enum Route { case orders }
    static func build() -> UIViewController {
        let v = HomeVC()
        let p = Presenter()
        let i = Interactor()
        v.out = p
        p.view = v
        p.i = i
        p.r = Router()
        i.out = p
        return UINavigationController(rootViewController: v)
    }
    func go(_ r: Route, from: ViewIn?) {
        guard let v = from as? UIViewController else { return }
        v.show(OrdersVC(), sender: nil)
    }
}

final class HomeVC: UIViewController, ViewIn {
    var out: ViewOut?
    override func viewDidLoad() {
        super.viewDidLoad()
        navigationItem.rightBarButtonItem = UIBarButtonItem(
            title: "Orders", style: .plain, target: self, action: #selector(go))
    }
    @objc func go() { out?.tapped() }
}

@main class AppDelegate: UIResponder, UIApplicationDelegate {}

class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?
    func scene(
        _ scene: UIScene, willConnectTo session: UISceneSession, options connectionOptions: UIScene.ConnectionOptions
    ) {
        guard let ws = scene as? UIWindowScene else { return }
        window = UIWindow(windowScene: ws)
        window?.rootViewController = Router.build()
        window?.makeKeyAndVisible()
    }
}

final class OrdersVC: UIViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        title = "Orders"
    }
}
