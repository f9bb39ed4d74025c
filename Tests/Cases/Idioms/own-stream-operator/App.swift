import Combine
import CombineCocoa
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?
    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = UINavigationController(rootViewController: HomeViewController())
    }
}

extension Publisher {
    func replaced<Owner: AnyObject>(by owner: Owner) -> AnyPublisher<Owner, Failure> {
        compactMap { [weak owner] _ in owner }.eraseToAnyPublisher()
    }
}

final class HomeViewController: UIViewController {
    private let button = UIButton()
    private var subscription: AnyCancellable?

    override func viewDidLoad() {
        subscription = button.tapPublisher.replaced(by: self).sink { home in
            home.present(home.makeNext(), animated: true)
        }
    }

    private func makeNext() -> UIViewController { DetailViewController() }
}

final class DetailViewController: UIViewController {}
