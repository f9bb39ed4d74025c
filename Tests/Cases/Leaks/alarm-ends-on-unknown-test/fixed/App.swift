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

class BaseCoordinator: NSObject, UINavigationControllerDelegate {
    var children: [BaseCoordinator] = []
    weak var parent: BaseCoordinator?
    let stack: UINavigationController
    private let shown = NSHashTable<UIViewController>.weakObjects()
    init(stack: UINavigationController) { self.stack = stack }
    func push(_ screen: UIViewController) {
        stack.delegate = self
        shown.add(screen)
        stack.pushViewController(screen, animated: true)
    }
    func navigationController(_ stack: UINavigationController, didShow screen: UIViewController, animated: Bool) {
        guard shown.allObjects.isEmpty else { return }
        finish()
    }
    func finish() { parent?.remove(self) }
    func remove(_ child: BaseCoordinator) { children.removeAll { $0 === child } }
}

final class HiveCoordinator: BaseCoordinator {
    func start() {
        let hive = HiveViewController()
        hive.onHarvest = { [weak self] in self?.harvest() }
        hive.onFeed = { [weak self] in self?.feed() }
        push(hive)
    }
    private func feed() {
        let feeder = FeedCoordinator(stack: stack)
        feeder.parent = self
        children.append(feeder)
        feeder.start()
    }
    private func harvest() {
        let child = HarvestCoordinator(stack: stack)
        child.parent = self
        children.append(child)
        child.start()
    }
}

final class FeedCoordinator: BaseCoordinator {
    func start() { push(JarsViewController()) }
}

final class HarvestCoordinator: BaseCoordinator {
    func start() {
        let jars = JarsViewController()
        jars.onDone = { [weak self] in self?.finish() }
        push(jars)
    }
}

final class HiveViewController: UIViewController {
    var onHarvest: (() -> Void)?
    var onFeed: (() -> Void)?
    @IBAction func feedTapped() { onFeed?() }
    @IBAction func harvestTapped() { onHarvest?() }
}

final class JarsViewController: UIViewController {
    var onDone: (() -> Void)?
    @IBAction func doneTapped() { onDone?() }
}
