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
        let child = HarvestCoordinator(stack: stack)
        child.start()
    }
}

final class HarvestCoordinator {
    private let stack: UINavigationController
    init(stack: UINavigationController) { self.stack = stack }
    func start() {
        let jars = JarsViewController.fromScene()
        jars.coordinator = self
        stack.pushViewController(jars, animated: true)
    }
    func done() { stack.popViewController(animated: true) }
}

final class JarsViewController: UIViewController {
    weak var coordinator: HarvestCoordinator?
    @IBAction func doneTapped() { coordinator?.done() }
}

extension UIViewController {
    class func fromScene() -> Self { scene(named: String(describing: self)) }

    private class func scene<Wanted>(named name: String) -> Wanted {
        UIStoryboard(name: name, bundle: nil).instantiateViewController(withIdentifier: name) as! Wanted
    }
}
