import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?

    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
        guard let scene = scene as? UIWindowScene else { return }
        let window = UIWindow(windowScene: scene)
        self.window = window
        let coordinator = ObservatoryCoordinator()
        window.rootViewController = coordinator
        coordinator.start()
        window.makeKeyAndVisible()
    }
}

extension UIResponder {
    @objc func wantPlanets() { next?.wantPlanets() }
    @objc func wantMoons() { next?.wantMoons() }
}

final class ObservatoryCoordinator: UINavigationController {
    func start() { viewControllers = [SkyViewController()] }
    override func wantPlanets() { pushViewController(PlanetsViewController(), animated: true) }
    override func wantMoons() { present(MoonsViewController(), animated: true) }
}

final class SkyViewController: UIViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        navigationItem.rightBarButtonItem = UIBarButtonItem(
            title: "Planets tonight", style: .plain, target: self, action: #selector(planetsTonightTapped))
    }
    @objc private func planetsTonightTapped() { wantPlanets() }
}

final class PlanetsViewController: UIViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        navigationItem.rightBarButtonItem = UIBarButtonItem(
            title: "Moons", style: .plain, target: self, action: #selector(moonsTapped))
    }
    @objc private func moonsTapped() { wantMoons() }
}

final class MoonsViewController: UIViewController {}
