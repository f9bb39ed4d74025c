import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = HomeViewController()
    }
}

final class DetailViewController: UIViewController {}

final class HomeViewController: UIViewController {
    private let button: UIButton = {
        var configuration = UIButton.Configuration.plain()
        configuration.title = "Open"
        return UIButton(configuration: configuration)
    }()

    override func viewDidLoad() {
        button.addTarget(self, action: #selector(open), for: .touchUpInside)
    }

    @objc private func open() { present(DetailViewController(), animated: true) }
}
