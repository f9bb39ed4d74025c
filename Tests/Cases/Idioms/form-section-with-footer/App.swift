import Eureka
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

final class HomeViewController: FormViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        form +++ Section(header: "Watering", footer: "Best before noon") <<< SwitchRow { $0.title = "Remind me" }
    }
}
