import PotteryKit
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func application(
        _ application: UIApplication, didFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool {
        window?.rootViewController = UINavigationController(rootViewController: WheelController())
        return true
    }
}

final class WheelController: UIViewController {
    @IBAction func stop() { navigationController?.pushViewController(CrackScreen(text: "Cracked"), animated: true) }
}
