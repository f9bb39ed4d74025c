import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = RootViewController()
    }
}

final class RootViewController: UIViewController {
    private let browser = BrowserViewController()

    override func viewDidLoad() {
        browser.sidebar = UINavigationController(rootViewController: HomeViewController())
        addChild(browser)
        view.addSubview(browser.view)
    }
}

final class BrowserViewController: UIViewController {
    var sidebar: UIViewController? {
        didSet {
            guard let sidebar else { return }
            addChild(sidebar)
            view.addSubview(sidebar.view)
        }
    }
}

final class HomeViewController: UIViewController {
    @IBAction func open() { present(DetailViewController(), animated: true) }
}

final class DetailViewController: UIViewController {}
