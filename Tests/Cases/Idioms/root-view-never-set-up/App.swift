import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = HomeViewController()
    }
}

final class DetailViewController: UIViewController {}

protocol HomeListener: AnyObject { func didAskForDetail() }

final class TapView: UIView {
    var onTap: (() -> Void)?
    private let label = UILabel()
    func configure(title: String) { label.text = title }
}

final class HomeView: UIView {
    weak var listener: HomeListener?
    private let button = TapView()

    convenience init() {
        self.init(frame: .zero)
        button.configure(title: "Open")
        button.onTap = { [weak self] in self?.listener?.didAskForDetail() }
    }
}

final class HomeViewController: UIViewController, HomeListener {
    private let content = HomeView()

    override func loadView() {
        view = content
        content.listener = self
    }

    func didAskForDetail() { present(DetailViewController(), animated: true) }
}
