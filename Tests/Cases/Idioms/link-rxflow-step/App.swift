import RxCocoa
import RxFlow
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?
    private let driver = FlowCoordinator()

    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
        guard let scene = scene as? UIWindowScene else { return }
        let window = UIWindow(windowScene: scene)
        self.window = window
        let flow = PoolFlow()
        window.rootViewController = flow.stack
        driver.coordinate(flow: flow, with: OneStepper(withSingleStep: PoolStep.lanes))
        window.makeKeyAndVisible()
    }

    func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
        guard let url = contexts.first?.url, url.scheme == "pool" else { return }
        switch url.host {
        case "lockers": driver.navigate(to: PoolStep.lockers)
        case "gala": driver.navigate(to: PoolStep.gala)
        default: break
        }
    }
}

enum PoolStep: Step { case lanes, lockers, gala }

final class PoolFlow: Flow {
    let stack = UINavigationController()
    var root: Presentable { stack }

    func navigate(to step: Step) -> FlowContributors {
        switch step as? PoolStep {
        case .lanes:
            let lanes = LanesViewController()
            stack.pushViewController(lanes, animated: false)
            return .one(flowContributor: .contribute(withNext: lanes))
        case .lockers: stack.pushViewController(LockersViewController(), animated: true)
        case .gala: stack.present(GalaViewController(), animated: true)
        case nil: break
        }
        return .none
    }
}

final class LanesViewController: UIViewController, Stepper {
    let steps = PublishRelay<Step>()
    override func viewDidLoad() {
        super.viewDidLoad()
        view.addSubview(
            UIButton(primaryAction: UIAction(title: "Lockers") { [unowned self] _ in steps.accept(PoolStep.lockers) }))
    }
}

final class LockersViewController: UIViewController {}
final class GalaViewController: UIViewController {}
