import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window = UIWindow()
        window?.rootViewController = UINavigationController(rootViewController: GardenViewController())
        window?.makeKeyAndVisible()
    }
}

protocol GardenDisplay: AnyObject {
    func show(heading: String)
}

final class GardenPresenter {
    weak var display: GardenDisplay?

    func start() { display?.show(heading: "My garden") }
}

final class GardenViewController: UIViewController, GardenDisplay {
    private let presenter = GardenPresenter()

    override func viewDidLoad() {
        presenter.display = self
        presenter.start()
    }

    func show(heading: String) { title = heading }
}
