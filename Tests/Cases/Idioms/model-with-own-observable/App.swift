import UIKit

final class Observable<T> {
    private var closure: ((T) -> Void)?
    var value: T { didSet { closure?(value) } }
    init(_ v: T) { value = v }
    func bind(_ c: @escaping (T) -> Void) {
        c(value)
        closure = c
    }
    func lazyBind(_ c: @escaping (T) -> Void) { closure = c }
}

final class HomeModel {
    let inA: Observable<Void?> = Observable(nil)
    let inB: Observable<Void> = Observable(())
    let outA: Observable<Void?> = Observable(nil)
    let outB = Observable(false)
    init() {
        inA.bind { [weak self] v in
            guard v != nil else { return }
            self?.outA.value = ()
        }
        inB.lazyBind { [weak self] _ in self?.outB.value = true }
    }
}

final class HomeVC: UIViewController {
    let a: UIButton = {
        let b = UIButton(type: .system)
        b.setTitle("Orders", for: .normal)
        return b
    }()
    let c: UIButton = {
        let b = UIButton(type: .system)
        b.setTitle("Points", for: .normal)
        return b
    }()
    let vm = HomeModel()
    override func viewDidLoad() {
        super.viewDidLoad()
        view.addSubview(a)
        a.addTarget(self, action: #selector(x), for: .touchUpInside)
        view.addSubview(c)
        c.addTarget(self, action: #selector(y), for: .touchUpInside)
        vm.outA.bind { [weak self] v in
            guard v != nil else { return }
            self?.navigationController?.pushViewController(OrdersVC(), animated: true)
        }
        vm.outB.bind { [weak self] v in
            if v { self?.navigationController?.pushViewController(PointsVC(), animated: true) }
        }
    }
    @objc func x() { vm.inA.value = () }
    @objc func y() { vm.inB.value = () }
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

final class PointsVC: UIViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        title = "Points"
    }
}
