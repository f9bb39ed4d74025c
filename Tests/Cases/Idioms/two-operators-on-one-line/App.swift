import RxCocoa
import RxSwift
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = UINavigationController(rootViewController: GardenViewController())
    }
}

final class GardenViewController: UIViewController {
    private let button = UIButton()

    override func viewDidLoad() {
        button.setTitle("Seeds", for: .normal)
        _ = button.rx.tap.do(onNext: { print("tapped") }).subscribe(onNext: { [weak self] in self?.showSeeds() })
    }

    private func showSeeds() {
        navigationController?.pushViewController(SeedsViewController(), animated: true)
    }
}

final class SeedsViewController: UIViewController {}
