import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = HomeViewController()
    }
}

final class DetailViewController: UIViewController {}

final class WideButton: UIButton {
    static func make(title: String) -> WideButton {
        let button = WideButton()
        button.setTitle(title, for: .normal)
        return button
    }
}

final class HomeViewController: UIViewController {
    private lazy var button: WideButton = {
        let made = WideButton.make(title: "Open")
        made.addTarget(self, action: #selector(open), for: .touchUpInside)
        return made
    }()

    override func viewDidLoad() { view.addSubview(button) }

    @objc private func open() { present(DetailViewController(), animated: true) }
}
