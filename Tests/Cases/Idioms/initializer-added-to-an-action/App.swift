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

struct Word {
    let text: String
}

extension UIAlertAction {
    convenience init(title: Word, style: Style, handler: ((UIAlertAction) -> Void)?) {
        self.init(title: title.text, style: style, handler: handler)
    }
}

final class HomeViewController: UIViewController {
    override func viewDidLoad() {
        navigationItem.rightBarButtonItem = UIBarButtonItem(
            barButtonSystemItem: .add, target: self, action: #selector(ask))
    }

    @objc private func ask() {
        let alert = UIAlertController(title: nil, message: nil, preferredStyle: .alert)
        alert.addAction(
            UIAlertAction(
                title: Word(text: "Seeds"), style: .default,
                handler: { [weak self] _ in
                    self?.navigationController?.pushViewController(SeedsViewController(), animated: true)
                }))
        present(alert, animated: true)
    }
}

final class SeedsViewController: UIViewController {}
