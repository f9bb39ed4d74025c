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

final class HomeModel {
    let heading = PublishRelay<String>()

    func load() { heading.accept("Spring beds") }
}

final class HomeViewController: UIViewController {
    private let model = HomeModel()
    private let heading = UILabel(frame: CGRect(x: 20, y: 120, width: 200, height: 40))
    private let bag = DisposeBag()

    override func viewDidLoad() {
        view.addSubview(heading)
        model.heading.bind(to: heading.rx.text).disposed(by: bag)
        model.load()
    }
}
