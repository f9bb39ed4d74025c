import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = HomeViewController()
    }
}

final class TopBar: UIView {
    private let label = UILabel()
    func update(titleText: String) { label.text = titleText }
}

final class HomeView: UIView {
    private let bar: TopBar = .init()

    convenience init() {
        self.init(frame: .zero)
        bar.update(titleText: "Home")
        addSubview(bar)
        bar.topAnchor.constraint(equalTo: safeAreaLayoutGuide.topAnchor).isActive = true
    }
}

final class HomeViewController: UIViewController {
    override func loadView() { view = HomeView() }
}
