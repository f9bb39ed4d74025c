import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window = UIWindow()
        window?.rootViewController = MainTabs()
        window?.makeKeyAndVisible()
    }
}

final class MainTabs: UITabBarController {
    override func viewDidLoad() {
        viewControllers = [HomeViewController(), ToolsViewController()]
        for case let shelf as Shelf in viewControllers ?? [] {
            shelf.onOrder = { [weak self] in self?.present(SeedsViewController(), animated: true) }
        }
    }
}

protocol Shelf: AnyObject {
    var onOrder: (() -> Void)? { get set }
}

final class HomeViewController: UIViewController, Shelf {
    var onOrder: (() -> Void)?

    override func viewDidLoad() {
        let button = UIButton(primaryAction: UIAction(title: "Seeds") { [weak self] _ in self?.onOrder?() })
        button.sizeToFit()
        view.addSubview(button)
    }
}

final class ToolsViewController: UIViewController {}

final class SeedsViewController: UIViewController {}
