import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = UINavigationController(rootViewController: HomeViewController())
    }
}

enum Fact: Hashable { case height, seeds }

final class FactSource: UITableViewDiffableDataSource<Int, Fact> {}

final class HomeViewController: UITableViewController {
    private var source: FactSource?

    override func viewDidLoad() {
        source = FactSource(tableView: tableView) { table, path, fact in
            let cell = table.dequeueReusableCell(withIdentifier: "fact", for: path)
            switch fact {
            case .height: cell.textLabel?.text = "Height"
            case .seeds: cell.textLabel?.text = "Seeds"
            }
            return cell
        }
        var snapshot = NSDiffableDataSourceSnapshot<Int, Fact>()
        snapshot.appendSections([0])
        snapshot.appendItems([.height, .seeds])
        source?.apply(snapshot)
    }

    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        guard let fact = source?.itemIdentifier(for: indexPath) else { return }
        switch fact {
        case .seeds: navigationController?.pushViewController(SeedsViewController(), animated: true)
        default: break
        }
    }
}

final class SeedsViewController: UIViewController {}
