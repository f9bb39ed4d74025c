import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = HomeViewController()
    }
}

final class DetailViewController: UIViewController {}

protocol Adjustable {}

extension Adjustable {
    func adjusted(_ change: (Self) -> Void) -> Self {
        change(self)
        return self
    }
}

extension NSObject: Adjustable {}

final class HomeViewController: UIViewController {
    private let button = UIButton().adjusted { $0.setTitle("Open", for: .normal) }

    override func viewDidLoad() {
        button.addTarget(self, action: #selector(open), for: .touchUpInside)
    }

    @objc private func open() { present(DetailViewController(), animated: true) }
}
