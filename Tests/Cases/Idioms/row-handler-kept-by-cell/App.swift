import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        let home = HomeViewController()
        home.model = HomeModel()
        window?.rootViewController = home
    }
}

final class LinkCell: UITableViewCell {
    var handler: (() -> Void)?

    func select() { handler?() }
}

final class HomeModel {
    var show: ((UIViewController) -> Void)?
    var rows: [() -> Void] { [{ self.show?(DetailViewController()) }, { self.show?(SettingsViewController()) }] }

    func help(from screen: UIViewController) { screen.present(UIAlertController(), animated: true) }
}

final class HomeViewController: UITableViewController {
    var model: HomeModel? {
        didSet { model?.show = { [weak self] in self?.present($0, animated: true) } }
    }

    override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
        let cell = table.dequeueReusableCell(withIdentifier: "link", for: path) as! LinkCell
        cell.handler = model?.rows[path.row]
        return cell
    }

    override func tableView(_ table: UITableView, didSelectRowAt path: IndexPath) {
        (table.cellForRow(at: path) as? LinkCell)?.select()
    }
}

final class DetailViewController: UIViewController {}
final class SettingsViewController: UIViewController {}
