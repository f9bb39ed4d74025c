import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()
    let flow = MainFlow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = flow.start()
    }
}

enum HomeEvent { case next }
enum DetailEvent { case next }
protocol HomeListener: AnyObject { func handle(_ event: HomeEvent) }
protocol DetailListener: AnyObject { func handle(_ event: DetailEvent) }

final class MainFlow: HomeListener, DetailListener {
    let stack = UINavigationController()

    func start() -> UIViewController {
        let home = HomeViewController()
        home.listener = self
        stack.viewControllers = [home]
        return stack
    }
    func handle(_ event: HomeEvent) {
        let detail = DetailViewController()
        detail.listener = self
        stack.pushViewController(detail, animated: true)
    }
    func handle(_ event: DetailEvent) { stack.pushViewController(SettingsViewController(), animated: true) }
}

final class HomeViewController: UIViewController {
    weak var listener: HomeListener?
    @IBAction func proceed() { listener?.handle(.next) }
}

final class DetailViewController: UIViewController {
    weak var listener: DetailListener?
    @IBAction func proceed() { listener?.handle(.next) }
}

final class SettingsViewController: UIViewController {}
