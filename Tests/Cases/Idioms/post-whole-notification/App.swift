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
        NotificationCenter.default.addObserver(forName: .finished, object: nil, queue: .main) { [weak self] _ in
            self?.navigationController?.pushViewController(SummaryViewController(), animated: true)
        }
    }

    @IBAction func open() { navigationController?.pushViewController(DetailViewController(), animated: true) }
}

final class DetailViewController: UIViewController {
    @IBAction func finish() {
        let notification = Notification(name: .finished, object: nil, userInfo: nil)
        NotificationCenter.default.post(notification)
    }
}

final class SummaryViewController: UIViewController {}
