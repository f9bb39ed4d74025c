import SnapKit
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

    convenience init(title: String) {
        self.init(frame: .zero)
        label.text = title
    }
}

final class HomeViewController: UIViewController {
    private let bar = TopBar(title: "Home")

    override func viewDidLoad() {
        view.addSubview(bar)
        let area = view.safeAreaLayoutGuide
        bar.snp.makeConstraints { $0.top.equalTo(area.snp.top) }
    }
}
