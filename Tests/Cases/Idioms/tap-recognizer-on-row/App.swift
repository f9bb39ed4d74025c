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
    override func viewDidLoad() {
        let label = UILabel()
        label.text = "Open"
        let row = UIControl()
        row.addSubview(label)
        row.addGestureRecognizer(UITapGestureRecognizer(target: self, action: #selector(open)))
        view.addSubview(row)
    }

    @objc private func open() { present(DetailViewController(), animated: true) }
}
