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
    var onOpen: (() -> Void)?
    let button: UIButton = {
        let button = UIButton()
        button.setTitle("Open", for: .normal)
        return button
    }()

    convenience init() {
        self.init(frame: .zero)
        button.addTarget(self, action: #selector(tapped), for: .touchUpInside)
    }

    @objc private func tapped() { onOpen?() }
}

final class HomeViewController: UIViewController {
    private let banner = BannerView()

    override func viewDidLoad() {
        banner.onOpen = { self.present(DetailViewController(), animated: true) }
    }
}
