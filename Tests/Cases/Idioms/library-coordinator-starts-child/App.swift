import Coordination
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    private let coordinator = AppCoordinator()

    func applicationDidFinishLaunching(_ application: UIApplication) { coordinator.start() }
}

final class AppCoordinator: ParentCoordinator {
    private let window = UIWindow()
    private let root = UINavigationController()

    func start() {
        root.viewControllers = [HomeViewController { [unowned self] in openChild(DetailCoordinator(root: root)) }]
        window.rootViewController = root
    }
}

final class DetailCoordinator: ChildCoordinator {
    private let root: UINavigationController

    init(root: UINavigationController) { self.root = root }

    func start() { root.pushViewController(DetailViewController(), animated: true) }
}

final class HomeViewController: UIViewController {
    private var onOpen: () -> Void = {}

    convenience init(onOpen: @escaping () -> Void) {
        self.init()
        self.onOpen = onOpen
    }

    @IBAction func openTapped() { onOpen() }
}

final class DetailViewController: UIViewController {}
