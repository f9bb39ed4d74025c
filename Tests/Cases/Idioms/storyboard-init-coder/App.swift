import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window = UIWindow()
        window?.rootViewController = UIStoryboard(name: "Main", bundle: nil).instantiateInitialViewController()
    }

    func application(_ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any]) -> Bool {
        if url.host == "detail" { NotificationCenter.default.post(name: .openDetail, object: nil) }
        return true
    }
}

extension Notification.Name {
    static let openDetail = Notification.Name("openDetail")
}

final class HomeViewController: UIViewController {
    required init?(coder: NSCoder) {
        super.init(coder: coder)
        NotificationCenter.default.addObserver(self, selector: #selector(showDetail), name: .openDetail, object: nil)
    }

    @objc private func showDetail() { present(DetailViewController(), animated: true) }
}

final class DetailViewController: UIViewController {}
