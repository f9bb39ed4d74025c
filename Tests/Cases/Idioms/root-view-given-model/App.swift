import Combine
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()
    let flow = MainFlow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        flow.start()
        window?.rootViewController = flow.stack
    }
}

final class Alpha: UIViewController {}
final class Beta: UIViewController {}

final class MainFlow {
    let stack = UINavigationController()
    func start() {
        let model = HomeModel()
        model.flow = self
        stack.viewControllers = [Home(model: model)]
    }
    func alpha() { stack.pushViewController(Alpha(), animated: true) }
    func beta() { stack.pushViewController(Beta(), animated: true) }
}
final class HomeModel {
    @Published var isBusy = false
    weak var flow: MainFlow?
    func first() { flow?.alpha() }
    func second() { flow?.beta() }
}
final class Canvas: UIView {
    private let one = UIButton()
    private let two = UIButton()
    init(model: HomeModel) {
        super.init(frame: .zero)
        one.setTitle("One", for: .normal)
        two.setTitle("Two", for: .normal)
        one.addAction(UIAction { _ in model.first() }, for: .touchUpInside)
        two.addAction(UIAction { _ in model.second() }, for: .touchUpInside)
    }
}
final class Home: UIViewController {
    private let model: HomeModel
    init(model: HomeModel) {
        self.model = model
        super.init(nibName: nil, bundle: nil)
    }
    override func loadView() { view = Canvas(model: model) }
}
