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

final class HomeModel {
    let taps = PublishSubject<Void>()
    let routes = PublishSubject<Void>()
    private let bag = DisposeBag()

    init() { connect() }

    private func connect() { taps.bind(to: routes).disposed(by: bag) }
}

final class HomeViewController: UIViewController {
    private let button = UIButton()
    private let bag = DisposeBag()
    private let model = HomeModel()

    override func viewDidLoad() {
        button.setTitle("Open", for: .normal)
        button.rx.tap.subscribe(onNext: { self.model.taps.onNext(()) }).disposed(by: bag)
        model.routes.subscribe(onNext: { self.present(DetailViewController(), animated: true) }).disposed(by: bag)
    }
}
