import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = UINavigationController(rootViewController: GardenViewController())
    }
}

enum Entry {
    case link(title: String, handler: () -> Void)
}

final class LinkCell: UITableViewCell {
    var handler: (() -> Void)?

    func run() { handler?() }
}

final class GardenViewController: UITableViewController {
    private var entries: [Entry] = []

    override func viewDidLoad() {
        entries = [.link(title: "Tools", handler: {}), .link(title: "Seeds", handler: { [weak self] in self?.open() })]
    }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        guard let cell = tableView.dequeueReusableCell(withIdentifier: "link") as? LinkCell else {
            return UITableViewCell()
        }
        switch entries[indexPath.row] {
        case .link(let title, let handler):
            cell.textLabel?.text = title
            cell.handler = handler
        }
        return cell
    }

    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        (tableView.cellForRow(at: indexPath) as? LinkCell)?.run()
    }

    private func open() {
        navigationController?.pushViewController(SeedsViewController(), animated: true)
    }
}

final class SeedsViewController: UIViewController {}
