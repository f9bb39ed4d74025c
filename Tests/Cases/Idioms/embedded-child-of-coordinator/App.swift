import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?
    private let coordinator = HomeCoordinator()
    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = coordinator.stack
        coordinator.start()
    }
}

final class HomeCoordinator {
    let stack = UINavigationController()

    func start() {
        let home = HomeViewController()
        let section = SectionViewController()
        section.onSelect = { [stack] in stack.pushViewController(DetailViewController(), animated: true) }
        stack.viewControllers = [home]
        home.add(section)
    }
}

final class HomeViewController: UIViewController {
    private let column = UIStackView()

    override func viewDidLoad() { view.addSubview(column) }

    func add(_ section: UIViewController) {
        addChild(section)
        column.addArrangedSubview(section.view)
    }
}

final class SectionViewController: UIViewController {
    var onSelect: (() -> Void)?
    @IBAction func moreTapped() { onSelect?() }
}

final class DetailViewController: UIViewController {}
