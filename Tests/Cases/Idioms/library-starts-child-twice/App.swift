import FlowKit
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?
    private let flow = StudioCoordinator()

    func application(
        _ application: UIApplication, didFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool {
        window?.rootViewController = flow.stack
        flow.start()
        return true
    }
}

enum Clay { case wet, dry }

final class StudioCoordinator: ParentFlow {
    let stack = UINavigationController()

    func start() {
        let shelf = ShelfController()
        shelf.onFire = { [unowned self] in pick() }
        stack.setViewControllers([shelf], animated: false)
    }

    private func pick() {
        if UserDefaults.standard.bool(forKey: "dry") { fire(.dry) } else { fire(.wet) }
    }

    private func fire(_ clay: Clay) { openChild(FiringCoordinator(stack: stack, clay: clay)) }
}

final class FiringCoordinator: ChildFlow {
    private let stack: UINavigationController
    private let clay: Clay

    init(stack: UINavigationController, clay: Clay) {
        self.stack = stack
        self.clay = clay
    }

    func start() {
        stack.pushViewController(clay == .dry ? KilnController() : RackController(), animated: true)
    }
}

final class ShelfController: UIViewController {
    var onFire: (() -> Void)?

    @IBAction func fire() { onFire?() }
}

final class KilnController: UIViewController {}

final class RackController: UIViewController {}
