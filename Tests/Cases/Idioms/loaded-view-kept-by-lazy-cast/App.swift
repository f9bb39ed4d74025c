import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window = UIWindow()
        window?.rootViewController = UINavigationController(rootViewController: HomeViewController())
        window?.makeKeyAndVisible()
    }
}

final class HomeView: UIView {
    let heading = UILabel(frame: CGRect(x: 20, y: 120, width: 200, height: 40))
    let button = UIButton(frame: CGRect(x: 20, y: 180, width: 200, height: 40))

    override func layoutSubviews() {
        addSubview(heading)
        addSubview(button)
    }
}

final class HomeViewController: UIViewController {
    private lazy var content = view as? HomeView

    override func loadView() { view = HomeView() }

    override func viewDidLoad() {
        content?.heading.text = "Spring beds"
        content?.button.setTitle("Seeds", for: .normal)
        content?.button.addTarget(self, action: #selector(open), for: .touchUpInside)
    }

    @objc private func open() { navigationController?.pushViewController(SeedsViewController(), animated: true) }
}

final class SeedsViewController: UIViewController {}
