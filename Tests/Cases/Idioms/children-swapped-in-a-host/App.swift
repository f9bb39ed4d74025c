import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window = UIWindow()
        window?.rootViewController = UINavigationController(rootViewController: DeskViewController())
    }
}

final class DeskViewController: UIViewController {
    private lazy var chart = ChartViewController()
    private lazy var log = LogViewController()
    private var current: UIViewController?

    override func viewDidLoad() {
        swap(to: chart)
        navigationItem.rightBarButtonItem = UIBarButtonItem(
            title: "Log", style: .plain, target: self, action: #selector(showLog))
    }

    @objc private func showLog() { swap(to: log) }

    private func swap(to child: UIViewController) {
        current?.view.removeFromSuperview()
        current?.removeFromParent()
        addChild(child)
        view.addSubview(child.view)
        child.view.frame = view.bounds
        current = child
    }
}

final class ChartViewController: UIViewController {}

final class LogViewController: UIViewController {}
