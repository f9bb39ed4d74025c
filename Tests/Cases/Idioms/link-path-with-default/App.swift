import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = HomeViewController()
    }

    func application(_ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any]) -> Bool {
        let path = URLComponents(url: url, resolvingAgainstBaseURL: false)?.path ?? ""
        let parts = path.split(separator: "/")
        guard !parts.isEmpty else { return true }
        switch parts[0] {
        case "detail": window?.rootViewController?.present(DetailViewController(), animated: true)
        case "settings": window?.rootViewController?.present(SettingsViewController(), animated: true)
        default: return false
        }
        return true
    }
}

final class HomeViewController: UIViewController {}
final class DetailViewController: UIViewController {}
final class SettingsViewController: UIViewController {}
