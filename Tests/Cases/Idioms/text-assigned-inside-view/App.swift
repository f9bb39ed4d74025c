import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = UINavigationController(rootViewController: HomeViewController())
    }
}

final class PanelView: UIView {
    let button: UIButton = {
        var configuration = UIButton.Configuration.plain()
        configuration.title = "Open"
        return UIButton(configuration: configuration)
    }()
}

final class HomeViewController: UIViewController {
    private let panel = PanelView()

    override func viewDidLoad() {
        panel.button.addTarget(self, action: #selector(open), for: .touchUpInside)
    }

    @objc private func open() { navigationController?.pushViewController(DetailViewController(), animated: true) }
}

final class DetailViewController: UIViewController {}
