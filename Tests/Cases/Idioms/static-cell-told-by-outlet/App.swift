import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        let home = UIStoryboard(name: "Main", bundle: nil).instantiateInitialViewController()!
        window?.rootViewController = UINavigationController(rootViewController: home)
    }
}

final class Alpha: UIViewController {}
final class Beta: UIViewController {}

final class Home: UITableViewController {
    @IBOutlet private weak var oneCell: UITableViewCell!
    @IBOutlet private weak var twoCell: UITableViewCell!

    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        switch tableView.cellForRow(at: indexPath) {
        case oneCell: navigationController?.pushViewController(Alpha(), animated: true)
        case twoCell: navigationController?.pushViewController(Beta(), animated: true)
        default: break
        }
    }
}
