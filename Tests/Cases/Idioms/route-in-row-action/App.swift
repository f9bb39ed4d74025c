import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = UINavigationController(rootViewController: HomeViewController())
    }
}

enum Shelf { case seeds, bulbs }

enum Deed { case open(Shelf) }

struct Entry {
    let title: String
    let deed: Deed
}

final class ListAdapter: NSObject, UITableViewDelegate {
    var onPick: ((IndexPath) -> Void)?

    func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) { onPick?(indexPath) }
}

final class HomeViewController: UIViewController {
    private let table = UITableView()
    private let adapter = ListAdapter()
    private let entries = [Entry(title: "Seeds", deed: .open(.seeds)), Entry(title: "Bulbs", deed: .open(.bulbs))]

    override func viewDidLoad() {
        table.delegate = adapter
        adapter.onPick = { [weak self] path in self?.pick(path) }
    }

    func fill(_ cell: UITableViewCell, with entry: Entry) { cell.textLabel?.text = entry.title }

    private func pick(_ path: IndexPath) {
        switch entries[path.row].deed {
        case .open(let shelf): open(shelf)
        }
    }

    private func open(_ shelf: Shelf) {
        switch shelf {
        case .seeds: navigationController?.pushViewController(SeedsViewController(), animated: true)
        case .bulbs: navigationController?.pushViewController(BulbsViewController(), animated: true)
        }
    }
}

final class SeedsViewController: UIViewController {}

final class BulbsViewController: UIViewController {}
