import UIKit
import XCoordinator

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?
    private let router = DojoCoordinator().strongRouter

    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
        guard let scene = scene as? UIWindowScene else { return }
        let window = UIWindow(windowScene: scene)
        self.window = window
        router.setRoot(for: window)
        window.makeKeyAndVisible()
    }
}

enum DojoRoute: Route { case mat, grading }
enum GradingRoute: Route { case belts }

final class DojoCoordinator: NavigationCoordinator<DojoRoute> {
    init() { super.init(initialRoute: .mat) }

    override func prepareTransition(for route: DojoRoute) -> NavigationTransition {
        switch route {
        case .mat:
            let mat = MatViewController()
            mat.router = unownedRouter
            return .push(mat)
        case .grading:
            addChild(GradingCoordinator(sharing: rootViewController))
            return .none()
        }
    }
}

final class GradingCoordinator: NavigationCoordinator<GradingRoute> {
    init(sharing stack: UINavigationController) {
        super.init(rootViewController: stack, initialRoute: nil)
        trigger(.belts)
    }

    override func prepareTransition(for route: GradingRoute) -> NavigationTransition { .push(BeltsViewController()) }
}

final class MatViewController: UIViewController {
    var router: UnownedRouter<DojoRoute>!
    override func viewDidLoad() {
        super.viewDidLoad()
        view.addSubview(
            UIButton(primaryAction: UIAction(title: "Grading") { [unowned self] _ in router.trigger(.grading) }))
    }
}

final class BeltsViewController: UIViewController {}
