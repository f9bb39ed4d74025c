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

final class ShelfSource: NSObject, UITableViewDataSource {
    private let names: [String]

    init(names: [String]) { self.names = names }

    func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { names.count }

    func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = UITableViewCell()
        cell.textLabel?.text = names[indexPath.row]
        return cell
    }
}

final class HomePresenter {
    weak var screen: HomeViewController?

    func load() { screen?.show(["Seeds", "Tools"]) }
}

final class HomeViewController: UITableViewController {
    private var source: UITableViewDataSource?

    private let presenter = HomePresenter()

    override func viewDidLoad() {
        presenter.screen = self
        presenter.load()
    }

    func show(_ names: [String]) {
        let shelves = ShelfSource(names: names)
        source = shelves
        tableView.dataSource = shelves
    }

}
