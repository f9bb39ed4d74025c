import RxCocoa
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = UINavigationController(rootViewController: GardenViewController())
    }
}

final class GardenViewController: UITableViewController {
    private let names = ["Tools", "Seeds"]

    override func viewDidLoad() {
        _ = tableView.rx.itemSelected.filter { $0.row == 1 }.subscribe(onNext: { [weak self] _ in self?.open() })
    }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { names.count }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = UITableViewCell()
        cell.textLabel?.text = names[indexPath.row]
        return cell
    }

    private func open() {
        navigationController?.pushViewController(SeedsViewController(), animated: true)
    }
}

final class SeedsViewController: UIViewController {}
