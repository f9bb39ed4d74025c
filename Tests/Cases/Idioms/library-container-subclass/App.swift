import Material
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = HomeViewController()
    }
}

final class BannerHost: SnackbarController {}

final class HomeViewController: UIViewController {
    @IBAction func open() { present(BannerHost(rootViewController: DetailViewController()), animated: true) }
}

final class DetailViewController: UIViewController {}
