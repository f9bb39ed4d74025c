import RxCocoa
import RxSwift
import UIKit

enum Route { case detail, settings }

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    static let routes = ReplaySubject<Route>.create(bufferSize: 1)
    var window: UIWindow?
    private let stack = UINavigationController(rootViewController: HomeViewController())
    private let bag = DisposeBag()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = stack
        Self.routes.subscribe(onNext: { [weak self] in self?.open($0) }).disposed(by: bag)
    }

    private func open(_ route: Route) {
        switch route {
        case .detail: stack.pushViewController(DetailViewController(), animated: true)
        case .settings: stack.pushViewController(SettingsViewController(), animated: true)
        }
    }
}

final class HomeViewController: UIViewController {
    @IBAction func detailTapped() { AppDelegate.routes.onNext(.detail) }
}

final class DetailViewController: UIViewController {
    @IBAction func settingsTapped() { AppDelegate.routes.onNext(.settings) }
}

final class SettingsViewController: UIViewController {}
