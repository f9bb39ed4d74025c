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
    private let label = UILabel()

    override func viewDidLoad() {
        label.attributedText = NSAttributedString(string: "Open")
        label.addGestureRecognizer(UITapGestureRecognizer(target: self, action: #selector(open)))
        view.addSubview(label)
    }

    @objc private func open() { present(DetailViewController(), animated: true) }
}
