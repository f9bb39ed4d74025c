import PotteryKit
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

struct GreetingModel: NoticeContent {
    let button: NoticeButton

    init(onStart: @escaping () -> Void) {
        button = NoticeButton(title: "Start") { onStart() }
    }
}

final class StudioCoordinator {
    let stack = UINavigationController()

    func start() {
        let model = GreetingModel { [unowned self] in showWheel() }
        stack.setViewControllers([NoticeViewController(model: model)], animated: false)
    }

    private func showWheel() { stack.pushViewController(WheelController(), animated: true) }
}

final class WheelController: UIViewController {}
