import UIKit

final class Tabs {
    static func coordinators() -> [HiveCoordinator] {
        let hive = HiveCoordinator(stack: UINavigationController())
        hive.start()
        return [hive]
    }
}

final class HiveViewController: UIViewController {
    var onHarvest: (() -> Void)?
    @IBAction func harvestTapped() { onHarvest?() }
}

protocol Keeper: AnyObject { var children: [AnyObject] { get set } }
final class AppKeeper: Keeper { var children: [AnyObject] = [] }

final class HiveCoordinator: Keeper {
    private let stack: UINavigationController
    weak var parent: Keeper?
    var children: [AnyObject] = []
    init(stack: UINavigationController) { self.stack = stack }
    func start() {
        let hive = HiveViewController()
        hive.onHarvest = { [weak self] in self?.harvest() }
        stack.pushViewController(hive, animated: false)
    }
    private func harvest() {
        let child = HarvestCoordinator(stack: stack)
        let keeper = parent ?? self
        keeper.children.append(child)
        child.onEnd = { [weak keeper] in keeper?.children.removeLast() }
        child.start()
    }
}

final class HarvestCoordinator {
    var onEnd: (() -> Void)?
    private let stack: UINavigationController
    init(stack: UINavigationController) { self.stack = stack }
    func start() {
        let jars = JarsViewController()
        jars.onLeave = { [weak self] in self?.onEnd?() }
        stack.pushViewController(jars, animated: true)
    }
}

final class JarsViewController: UIViewController {
    var onLeave: (() -> Void)?
    override func viewDidDisappear(_ animated: Bool) { if isMovingFromParent { onLeave?() } }
}
