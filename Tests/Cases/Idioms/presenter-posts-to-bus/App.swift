import RxSwift
import UIKit

enum Route { case detail, settings }

final class Bus {
    static let shared = Bus()
    let subject = PublishSubject<Route>()
    func post(_ route: Route) { subject.onNext(route) }
}

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?
    private let stack = UINavigationController(rootViewController: HomeViewController())

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = stack
        _ = Bus.shared.subject.subscribe(onNext: { [stack] route in
            let next = route == .detail ? DetailViewController() : SettingsViewController()
            stack.pushViewController(next, animated: true)
        })
    }
}

final class HomePresenter {
    private let bus: Bus
    init(bus: Bus = .shared) { self.bus = bus }
    func openDetail() { bus.post(.detail) }
}

final class HomeViewController: UIViewController {
    private var presenter: HomePresenter? = HomePresenter()
    @IBAction func detailTapped() { presenter?.openDetail() }
}

final class DetailViewController: UIViewController {
    @IBAction func settingsTapped() { Bus.shared.post(.settings) }
}

final class SettingsViewController: UIViewController {}
