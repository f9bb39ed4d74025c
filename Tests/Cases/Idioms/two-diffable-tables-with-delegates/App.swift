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

enum Plant: Hashable { case seeds, bulbs }

final class PlantList: NSObject, UITableViewDelegate {
    let table = UITableView()
    weak var screen: UIViewController?
    private var source: UITableViewDiffableDataSource<Int, Plant>?

    func fill() {
        table.delegate = self
        source = UITableViewDiffableDataSource<Int, Plant>(tableView: table) { _, _, item in
            let cell = UITableViewCell()
            switch item {
            case .seeds: cell.textLabel?.text = "Seeds"
            case .bulbs: cell.textLabel?.text = "Bulbs"
            }
            return cell
        }
        var snapshot = NSDiffableDataSourceSnapshot<Int, Plant>()
        snapshot.appendSections([0])
        snapshot.appendItems([.seeds, .bulbs])
        source?.apply(snapshot)
    }

    func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        guard let item = source?.itemIdentifier(for: indexPath) else { return }
        switch item {
        case .seeds: screen?.navigationController?.pushViewController(SeedsViewController(), animated: true)
        case .bulbs: break
        }
    }
}

enum Gear: Hashable { case tools, gloves }

final class GearList: NSObject, UITableViewDelegate {
    let table = UITableView()
    weak var screen: UIViewController?
    private var source: UITableViewDiffableDataSource<Int, Gear>?

    func fill() {
        table.delegate = self
        source = UITableViewDiffableDataSource<Int, Gear>(tableView: table) { _, _, item in
            let cell = UITableViewCell()
            switch item {
            case .tools: cell.textLabel?.text = "Tools"
            case .gloves: cell.textLabel?.text = "Gloves"
            }
            return cell
        }
        var snapshot = NSDiffableDataSourceSnapshot<Int, Gear>()
        snapshot.appendSections([0])
        snapshot.appendItems([.tools, .gloves])
        source?.apply(snapshot)
    }

    func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        guard let item = source?.itemIdentifier(for: indexPath) else { return }
        switch item {
        case .tools: screen?.navigationController?.pushViewController(ToolsViewController(), animated: true)
        case .gloves: break
        }
    }
}

final class HomeViewController: UIViewController {
    private let plants = PlantList()
    private let gear = GearList()

    override func viewDidLoad() {
        plants.screen = self
        gear.screen = self
        plants.fill()
        gear.fill()
        let stack = UIStackView(arrangedSubviews: [plants.table, gear.table])
        stack.distribution = .fillEqually
        stack.frame = view.bounds
        view.addSubview(stack)
    }
}

final class SeedsViewController: UIViewController {}

final class ToolsViewController: UIViewController {}
