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

class BaseModel {
    let taps = PublishSubject<Void>()
    let routes = PublishSubject<Void>()

    init() { _ = taps.bind(to: routes) }
}

final class HomeModel: BaseModel {
    let page: Int

    init(page: Int) { self.page = page }
}

final class HomeViewController: UIViewController {
    private let button = UIButton()
    private let bag = DisposeBag()
    private let model = HomeModel(page: 1)

    override func viewDidLoad() {
        button.setTitle("Open", for: .normal)
        button.rx.tap.subscribe(onNext: { self.model.taps.onNext(()) }).disposed(by: bag)
        model.routes.subscribe(onNext: { self.present(DetailViewController(), animated: true) }).disposed(by: bag)
    }
}
