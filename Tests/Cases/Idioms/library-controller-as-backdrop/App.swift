import FrostKit
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = UINavigationController(rootViewController: Home())
    }
}

final class Alpha: UIViewController {}
final class Beta: UIViewController {}

final class Home: UIViewController {
    override func viewDidLoad() {
        navigationItem.leftBarButtonItem = UIBarButtonItem(
            primaryAction: UIAction(title: "One") { _ in self.open(Alpha()) })
        navigationItem.rightBarButtonItem = UIBarButtonItem(
            primaryAction: UIAction(title: "Two") { _ in self.open(Beta()) })
    }
    private func open(_ screen: UIViewController) {
        let backdrop = FrostedViewController()
        backdrop.addChild(UINavigationController(rootViewController: screen))
        present(backdrop, animated: true)
    }
}
