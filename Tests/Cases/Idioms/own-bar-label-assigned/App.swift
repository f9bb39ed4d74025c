import Then
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = HomeViewController()
    }
}

final class TopBar: UIView {
    let titleLabel = UILabel()
    func setTitle(_ title: String) { titleLabel.text = title }
}

final class HomeViewController: UIViewController {
    private let bar = TopBar().then { made in
        made.titleLabel.text = "Home"
    }

    override func viewDidLoad() {
        view.addSubview(bar)
        bar.topAnchor.constraint(equalTo: view.topAnchor).isActive = true
    }
}
