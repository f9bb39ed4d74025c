import UIKit
import XCoordinator

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?
    private let router = RinkCoordinator().strongRouter

    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
        guard let scene = scene as? UIWindowScene else { return }
        let window = UIWindow(windowScene: scene)
        self.window = window
        router.setRoot(for: window)
        window.makeKeyAndVisible()
    }

    func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
        if contexts.first?.url.host == "standings" { router.trigger(.standingsLink) }
    }
}

enum RinkRoute: Route { case entrance, league, standingsLink }
enum LeagueRoute: Route { case fixtures, standings }

final class RinkCoordinator: NavigationCoordinator<RinkRoute> {
    init() { super.init(initialRoute: .entrance) }

    override func prepareTransition(for route: RinkRoute) -> NavigationTransition {
        switch route {
        case .entrance:
            let entrance = EntranceViewController()
            entrance.router = unownedRouter
            return .push(entrance)
        case .league: return .present(LeagueCoordinator())
        case .standingsLink: return .multiple(.dismissToRoot(), deepLink(RinkRoute.league, LeagueRoute.standings))
        }
    }
}

final class LeagueCoordinator: NavigationCoordinator<LeagueRoute> {
    init() { super.init(initialRoute: .fixtures) }

    override func prepareTransition(for route: LeagueRoute) -> NavigationTransition {
        switch route {
        case .fixtures:
            let fixtures = FixturesViewController()
            fixtures.router = unownedRouter
            return .push(fixtures)
        case .standings: return .push(StandingsViewController())
        }
    }
}

final class EntranceViewController: UIViewController {
    var router: UnownedRouter<RinkRoute>!
    override func viewDidLoad() {
        super.viewDidLoad()
        view.addSubview(
            UIButton(primaryAction: UIAction(title: "League") { [unowned self] _ in router.trigger(.league) }))
    }
}

final class FixturesViewController: UIViewController {
    var router: UnownedRouter<LeagueRoute>!
    override func viewDidLoad() {
        super.viewDidLoad()
        view.addSubview(
            UIButton(primaryAction: UIAction(title: "Table") { [unowned self] _ in router.trigger(.standings) }))
    }
}

final class StandingsViewController: UIViewController {}
