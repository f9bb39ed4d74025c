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

final class HomeViewController: UIViewController {
    private let table = UITableView()
    private let bag = DisposeBag()

    override func viewDidLoad() {
        table.frame = view.bounds
        table.register(UITableViewCell.self, forCellReuseIdentifier: "shelf")
        view.addSubview(table)
        Observable.just(["Seeds", "Tools"])
            .bind(to: table.rx.items(cellIdentifier: "shelf")) { _, name, cell in cell.textLabel?.text = name }
            .disposed(by: bag)
    }
}
