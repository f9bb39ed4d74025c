import UIKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    private var coordinator: AppCoordinator?

    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
        guard let scene = scene as? UIWindowScene else { return }
        coordinator = AppCoordinator(window: UIWindow(windowScene: scene))
        coordinator?.start()
    }
}
