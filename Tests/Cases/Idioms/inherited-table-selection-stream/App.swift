import RxCocoa
import RxSwift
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

final class HomeViewController: UITableViewController {
    private let bag = DisposeBag()

    override func viewDidLoad() {
        tableView.rx.itemSelected.subscribe(onNext: { [weak self] path in
            if path.row == 0 { self?.navigationController?.pushViewController(SeedsViewController(), animated: true) }
        }).disposed(by: bag)
    }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 2 }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = UITableViewCell()
        cell.textLabel?.text = indexPath.row == 0 ? "Seeds" : "Tools"
        return cell
    }
}

final class SeedsViewController: UIViewController {}
