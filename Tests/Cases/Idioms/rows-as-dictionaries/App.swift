import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = UINavigationController(rootViewController: GardenViewController())
    }
}

enum Key {
    case words, target
}

final class GardenViewController: UITableViewController {
    private var rows: [[Key: Any]] = []

    override func viewDidLoad() {
        rows = [[.words: "Tools", .target: "none"], [.words: "Seeds", .target: "seeds"]]
    }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { rows.count }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = UITableViewCell()
        cell.textLabel?.text = rows[indexPath.row][Key.words] as? String
        return cell
    }

    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        guard rows[indexPath.row][Key.target] as? String == "seeds" else { return }
        navigationController?.pushViewController(SeedsViewController(), animated: true)
    }
}

final class SeedsViewController: UIViewController {}
