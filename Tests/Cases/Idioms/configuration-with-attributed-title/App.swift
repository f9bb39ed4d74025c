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
        var look = UIButton.Configuration.filled()
        look.attributedTitle = AttributedString("Seeds")
        let button = UIButton(configuration: look)
        button.addTarget(self, action: #selector(open), for: .touchUpInside)
        button.sizeToFit()
        view.addSubview(button)
    }

    @objc private func open() { navigationController?.pushViewController(SeedsViewController(), animated: true) }
}

final class SeedsViewController: UIViewController {}
