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
        let button = UIButton(primaryAction: UIAction { [weak self] _ in self?.open() })
        button.setTitle("Seeds", for: .normal)
        button.sizeToFit()
        view.addSubview(button)
    }

    private func open() { navigationController?.pushViewController(SeedsViewController(), animated: true) }
}

final class SeedsViewController: UIViewController {}
