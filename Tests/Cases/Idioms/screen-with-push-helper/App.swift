import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = UINavigationController(rootViewController: HomeViewController())
    }
}

final class HomeViewController: UIViewController {
    @IBAction func open() { pushViewController(DetailViewController()) }

    private func pushViewController(_ screen: UIViewController) {
        navigationController?.pushViewController(screen, animated: true)
    }
}

final class DetailViewController: UIViewController {}
