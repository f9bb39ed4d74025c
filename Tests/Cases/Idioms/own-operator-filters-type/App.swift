import RxSwift
import UIKit

struct ShowDetail {}
struct ShowSettings {}

extension ObservableType {
    func only<Wanted>(_ type: Wanted.Type) -> Observable<Wanted> { compactMap { $0 as? Wanted } }
}

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    static let events = PublishSubject<Any>()
    var window: UIWindow?
    private let stack = UINavigationController(rootViewController: HomeViewController())

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = stack
        _ = Self.events.only(ShowDetail.self).subscribe(onNext: { [stack] _ in
            stack.pushViewController(DetailViewController(), animated: true)
        })
        _ = Self.events.only(ShowSettings.self).subscribe(onNext: { [stack] _ in
            stack.pushViewController(SettingsViewController(), animated: true)
        })
    }
}

final class HomeViewController: UIViewController {
    @IBAction func detailTapped() { AppDelegate.events.onNext(ShowDetail()) }
}

final class DetailViewController: UIViewController {
    @IBAction func settingsTapped() { AppDelegate.events.onNext(ShowSettings()) }
}

final class SettingsViewController: UIViewController {}
