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
        switch indexPath.section {
        case 0: navigationController?.pushViewController(Alpha(), animated: true)
        case 1: navigationController?.pushViewController(Beta(), animated: true)
        default: break
        }
    }
}
