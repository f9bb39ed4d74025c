import FlowGraph
import FlowScanner
import Testing

/// What is shown, however the app makes it.
struct ShownScreenTests {
    @Test func localsAndLazyAndComputedProperties() throws {
        let graph = try scan(
            """
            \(mainCoordinator)
                lazy var home = HomeViewController()
                var help: UIViewController { HelpViewController() }
                func start() { nav.setViewControllers([home], animated: false) }
                func showHelp() { nav.present(help, animated: true) }
                func showDetail() {
                    let detail: UIViewController
                    detail = DetailViewController()
                    nav.pushViewController(detail, animated: true)
                }
            }
            \(controllers("Home", "Help", "Detail"))
            """)
        #expect(graph.moves == ["Main: entry root Home", "Main: unknown present Help", "Main: unknown push Detail"])
        #expect(graph.transitions.map(\.source?.line) == [5, 6, 10])
        #expect(graph.screens.map(\.type) == ["HomeViewController", "HelpViewController", "DetailViewController"])
    }

    @Test func factoryBehindProtocolsAndTuples() throws {
        let graph = try scan(
            """
            protocol Presentable { var controller: UIViewController { get } }
            extension UIViewController: Presentable { var controller: UIViewController { self } }
            protocol Making { func makeHome() -> (module: Presentable, title: String) }
            struct ScreenFactory: Making {
                func makeHome() -> (module: Presentable, title: String) { (HomeViewController(), "Home") }
            }
            \(mainCoordinator)
                let factory: Making
                init(factory: Making) { self.factory = factory }
                func start() { nav.viewControllers = [factory.makeHome().module.controller] }
            }
            \(controllers("Home"))
            """)
        #expect(graph.moves == ["Main: entry root Home"])
    }

    @Test func overloadsArePickedByType() throws {
        let graph = try scan(
            """
            struct User {}
            struct Post {}
            struct ScreenFactory {
                func make(_ user: User) -> UIViewController { UserViewController() }
                func make(_ post: Post) -> UIViewController { PostViewController() }
            }
            \(mainCoordinator)
                func start() { nav.viewControllers = [ScreenFactory().make(Post())] }
            }
            \(controllers("User", "Post"))
            """)
        #expect(graph.moves == ["Main: entry root Post"])
    }

    @Test func containersResolveTypesAndHandOutFactories() throws {
        let graph = try scan(
            """
            \(mainCoordinator)
                let container: Container
                let app: AppDIContainer
                func start() { nav.viewControllers = [container.resolve(HomeViewController.self)!] }
                func showHelp() { nav.present(app.makeScene().makeHelp(), animated: true) }
            }
            \(controllers("Home", "Help"))
            """,
            beside: [
                "AppDI.swift": "class AppDIContainer { func makeScene() -> SceneDIContainer { SceneDIContainer() } }",
                "SceneDI.swift":
                    "class SceneDIContainer { func makeHelp() -> UIViewController { HelpViewController() } }",
            ])
        #expect(graph.moves == ["Main: entry root Home", "Main: unknown present Help"])
    }

    @Test func modulesMayRepeatATypesName() throws {
        let graph = try scan(
            """
            \(mainCoordinator)
                func start() { nav.viewControllers = [Search.Module().makeScreen()] }
            }
            \(controllers("Feed", "Search"))
            """,
            beside: [
                "Feed/Module.swift": "struct Module { func makeScreen() -> UIViewController { FeedViewController() } }",
                "Search/Module.swift":
                    "struct Module { func makeScreen() -> UIViewController { SearchViewController() } }",
            ])
        #expect(graph.moves == ["Main: entry root Search"])
    }

    @Test func storyboardHelpersGiveSelfOrTheDeclaredType() throws {
        let graph = try scan(
            """
            protocol Storyboarded {}
            extension Storyboarded where Self: UIViewController {
                static func instantiate() -> Self { board.instantiateViewController(withIdentifier: id) as! Self }
            }
            extension UIStoryboard { func load<T: UIViewController>() -> T { instantiateInitialViewController() as! T } }
            final class HomeViewController: UIViewController, Storyboarded {}
            \(mainCoordinator)
                func start() { nav.viewControllers = [HomeViewController.instantiate()] }
                func showHelp() {
                    let help: HelpViewController = UIStoryboard(name: "Main", bundle: nil).load()
                    nav.present(help, animated: true)
                }
            }
            \(controllers("Help"))
            """)
        #expect(graph.moves == ["Main: entry root Home", "Main: unknown present Help"])
    }

    @Test func metatypesKeepTheirOwnScreens() throws {
        let graph = try scan(
            """
            protocol Game { static func makeScreen() -> GameViewController }
            struct Chess: Game { static func makeScreen() -> GameViewController { ChessViewController() } }
            struct Go: Game { static func makeScreen() -> GameViewController { GoViewController() } }
            class GameViewController: UIViewController {
                weak var coordinator: MainCoordinator?
                @objc func won() { coordinator?.playAgain() }
            }
            final class ChessViewController: GameViewController {}
            final class GoViewController: GameViewController {}
            \(mainCoordinator)
                var game: Game.Type?
                func play(_ chosen: Game.Type) {
                    game = chosen
                    playAgain()
                }
                func playAgain() { nav.present(game!.makeScreen(), animated: true) }
            }
            """)
        #expect(
            graph.moves == [
                "Main: unknown present Chess", "Main: unknown present Go", "Main: Chess present Chess on playAgain",
                "Main: Go present Go on playAgain",
            ])
    }

    @Test func hostingControllersAndThrowawayStacksAreSeenThrough() throws {
        let graph = try scan(
            """
            final class HelpHost: UIHostingController<HelpView> { init() { super.init(rootView: HelpView()) } }
            \(mainCoordinator)
                func start() { nav.viewControllers = [UIHostingController(rootView: HomeView().padding())] }
                func showHelp() {
                    let wrapper = UINavigationController(rootViewController: HelpHost())
                    wrapper.modalPresentationStyle = .fullScreen
                    nav.present(wrapper, animated: true)
                }
            }
            \(views("Home", "Help"))
            """)
        #expect(graph.moves == ["Main: entry root Home", "Main: unknown fullScreen Help"])
    }

    @Test func aScreenThatIsOnlyOfferedIsTheRoot() throws {
        let graph = try scan(
            """
            final class MainCoordinator { var rootViewController: UIViewController { home }
                private lazy var home = HomeViewController()
            }
            \(controllers("Home"))
            """)
        #expect(graph.moves == ["Main: entry root Home"])
    }

    @Test func systemScreensHaveTheirRoleAndAlertsGiveWay() throws {
        let graph = try scan(
            """
            \(mainCoordinator)
                func start() { nav.present(SFSafariViewController(url: url), animated: true) }
                func warn() { nav.present(UIAlertController(title: "No", message: nil, preferredStyle: .alert), animated: true) }
            }
            """)
        #expect(graph.moves == ["Main: entry present Safari"])
        #expect(graph.screens.map(\.role) == [.system])
    }

    @Test func whatAStackEmbedsBesideItsScreensIsNoScreen() throws {
        let graph = try scan(
            """
            final class BannerStack: UINavigationController { func attach(_ banner: UIViewController) { addChild(banner) } }
            final class MainCoordinator {
                let nav = BannerStack()
                func start() {
                    nav.attach(BannerViewController())
                    nav.viewControllers = [HomeViewController()]
                }
            }
            \(controllers("Home", "Banner"))
            """)
        #expect(graph.moves == ["Main: entry root Home"])
    }

    @Test func namesKeepASuffixWhereTheyWouldClash() throws {
        let graph = try scan(
            """
            \(mainCoordinator)
                func start() { nav.viewControllers = [HomeViewController()] }
                func preview() { nav.present(UIHostingController(rootView: HomeView()), animated: true) }
            }
            \(controllers("Home"))
            struct HomeView: View { var body: some View { Text("") } }
            """)
        #expect(Set(graph.screens.map(\.name)).count == 2)
        #expect(graph.screens.allSatisfy { $0.name.hasPrefix("Home") })
    }
}
