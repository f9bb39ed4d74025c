import Action
import RxCocoa
import RxSwift
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = UINavigationController(rootViewController: HomeViewController())
    }
}

final class HomeViewController: UIViewController {
    private let button = UIButton()
    private let bag = DisposeBag()
    private lazy var order = CocoaAction { [unowned self] in
        navigationController?.pushViewController(SeedsViewController(), animated: true)
        return .empty()
    }

    override func viewDidLoad() {
        button.setTitle("Order seeds", for: .normal)
        button.rx.tap.bind(to: order.inputs).disposed(by: bag)
    }
}

final class SeedsViewController: UIViewController {}
