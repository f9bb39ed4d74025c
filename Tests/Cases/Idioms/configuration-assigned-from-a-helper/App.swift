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

enum Look {
    static func pill(_ words: String) -> UIButton.Configuration {
        var look = UIButton.Configuration.filled()
        look.title = words
        return look
    }
}

final class HomeViewController: UIViewController {
    override func viewDidLoad() {
        let button = UIButton()
        button.configuration = Look.pill("Seeds")
        button.addTarget(self, action: #selector(open), for: .touchUpInside)
        button.sizeToFit()
        view.addSubview(button)
    }

    @objc private func open() { navigationController?.pushViewController(SeedsViewController(), animated: true) }
}

final class SeedsViewController: UIViewController {}
