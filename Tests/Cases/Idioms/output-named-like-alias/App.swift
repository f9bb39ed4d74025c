import Combine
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

struct ControlEvents: Publisher {
    typealias Output = UIControl
    typealias Failure = Never

    func receive<S: Subscriber>(subscriber: S) where S.Input == UIControl, S.Failure == Never {}
}

final class HomeModel {
    struct Output { let routes = PublishSubject<Void>() }

    let output = Output()
}

final class HomeViewController: UIViewController {
    private let button = UIButton()
    private let bag = DisposeBag()
    private let model = HomeModel()

    override func viewDidLoad() {
        button.setTitle("Open", for: .normal)
        button.rx.tap.subscribe(onNext: { self.model.output.routes.onNext(()) }).disposed(by: bag)
        model.output.routes
            .subscribe(onNext: { self.present(DetailViewController(), animated: true) }).disposed(by: bag)
    }
}
