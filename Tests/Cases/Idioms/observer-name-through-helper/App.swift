import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window = UIWindow()
        window?.rootViewController = UINavigationController(rootViewController: HomeViewController())
    }
}

extension Notification.Name {
    static let finished = Notification.Name("finished")
}

final class HomeViewController: UIViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        observe(.finished) { [weak self] _ in
            self?.navigationController?.pushViewController(SummaryViewController(), animated: true)
        }
    }

    private func observe(_ name: Notification.Name, using block: @escaping (Notification) -> Void) {
        NotificationCenter.default.addObserver(forName: name, object: nil, queue: .main, using: block)
    }

    @IBAction func open() { navigationController?.pushViewController(DetailViewController(), animated: true) }
}

final class DetailViewController: UIViewController {
    @IBAction func finish() {
        NotificationCenter.default.post(name: .finished, object: nil)
    }
}

final class SummaryViewController: UIViewController {}
