import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?
}

extension UILabel {
    @IBInspectable var wordingKey: String? {
        get { nil }
        set { text = newValue.map { NSLocalizedString($0, comment: "") } }
    }
}

final class HomeViewController: UITableViewController {
    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        if indexPath.row == 0 { navigationController?.pushViewController(SeedsViewController(), animated: true) }
    }
}

final class SeedsViewController: UIViewController {}
