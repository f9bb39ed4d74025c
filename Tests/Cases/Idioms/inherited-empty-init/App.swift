import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = UINavigationController(rootViewController: HomeViewController())
    }
}

final class HomeViewController: UIViewController {
    override func viewDidLoad() {
        navigationItem.rightBarButtonItem = UIBarButtonItem(
            title: "Open", style: .plain, target: self, action: #selector(open))
    }

    @objc private func open() {
        let detail = DetailViewController()
        guard let store = detail.router?.store else { return }
        store.name = "Sample"
        navigationController?.pushViewController(detail, animated: true)
    }
}

final class DetailStore { var name = "" }
final class DetailRouter { let store = DetailStore() }

final class DetailViewController: UIViewController {
    var router: DetailRouter?

    override init(nibName: String?, bundle: Bundle?) {
        super.init(nibName: nibName, bundle: bundle)
        router = DetailRouter()
    }

    required init?(coder: NSCoder) { nil }
}
