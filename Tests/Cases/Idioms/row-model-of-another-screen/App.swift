import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = UINavigationController(rootViewController: HomeViewController())
    }
}

struct Row {
    let onSelect: () -> Void
}

class ListViewController: UITableViewController {
    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        let row: Row = Differ.item(at: indexPath)
        row.onSelect()
    }
}

final class HomeViewController: ListViewController {
    override func viewDidLoad() {
        Differ.apply([Row(onSelect: { self.show(DetailViewController(), sender: nil) })])
    }

    @IBAction func help() { show(HelpViewController(), sender: nil) }
}

final class HelpViewController: ListViewController {}
final class DetailViewController: UIViewController {}
