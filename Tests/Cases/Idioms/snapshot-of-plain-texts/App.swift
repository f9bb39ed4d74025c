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

final class HomeViewController: UITableViewController {
    private var source: UITableViewDiffableDataSource<Int, String>?

    override func viewDidLoad() {
        source = UITableViewDiffableDataSource<Int, String>(tableView: tableView) { _, _, name in
            let cell = UITableViewCell()
            cell.textLabel?.text = name
            return cell
        }
        var snapshot = NSDiffableDataSourceSnapshot<Int, String>()
        snapshot.appendSections([0])
        snapshot.appendItems(["Seeds", "Tools"])
        source?.apply(snapshot)
    }
}
