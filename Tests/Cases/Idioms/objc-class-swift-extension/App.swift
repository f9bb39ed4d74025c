import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func application(
        _ application: UIApplication, didFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool {
        window?.rootViewController = UINavigationController(rootViewController: KilnController())
        return true
    }
}

extension KilnController {
    @objc func showGlazes() { present(GlazeController(), animated: true) }
}

final class GlazeController: UIViewController {}
