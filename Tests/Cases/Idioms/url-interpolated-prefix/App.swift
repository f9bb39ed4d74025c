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
    let base = "shop://"
    func show(_ vc: UIViewController) { nav.pushViewController(vc, animated: true) }
    func application(_ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any]) -> Bool {
        guard url.scheme == "shop" else { return false }
        if url.absoluteString.hasPrefix("\(base)cart") {
            show(A())
        } else if url.absoluteString.hasPrefix(base + "help") {
            show(B())
        }
        return true
    }
}
class A: UIViewController {}
class B: UIViewController {}
extension UIViewController {
    func go(_ vc: UIViewController) { navigationController?.pushViewController(vc, animated: true) }
}
class Home: UIViewController {}
