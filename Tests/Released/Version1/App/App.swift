import UIKit

final class MainCoordinator {
    let navigation = UINavigationController()
    var children: [HelpCoordinator] = []

    func start() {
        let home = HomeViewController()
        home.coordinator = self
        navigation.pushViewController(home, animated: false)
    }

    func showHelp() {
        let child = HelpCoordinator(navigation: navigation)
        children.append(child)
        child.start()
    }
}

final class HelpCoordinator {
    let navigation: UINavigationController

    init(navigation: UINavigationController) { self.navigation = navigation }

    func start() { navigation.pushViewController(HelpViewController(), animated: true) }
}

final class HomeViewController: UIViewController {
    weak var coordinator: MainCoordinator?

    @IBAction func help() { coordinator?.showHelp() }
}

final class HelpViewController: UIViewController {}
