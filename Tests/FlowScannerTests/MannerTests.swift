import FlowGraph
import FlowScanner
import Testing

/// How screens and children are shown.
struct MannerTests {
    @Test func theAppsOwnRouterIsFollowedToUIKit() throws {
        let graph = try scan(
            """
            protocol Routing { func go(_ screen: UIViewController, _ mode: Mode) }
            enum Mode { case stacked, floating }
            final class Router: Routing {
                weak var nav: UINavigationController?
                func go(_ screen: UIViewController, _ mode: Mode) {
                    switch mode {
                    case .stacked: nav?.pushViewController(screen, animated: true)
                    case .floating: nav?.present(screen, animated: true)
                    }
                }
            }
            final class MainCoordinator {
                let router: Routing
                func start() { router.go(HomeViewController(), .stacked) }
                func help() { router.go(HelpViewController(), .floating) }
            }
            \(controllers("Home", "Help"))
            """)
        #expect(graph.moves == ["Main: entry push Home", "Main: unknown present Help"])
        #expect(graph.coordinators.map(\.router) == ["Router"])
    }

    @Test func aMixinCountsOnlyForThoseThatCallIt() throws {
        let graph = try scan(
            """
            protocol Sharing { var nav: UINavigationController { get } }
            extension Sharing { func share() { nav.present(ShareViewController(), animated: true) } }
            class BaseCoordinator: Sharing { let nav = UINavigationController() }
            final class FeedCoordinator: BaseCoordinator { func start() { share() } }
            final class MapCoordinator: BaseCoordinator { func start() { nav.viewControllers = [MapViewController()] } }
            \(controllers("Share", "Map"))
            """)
        #expect(graph.moves == ["Feed: entry present Share", "Map: entry root Map"])
    }

    @Test func bothSidesOfADeviceOrOptionalTestCount() throws {
        let graph = try scan(
            """
            \(mainCoordinator)
                var split: UISplitViewController?
                func start() {
                    if let split { split.showDetailViewController(HomeViewController(), sender: nil) } else {
                        nav.present(HomeViewController(), animated: true)
                    }
                }
            }
            \(controllers("Home"))
            """)
        #expect(graph.moves == ["Main: entry detail Home", "Main: entry present Home"])
    }

    @Test func splitColumnsAndWindowRoots() throws {
        let graph = try scan(
            """
            final class MainCoordinator {
                let window: UIWindow
                func start() {
                    let split = UISplitViewController()
                    split.viewControllers = [UINavigationController(rootViewController: ListViewController()), ItemViewController()]
                    window.rootViewController = split
                }
            }
            \(controllers("List", "Item"))
            """)
        #expect(graph.moves == ["Main: entry root List", "Main: entry detail Item"])
    }

    @Test func tabsKeepTheirOrder() throws {
        let graph = try scan(
            """
            final class AppCoordinator {
                let tabs = UITabBarController()
                func start() {
                    let stack = UINavigationController()
                    let second = MapCoordinator(nav: stack)
                    let first = FeedCoordinator()
                    second.start()
                    tabs.viewControllers = [first.nav, stack]
                }
            }
            final class FeedCoordinator { let nav = UINavigationController(rootViewController: FeedViewController()) }
            final class MapCoordinator {
                let nav: UINavigationController
                init(nav: UINavigationController) { self.nav = nav }
                func start() { nav.pushViewController(MapViewController(), animated: false) }
            }
            \(controllers("Feed", "Map"))
            """)
        #expect(
            graph.moves == [
                "App: entry root Tabs", "App: Tabs tab [Feed]", "App: Tabs tab [Map]", "Feed: entry root Feed",
                "Map: entry push Map",
            ])
        #expect(graph.transitions.filter { $0.kind == .tab }.map(\.to) == ["FeedCoordinator", "MapCoordinator"])
    }

    @Test func aTabBarThatNothingShowsStartsItsCoordinators() throws {
        let graph = try scan(
            """
            final class TabsController: UITabBarController {
                let feed = FeedCoordinator()
                let map = MapCoordinator()
                override func viewDidLoad() { viewControllers = [map.nav, feed.nav] }
            }
            final class FeedCoordinator { let nav = UINavigationController(rootViewController: FeedViewController()) }
            final class MapCoordinator { let nav = UINavigationController(rootViewController: MapViewController()) }
            \(controllers("Feed", "Map"))
            """)
        #expect(graph.roots.map(\.to) == ["Screens"])
        #expect(graph.transitions.filter { $0.kind == .tab }.map(\.to) == ["MapCoordinator", "FeedCoordinator"])
    }

    @Test func aChildThatShowsItselfGivesTheKind() throws {
        let graph = try scan(
            """
            \(mainCoordinator)
                var child: BuyCoordinator?
                func start() {
                    child = BuyCoordinator(nav: nav)
                    child?.start()
                }
            }
            final class BuyCoordinator {
                let nav: UINavigationController
                init(nav: UINavigationController) { self.nav = nav }
                func start() { nav.present(PayViewController(), animated: true) }
            }
            \(controllers("Pay"))
            """)
        #expect(graph.moves == ["Main: entry present [Buy]", "Buy: entry present Pay"])
    }

    @Test func aRouterFromALibraryIsTakenAtItsWord() throws {
        let graph = try scan(
            """
            final class MainCoordinator: LibraryCoordinator {
                func start() { router.setRoot(Item(HomeViewController())) }
                func help() { router.presentSheet(HelpViewController()) }
            }
            \(controllers("Home", "Help"))
            """)
        #expect(graph.moves == ["Main: entry root Home", "Main: unknown sheet Help"])
    }

    @Test func aStackThatIsATabBeforeItIsHandedToAChild() throws {
        let graph = try scan(
            """
            final class AppCoordinator {
                let window = UIWindow()
                func start() {
                    let stack = UINavigationController()
                    let tabs = UITabBarController()
                    tabs.viewControllers = [stack]
                    window.rootViewController = tabs
                    FeedCoordinator(stack: stack).start()
                }
            }
            final class FeedCoordinator {
                let stack: UINavigationController
                init(stack: UINavigationController) { self.stack = stack }
                func start() { stack.pushViewController(FeedViewController(), animated: false) }
            }
            \(controllers("Feed"))
            """)
        #expect(graph.moves == ["App: entry root Tabs", "App: Tabs tab [Feed]", "Feed: entry push Feed"])
    }
}
