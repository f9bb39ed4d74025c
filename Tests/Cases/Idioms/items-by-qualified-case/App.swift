import RxCocoa
import RxDataSources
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

enum Item {
    case detail(RowModel)
    case settings(RowModel)
}

struct RowModel { let title: String }

final class HomeViewController: UITableViewController {
    private let sections = BehaviorRelay<[SectionModel<String, Item>]>(value: [])
    private let bag = DisposeBag()

    override func viewDidLoad() {
        let items: [Item] = [
            Item.detail(RowModel(title: "Open")),
            Item.settings(RowModel(title: "Preferences")),
        ]
        sections.accept([SectionModel(model: "", items: items)])
        tableView.rx.modelSelected(Item.self).subscribe(onNext: { [unowned self] item in
            switch item {
            case .detail: present(DetailViewController(), animated: true)
            case .settings: present(SettingsViewController(), animated: true)
            }
        }).disposed(by: bag)
    }
}
