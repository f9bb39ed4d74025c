import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?
    private var coordinator: FerryCoordinator?

    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
        guard let scene = scene as? UIWindowScene else { return }
        let window = UIWindow(windowScene: scene)
        self.window = window
        let stack = UINavigationController()
        window.rootViewController = stack
        coordinator = FerryCoordinator(stack: stack)
        coordinator?.start()
        window.makeKeyAndVisible()
    }

    func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
        guard let url = contexts.first?.url, let coordinator else { return }
        LinkOpener(coordinator: coordinator).open(url)
    }
}

enum LinkTarget: String {
    case timetable
    case pass = "boarding-pass"
}

struct LinkOpener {
    static let scheme = "ferry"
    let coordinator: FerryCoordinator

    func open(_ url: URL) {
        guard url.scheme == Self.scheme, let target = LinkTarget(rawValue: url.host ?? "") else { return }
        switch target {
        case .timetable: coordinator.showTimetable()
        case .pass: coordinator.showPass()
        }
    }
}

final class FerryCoordinator {
    private let stack: UINavigationController
    init(stack: UINavigationController) { self.stack = stack }

    func start() {
        let harbour = HarbourViewController()
        harbour.coordinator = self
        stack.viewControllers = [harbour]
    }

    func showTimetable() { stack.pushViewController(TimetableViewController(), animated: true) }
    func showPass() { stack.present(PassViewController(), animated: true) }
}

final class HarbourViewController: UIViewController {
    weak var coordinator: FerryCoordinator?
    override func viewDidLoad() {
        super.viewDidLoad()
        navigationItem.rightBarButtonItem = UIBarButtonItem(
            title: "Sailings", style: .plain, target: self, action: #selector(sailingsTapped))
    }
    @objc private func sailingsTapped() { coordinator?.showTimetable() }
}

final class TimetableViewController: UIViewController {}
final class PassViewController: UIViewController {}
