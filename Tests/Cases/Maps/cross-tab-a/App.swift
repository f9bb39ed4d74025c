import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?
    private var coordinator: DeskCoordinator?

    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
        guard let scene = scene as? UIWindowScene else { return }
        let window = UIWindow(windowScene: scene)
        self.window = window
        coordinator = DeskCoordinator(window: window)
        coordinator?.start()
        window.makeKeyAndVisible()
    }
}

final class DeskCoordinator {
    private let window: UIWindow
    private let tabs = UITabBarController()
    private let catalogue = CatalogueCoordinator()
    private let borrowing = BorrowingCoordinator()
    init(window: UIWindow) { self.window = window }

    func start() {
        catalogue.parent = self
        catalogue.start()
        borrowing.start()
        tabs.viewControllers = [catalogue.stack, borrowing.stack]
        window.rootViewController = tabs
    }

    func jumpToFines() {
        tabs.selectedIndex = 1
        borrowing.showFines()
    }
}

final class CatalogueCoordinator {
    let stack = UINavigationController()
    weak var parent: DeskCoordinator?

    func start() {
        let shelf = ShelfViewController()
        shelf.onFines = { [weak self] in self?.parent?.jumpToFines() }
        stack.viewControllers = [shelf]
    }
}

final class BorrowingCoordinator {
    let stack = UINavigationController()

    func start() {
        let due = DueDatesViewController()
        due.onRenew = { [weak self] in self?.stack.pushViewController(RenewalViewController(), animated: true) }
        stack.viewControllers = [due]
    }

    func showFines() { stack.pushViewController(FinesViewController(), animated: false) }
}

final class ShelfViewController: UIViewController {
    var onFines: (() -> Void)?
    override func viewDidLoad() {
        super.viewDidLoad()
        view.addSubview(UIButton(primaryAction: UIAction(title: "Pay fines") { [unowned self] _ in onFines?() }))
    }
}

final class DueDatesViewController: UIViewController {
    var onRenew: (() -> Void)?
    override func viewDidLoad() {
        super.viewDidLoad()
        navigationItem.rightBarButtonItem = UIBarButtonItem(
            title: "Renew", style: .plain, target: self, action: #selector(renewTapped))
    }
    @objc private func renewTapped() { onRenew?() }
}

final class RenewalViewController: UIViewController {}
final class FinesViewController: UIViewController {}
