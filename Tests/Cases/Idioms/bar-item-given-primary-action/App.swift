import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window = UIWindow()
        window?.rootViewController = UINavigationController(rootViewController: HomeViewController())
        window?.makeKeyAndVisible()
    }
}

final class HomeViewController: UIViewController {
    override func viewDidLoad() {
        let item = UIBarButtonItem()
        item.primaryAction = UIAction { [weak self] _ in self?.open() }
        item.title = "Seeds"
        navigationItem.rightBarButtonItem = item
    }

    private func open() { navigationController?.pushViewController(SeedsViewController(), animated: true) }
}

final class SeedsViewController: UIViewController {}
