import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?
}

final class ShelfCell: UITableViewCell {}

final class HomeViewController: UITableViewController {
    @IBOutlet private weak var seedsCell: ShelfCell?

    override func viewDidLoad() {
        seedsCell?.detailTextLabel?.text = "Sold out"
    }

    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        switch tableView.cellForRow(at: indexPath) {
        case seedsCell: navigationController?.pushViewController(SeedsViewController(), animated: true)
        default: break
        }
    }
}

final class SeedsViewController: UIViewController {}
