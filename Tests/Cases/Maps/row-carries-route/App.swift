import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?
    private var coordinator: BoatCoordinator?

    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
        guard let scene = scene as? UIWindowScene else { return }
        let window = UIWindow(windowScene: scene)
        self.window = window
        let stack = UINavigationController()
        window.rootViewController = stack
        coordinator = BoatCoordinator(stack: stack)
        coordinator?.start()
        window.makeKeyAndVisible()
    }
}

enum BoatRoute: Hashable { case engine, moorings, crew }

struct LogRow: Hashable {
    let title: String
    var route: BoatRoute?
}

final class BoatCoordinator {
    private let stack: UINavigationController
    init(stack: UINavigationController) { self.stack = stack }

    func start() {
        let log = LogbookViewController()
        log.onRoute = { [weak self] in self?.show($0) }
        stack.viewControllers = [log]
    }

    private func show(_ route: BoatRoute) {
        switch route {
        case .engine:
            let engine = EngineViewController()
            engine.onMechanic = { [weak self] in self?.show(.crew) }
            stack.pushViewController(engine, animated: true)
        case .moorings: stack.pushViewController(MooringsViewController(), animated: true)
        case .crew: stack.present(CrewViewController(), animated: true)
        }
    }
}

final class LogbookViewController: UITableViewController {
    var onRoute: ((BoatRoute) -> Void)?
    private lazy var source = UITableViewDiffableDataSource<Int, LogRow>(tableView: tableView) { _, _, row in
        let cell = UITableViewCell()
        cell.textLabel?.text = row.title
        return cell
    }

    override func viewDidLoad() {
        super.viewDidLoad()
        var snapshot = NSDiffableDataSourceSnapshot<Int, LogRow>()
        snapshot.appendSections([0])
        snapshot.appendItems([
            LogRow(title: "Engine hours", route: .engine), LogRow(title: "Moorings", route: .moorings),
        ])
        source.apply(snapshot)
    }

    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        if let route = source.itemIdentifier(for: indexPath)?.route { onRoute?(route) }
    }
}

final class EngineViewController: UIViewController {
    var onMechanic: (() -> Void)?
    override func viewDidLoad() {
        super.viewDidLoad()
        view.addSubview(
            UIButton(primaryAction: UIAction(title: "Find a mechanic") { [unowned self] _ in onMechanic?() }))
    }
}

final class MooringsViewController: UIViewController {}
final class CrewViewController: UIViewController {}
