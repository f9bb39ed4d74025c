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

enum Shelf: String {
    case seeds = "Seeds"
    case tools = "Tools"
}

final class HomeViewController: UITableViewController {
    private lazy var source = UITableViewDiffableDataSource<Int, Shelf>(tableView: tableView) { _, _, shelf in
        let cell = UITableViewCell()
        cell.textLabel?.text = shelf.rawValue
        return cell
    }

    override func viewDidLoad() {
        var snapshot = source.snapshot()
        snapshot.appendSections([0])
        snapshot.appendItems([Shelf.seeds, Shelf.tools])
        source.apply(snapshot)
    }

    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        if source.itemIdentifier(for: indexPath) == .seeds {
            navigationController?.pushViewController(SeedsViewController(), animated: true)
        }
    }
}

final class SeedsViewController: UIViewController {}
