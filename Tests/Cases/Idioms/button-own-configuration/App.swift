import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = UINavigationController(rootViewController: HomeViewController())
    }
}

extension UIButton.Configuration {
    static func prominent(title: String) -> UIButton.Configuration {
        var configuration = Self.plain()
        configuration.title = title
        return configuration
    }
}

final class HomeViewController: UIViewController {
    private let button = UIButton(configuration: .prominent(title: "Open"))

    override func viewDidLoad() {
        button.addTarget(self, action: #selector(open), for: .touchUpInside)
    }

    @objc private func open() { navigationController?.pushViewController(DetailViewController(), animated: true) }
}

final class DetailViewController: UIViewController {}
