import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?
    private var coordinator: LaundryCoordinator?

    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
        guard let scene = scene as? UIWindowScene else { return }
        let window = UIWindow(windowScene: scene)
        self.window = window
        let stack = UINavigationController()
        window.rootViewController = stack
        coordinator = LaundryCoordinator(stack: stack)
        coordinator?.start()
        window.makeKeyAndVisible()
    }
}

enum LaundryRoute { case booking, credit, faults }

final class RouteQueue<Route> {
    private var waiting: [Route] = []
    private var isBusy = false
    var perform: ((Route, @escaping () -> Void) -> Void)?

    func request(_ route: Route) {
        waiting.append(route)
        drain()
    }

    private func drain() {
        guard !isBusy, let next = waiting.first else { return }
        isBusy = true
        perform?(next) { [weak self] in
            self?.waiting.removeFirst()
            self?.isBusy = false
            self?.drain()
        }
    }
}

final class LaundryCoordinator {
    private let stack: UINavigationController
    private let queue = RouteQueue<LaundryRoute>()
    init(stack: UINavigationController) { self.stack = stack }

    func start() {
        queue.perform = { [weak self] route, done in self?.show(route, done: done) }
        let machines = MachinesViewController()
        machines.onRoute = { [weak self] in self?.queue.request($0) }
        stack.viewControllers = [machines]
    }

    private func show(_ route: LaundryRoute, done: @escaping () -> Void) {
        switch route {
        case .booking:
            let booking = BookingViewController()
            booking.onTopUp = { [weak self] in self?.queue.request(.credit) }
            stack.pushViewController(booking, animated: true)
            done()
        case .credit: stack.present(CreditViewController(), animated: true, completion: done)
        case .faults: stack.present(FaultsViewController(), animated: true, completion: done)
        }
    }
}

final class MachinesViewController: UIViewController {
    var onRoute: ((LaundryRoute) -> Void)?
    override func viewDidLoad() {
        super.viewDidLoad()
        view.addSubview(
            UIButton(primaryAction: UIAction(title: "Book a slot") { [unowned self] _ in onRoute?(.booking) }))
        view.addSubview(
            UIButton(primaryAction: UIAction(title: "Report a fault") { [unowned self] _ in onRoute?(.faults) }))
    }
}

final class BookingViewController: UIViewController {
    var onTopUp: (() -> Void)?
    override func viewDidLoad() {
        super.viewDidLoad()
        navigationItem.rightBarButtonItem = UIBarButtonItem(
            title: "Top up", style: .plain, target: self, action: #selector(topUpTapped))
    }
    @objc private func topUpTapped() { onTopUp?() }
}

final class CreditViewController: UIViewController {}
final class FaultsViewController: UIViewController {}
