import RxSwift
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func application(
        _ application: UIApplication, didFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool {
        window?.rootViewController = ShellController()
        return true
    }
}

protocol Message {}

enum Trip: Message { case pears, plums }

final class TripStore {
    static let shared = TripStore()
    let latest = PublishSubject<Message>()
    var trips: Observable<Message> { latest.asObservable() }
}

final class ShellController: UIViewController {
    private let stack = UINavigationController(rootViewController: OrchardController())

    override func viewDidLoad() {
        addChild(stack)
        _ = TripStore.shared.trips.subscribe(onNext: { [stack] message in
            guard let trip = message as? Trip else { return }
            switch trip {
            case .pears: stack.pushViewController(PearsController(), animated: true)
            case .plums: stack.pushViewController(PlumsController(), animated: true)
            }
        })
    }
}

final class OrchardController: UIViewController {
    @IBAction func pick() { TripStore.shared.latest.onNext(Trip.pears) }
}

final class PearsController: UIViewController {
    @IBAction func pick() { TripStore.shared.latest.onNext(Trip.plums) }
}

final class PlumsController: UIViewController {}
