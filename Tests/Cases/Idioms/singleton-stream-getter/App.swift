import RxSwift
import UIKit

protocol Event {}
enum Route: Event { case detail, settings }

final class Bus {
    static let shared = Bus()
    private let subject = PublishSubject<Event>()
    var events: Observable<Event> { subject.asObservable() }
    func post(_ event: Event) { subject.onNext(event) }
}

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?
    private let stack = UINavigationController(rootViewController: HomeViewController())

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = stack
        _ = Bus.shared.events.subscribe(onNext: { [stack] event in
            guard let route = event as? Route else { return }
            let next = route == .detail ? DetailViewController() : SettingsViewController()
            stack.pushViewController(next, animated: true)
        })
    }
}

final class HomeViewController: UIViewController {
    @IBAction func detailTapped() { Bus.shared.post(Route.detail) }
}

final class DetailViewController: UIViewController {
    @IBAction func settingsTapped() { Bus.shared.post(Route.settings) }
}

final class SettingsViewController: UIViewController {}
