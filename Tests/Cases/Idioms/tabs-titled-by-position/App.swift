import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window = UIWindow()
        window?.rootViewController = MainTabs()
        window?.makeKeyAndVisible()
    }
}

final class MainTabs: UITabBarController {
    override func viewDidLoad() {
        viewControllers = [HomeViewController(), ToolsViewController()]
        viewControllers?[0].title = "Garden"
        viewControllers?[1].title = "Shed"
    }
}

final class HomeViewController: UIViewController {}

final class ToolsViewController: UIViewController {}
