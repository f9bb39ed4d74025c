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

protocol HomeDisplay: AnyObject {
    func show(heading: String)
}

final class HomePresenter {
    weak var display: HomeDisplay?

    func load() { display?.show(heading: "Spring beds") }
}

final class HomeViewController: UIViewController, HomeDisplay {
    private let presenter = HomePresenter()

    override func viewDidLoad() {
        presenter.display = self
        presenter.load()
    }

    func show(heading: String) { title = heading }
}
