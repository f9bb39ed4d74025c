import RxCocoa
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = UINavigationController(rootViewController: GardenViewController())
    }
}

extension UITableView {
    func take<Cell: UITableViewCell>(_ type: Cell.Type, for path: IndexPath) -> Cell? {
        dequeueReusableCell(withIdentifier: "cell", for: path) as? Cell
    }
}

enum Entry {
    case tools, seeds

    var words: String { self == .tools ? "Tools" : "Seeds" }
}

final class EntryCell: UITableViewCell {
    private let label = UILabel()
    var entry: Entry? { didSet { label.text = entry?.words } }
}

final class GardenViewController: UIViewController {
    private let table = UITableView()
    private var source: UITableViewDiffableDataSource<Int, Entry>?

    override func viewDidLoad() {
        source = UITableViewDiffableDataSource(tableView: table) { table, path, entry in
            guard let cell = table.take(EntryCell.self, for: path) else { return UITableViewCell() }
            cell.entry = entry
            return cell
        }
        _ = table.rx.itemSelected.asObservable()
            .compactMap { [weak self] in self?.source?.itemIdentifier(for: $0) }
            .subscribe(onNext: { [weak self] in self?.open($0) })
    }

    private func open(_ entry: Entry) {
        switch entry {
        case .tools: break
        case .seeds: navigationController?.pushViewController(SeedsViewController(), animated: true)
        }
    }
}

final class SeedsViewController: UIViewController {}
