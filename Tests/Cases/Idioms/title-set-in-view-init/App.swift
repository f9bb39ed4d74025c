import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = HomeViewController()
    }
}

final class DetailViewController: UIViewController {}

final class BannerView: UIView {
    let button = UIButton()

    convenience init() {
        self.init(frame: .zero)
        button.setTitle("Open", for: .normal)
    }
}

final class HomeViewController: UIViewController {
    private let banner = BannerView()

    override func viewDidLoad() {
        banner.button.addTarget(self, action: #selector(open), for: .touchUpInside)
    }

    @objc private func open() { present(DetailViewController(), animated: true) }
}
