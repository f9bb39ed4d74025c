import Harvest
import UIKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?
    private var root: HiveCoordinator?
    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
        let stack = UINavigationController()
        window?.rootViewController = stack
        root = HiveCoordinator(stack: stack)
        root?.start()
    }
}

final class HiveViewController: UIViewController {
    var onHarvest: (() -> Void)?
    @IBAction func harvestTapped() { onHarvest?() }
}

final class HiveCoordinator {
    private let stack: UINavigationController
    private var children: [AnyObject] = []
    init(stack: UINavigationController) { self.stack = stack }
    func start() {
        let hive = HiveViewController()
        hive.onHarvest = { [weak self] in self?.harvest() }
        stack.pushViewController(hive, animated: false)
    }
    private func harvest() {
        let child = Harvest.Factory().flow(on: stack)
        children.append(child)
        child.start()
    }
}

struct Factory {
    func flow(on stack: UINavigationController) -> HiveCoordinator { HiveCoordinator(stack: stack) }
}
