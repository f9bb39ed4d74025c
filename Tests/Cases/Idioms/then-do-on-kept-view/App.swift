import Then
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = HomeViewController()
    }
}

final class DetailViewController: UIViewController {}

final class HomeViewController: UIViewController {
    private let button = UIButton()

    override func viewDidLoad() {
        button.do {
            $0.setTitle("Open", for: .normal)
            $0.addTarget(self, action: #selector(open), for: .touchUpInside)
        }
    }

    @objc private func open() { present(DetailViewController(), animated: true) }
}
