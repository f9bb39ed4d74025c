import UIKit

final class MainCoordinator {
    let stack = UINavigationController()
    func start() { stack.viewControllers = [HomeViewController()] }
}

final class HomeViewController: UIViewController {
    @IBAction func help() { navigationController?.pushViewController(HelpViewController(), animated: true) }
}

final class HelpViewController: UIViewController {}
