import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()
    let flow = MainFlow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        flow.start()
        window?.rootViewController = flow.stack
    }
}

final class Alpha: UIViewController {}
final class Beta: UIViewController {}

enum Route { case alpha, beta }
enum Item {
    case first, second
    var route: Route? {
        switch self {
        case .first: .alpha
        case .second: .beta
        }
    }
}
protocol Flow: AnyObject { func start() }
final class AlphaFlow: Flow {
    let stack: UINavigationController
    init(stack: UINavigationController) { self.stack = stack }
    func start() { stack.pushViewController(Alpha(), animated: true) }
}
final class BetaFlow: Flow {
    let stack: UINavigationController
    init(stack: UINavigationController) { self.stack = stack }
    func start() { stack.pushViewController(Beta(), animated: true) }
}
enum Made {
    case flow(Flow)
    case screen(UIViewController)
    case nothing
}
final class MainFlow {
    let stack = UINavigationController()
    func start() {
        let home = Home()
        home.flow = self
        stack.viewControllers = [home]
    }
    func open(_ route: Route) {
        switch make(route) {
        case .flow(let flow): flow.start()
        case .screen(let screen): stack.pushViewController(screen, animated: true)
        case .nothing: break
        }
    }
    private func make(_ route: Route) -> Made {
        switch route {
        case .alpha: .flow(AlphaFlow(stack: stack))
        case .beta: .flow(BetaFlow(stack: stack))
        }
    }
}
final class Home: UITableViewController {
    weak var flow: MainFlow?
    private lazy var source = UITableViewDiffableDataSource<Int, Item>(tableView: tableView) { _, _, item in
        let cell = UITableViewCell()
        switch item {
        case .first: cell.textLabel?.text = "One"
        case .second: cell.textLabel?.text = "Two"
        }
        return cell
    }
    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        guard let item: Item = source.itemIdentifier(for: indexPath), let route = item.route else { return }
        flow?.open(route)
    }
}
