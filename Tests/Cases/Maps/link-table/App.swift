import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?
    private var coordinator: MuseumCoordinator?

    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
        guard let scene = scene as? UIWindowScene else { return }
        let window = UIWindow(windowScene: scene)
        self.window = window
        let stack = UINavigationController()
        window.rootViewController = stack
        coordinator = MuseumCoordinator(stack: stack, links: links)
        coordinator?.start()
        window.makeKeyAndVisible()
    }

    private let links = LinkTable()

    func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
        // swift-format-ignore: ReplaceForEachWithForLoop
        contexts.forEach { links.run($0.url) }
    }
}

final class LinkTable {
    private var entries: [String: (URL) -> Void] = [:]
    func on(_ pattern: String, run: @escaping (URL) -> Void) { entries[pattern] = run }
    func run(_ url: URL) { entries.first { url.absoluteString.hasPrefix($0.key) }?.value(url) }
}

final class MuseumCoordinator {
    private let stack: UINavigationController

    init(stack: UINavigationController, links: LinkTable) {
        self.stack = stack
        links.on("museum://floorplan") { [weak self] _ in self?.showFloorPlan() }
        links.on("museum://audio") { [weak self] _ in self?.stack.present(AudioGuideViewController(), animated: true) }
    }

    func start() {
        let lobby = LobbyViewController()
        lobby.onPlan = { [weak self] in self?.showFloorPlan() }
        stack.viewControllers = [lobby]
    }

    private func showFloorPlan() { stack.pushViewController(FloorPlanViewController(), animated: true) }
}

final class LobbyViewController: UIViewController {
    var onPlan: (() -> Void)?
    override func viewDidLoad() {
        super.viewDidLoad()
        view.addSubview(UIButton(primaryAction: UIAction(title: "Find a room") { [unowned self] _ in onPlan?() }))
    }
}

final class FloorPlanViewController: UIViewController {}
final class AudioGuideViewController: UIViewController {}
