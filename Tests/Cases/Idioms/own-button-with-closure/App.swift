import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = HomeViewController()
    }
}

final class DetailViewController: UIViewController {}

final class TapView: UIView {
    var onTap: (() -> Void)?
    private let label = UILabel()

    convenience init() {
        self.init(frame: .zero)
        addSubview(label)
        addGestureRecognizer(UITapGestureRecognizer(target: self, action: #selector(tapped)))
    }

    func update(title: String) { label.text = title }

    @objc private func tapped() { onTap?() }
}

final class HomeViewController: UIViewController {
    private let button = TapView()

    override func viewDidLoad() {
        button.update(title: "Open")
        button.onTap = { self.present(DetailViewController(), animated: true) }
    }
}
