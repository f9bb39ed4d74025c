import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = HomeViewController()
    }
}

final class HomeViewController: UIViewController {
    private let list = ListViewController()

    override func viewDidLoad() {
        title = "Home"
        addChild(list)
    }
}

final class ListViewController: UITableViewController {
    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        Self.cell(in: tableView, title: "Size")
    }

    private static func cell(in tableView: UITableView, title: String) -> UITableViewCell { UITableViewCell() }
}
