import RxCocoa
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = MainSplit(style: .doubleColumn)
    }
}

final class MainSplit: UISplitViewController {
    override func viewDidLoad() { setViewController(HomeViewController(), for: .primary) }
}

final class HomeViewController: UIViewController {
    let tableView = UITableView()
    let detail = UINavigationController(rootViewController: DetailViewController())
    let settings = UINavigationController(rootViewController: SettingsViewController())

    var viewControllers: [UIViewController] { [detail, settings] }

    override func viewDidLoad() {
        _ = tableView.rx.itemSelected.subscribe(onNext: { [unowned self] path in
            splitViewController?.showDetailViewController(viewControllers[path.row], sender: self)
        })
    }
}

final class DetailViewController: UIViewController {}
final class SettingsViewController: UIViewController {}
