import RxCocoa
import RxSwift
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = HomeViewController()
    }
}

final class DetailViewController: UIViewController {}
final class SettingsViewController: UIViewController {}

enum Item: String, CaseIterable {
    case detail = "Open"
    case settings = "Preferences"
}

final class HomeViewController: UITableViewController {
    private let bag = DisposeBag()

    override func viewDidLoad() {
        Observable.just(Item.allCases).bind(to: tableView.rx.items(cellIdentifier: "Row")) { _, item, cell in
            cell.textLabel?.text = item.rawValue
        }.disposed(by: bag)
        tableView.rx.modelSelected(Item.self).subscribe(onNext: { [unowned self] item in
            switch item {
            case .detail: present(DetailViewController(), animated: true)
            case .settings: present(SettingsViewController(), animated: true)
            }
        }).disposed(by: bag)
    }
}
