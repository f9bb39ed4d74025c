import PromiseKit
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window = UIWindow()
        window?.rootViewController = UINavigationController(rootViewController: HomeViewController())
    }

    func application(_ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any]) -> Bool {
        screen(for: url).done { self.window?.rootViewController?.present($0, animated: true) }.cauterize()
        return true
    }

    private func screen(for url: URL) -> Promise<UIViewController> {
        Promise { seal in
            if url.host == "detail" { seal.fulfill(DetailViewController()) }
            if url.host == "settings" { seal.fulfill(SettingsViewController()) }
        }
    }
}

final class HomeViewController: UIViewController {}
final class DetailViewController: UIViewController {}
final class SettingsViewController: UIViewController {}
