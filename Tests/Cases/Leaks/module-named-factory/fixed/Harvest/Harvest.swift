import UIKit

struct Factory {
    func flow(on stack: UINavigationController) -> HarvestCoordinator { HarvestCoordinator(stack: stack) }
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
