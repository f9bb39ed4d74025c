import RxCocoa
import RxSwift
import UIKit

final class Panel: UIView {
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
}

extension Reactive where Base: Panel {
    var orders: ControlEvent<Void> { base.a.rx.tap }
    var points: ControlEvent<Void> { base.c.rx.tap }
}

final class HomeVC: UIViewController {
    enum Go { case o, p }
    let p = Panel()
    let bag = DisposeBag()
    override func viewDidLoad() {
        super.viewDidLoad()
        view.addSubview(p)
        p.addSubview(p.a)
        p.addSubview(p.c)
        Observable.merge(p.rx.orders.map { Go.o }, p.rx.points.map { Go.p }).asDriver(onErrorDriveWith: .empty()).drive(
            onNext: { [weak self] in
                self?.navigationController?.pushViewController($0 == .o ? OrdersVC() : PointsVC(), animated: true)
            }).disposed(by: bag)
    }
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
