import UIKit

@main class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?
    let nav = UINavigationController()
    func application(
        _ application: UIApplication, didFinishLaunchingWithOptions o: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool {
        nav.viewControllers = [Home()]
        window?.rootViewController = nav
        return true
    }

    func show(_ vc: UIViewController) { nav.pushViewController(vc, animated: true) }
    func application(_ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any]) -> Bool {
        guard url.scheme == "shop" else { return false }
        let p = url.pathComponents
        guard url.host == "app" else { return false }
        if p[2] == "new", p[1] == "cart" { show(A()) } else if p[1] == "help" { show(B()) }
        return true
    }
}
class A: UIViewController {}
class B: UIViewController {}
extension UIViewController {
    func go(_ vc: UIViewController) { navigationController?.pushViewController(vc, animated: true) }
}
class Home: UIViewController {}
