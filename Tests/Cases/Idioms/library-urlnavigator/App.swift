import UIKit
import URLNavigator

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?
    private let navigator = Navigator()

    func application(
        _ application: UIApplication, didFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool {
        SeedURLs.install(in: navigator)
        window = UIWindow()
        window?.rootViewController = UINavigationController(
            rootViewController: ShelfViewController(navigator: navigator))
        window?.makeKeyAndVisible()
        return true
    }

    func application(_ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any]) -> Bool {
        navigator.push(url) != nil
    }
}

enum SeedURLs {
    static func install(in navigator: NavigatorProtocol) {
        navigator.register("seedbank://seed/<int:number>") { _, _, _ in SeedViewController() }
        navigator.register("seedbank://swap") { _, _, _ in SwapViewController() }
    }
}

final class ShelfViewController: UIViewController {
    private let navigator: NavigatorProtocol

    init(navigator: NavigatorProtocol) {
        self.navigator = navigator
        super.init(nibName: nil, bundle: nil)
    }

    required init?(coder: NSCoder) { fatalError() }

    override func viewDidLoad() {
        super.viewDidLoad()
        navigationItem.leftBarButtonItem = UIBarButtonItem(
            title: "Seed of the week", style: .plain, target: self, action: #selector(openSeed))
        navigationItem.rightBarButtonItem = UIBarButtonItem(
            title: "Offer a swap", style: .plain, target: self, action: #selector(offerSwap))
    }

    @objc private func openSeed() { navigator.push("seedbank://seed/12") }
    @objc private func offerSwap() { navigator.present("seedbank://swap", wrap: UINavigationController.self) }
}

final class SeedViewController: UIViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        title = "Seed"
    }
}

final class SwapViewController: UIViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        title = "Swap"
    }
}
