import FlowGraph
import FlowScanner
import Testing

/// What counts as a coordinator, and what a scan admits that it does not know.
struct CoordinatorTests {
    @Test func decoysAreLeftOut() throws {
        let graph = try scan(
            """
            protocol Coordinator {}
            class BaseCoordinator: Coordinator { func fail() { nav.present(ErrorViewController(), animated: true) } }
            final class Onboarding: BaseCoordinator { func start() { nav.viewControllers = [HomeViewController()] } }
            final class SyncCoordinator { func start() { session.resume() } }
            final class MockCoordinator: Coordinator { func start() { nav.viewControllers = [HomeViewController()] } }
            #Preview { MockCoordinator().start() }
            struct Picker: UIViewControllerRepresentable {
                final class Coordinator { func done() { nav.present(ErrorViewController(), animated: true) } }
            }
            \(controllers("Home", "Error"))
            """)
        #expect(graph.moves == ["Onboarding: entry root Home"])
    }

    @Test func aStackThatIsNamedCoordinatorIsATool() throws {
        let graph = try scan(
            """
            \(app(launching: "AppCoordinator().toPresentable()"))
            protocol Coordinating { func toPresentable() -> AnyView }
            @Observable final class StackCoordinator: Coordinating {
                var root: (any Coordinating)?
                func toPresentable() -> AnyView { AnyView(StackView(stack: self)) }
            }
            struct StackView: View {
                let stack: StackCoordinator
                var body: some View { NavigationStack { stack.root?.toPresentable() } }
            }
            final class AppCoordinator: Coordinating {
                let stack = StackCoordinator()
                func toPresentable() -> AnyView {
                    stack.root = HomeScreenCoordinator()
                    return stack.toPresentable()
                }
            }
            final class HomeScreenCoordinator: Coordinating { func toPresentable() -> AnyView { AnyView(HomeView()) } }
            \(views("Home"))
            """)
        #expect(graph.moves == ["App: entry root [Home]", "Home: entry root Home"])
    }

    @Test func routersCountWhereNoCoordinatorUsesThem() throws {
        let graph = try scan(
            """
            final class HomeRouter {
                weak var controller: UIViewController?
                static func createModule() -> UIViewController {
                    let (home, router) = (HomeViewController(), HomeRouter())
                    home.router = router
                    return home
                }
                func showItem() { controller?.present(ItemViewController(), animated: true) }
            }
            final class HomeViewController: UIViewController {
                var router: HomeRouter?
                @objc func tapped() { router?.showItem() }
            }
            \(controllers("Item"))
            """)
        #expect(graph.moves.contains("Home: Home present Item on showItem"))
    }

    @Test func aTypeInTwoBranchesIsOne() throws {
        let graph = try scan(
            """
            #if DEBUG
            \(mainCoordinator)
                func start() { nav.viewControllers = [HomeViewController()] }
            }
            #else
            \(mainCoordinator)
                func start() { nav.viewControllers = [HomeViewController()] }
            }
            #endif
            \(controllers("Home"))
            """)
        #expect(graph.moves == ["Main: entry root Home"])
    }

    @Test func screensOfOneNameInTwoModulesAreTwo() throws {
        func target(_ name: String) -> String {
            "class \(name)Factory { func make() -> UIViewController { HomeViewController() } }\n" + controllers("Home")
        }
        let graph = try scan(
            """
            \(mainCoordinator)
                func start() { nav.viewControllers = [isFree ? FreeFactory().make() : PaidFactory().make()] }
            }
            """, beside: ["Free/Home.swift": target("Free"), "Paid/Home.swift": target("Paid")])
        #expect(graph.screens.map(\.name) == ["Home (Free)", "Home (Paid)"])
        #expect(graph.screens.map(\.declaration?.file) == ["Free/Home.swift", "Paid/Home.swift"])
    }

    @Test func aMethodThatIsNamedLikeATypeEnds() throws {
        let graph = try scan(
            """
            \(mainCoordinator)
                func start() { nav.viewControllers = [HomeViewController()] }
                func help() { nav.present(Help(), animated: true) }
                func Help() -> UIViewController { registry.help }
            }
            \(controllers("Home"))
            """)
        #expect(graph.moves == ["Main: entry root Home"])
    }

    @Test func whatCannotBeFollowedIsListed() throws {
        let graph = try scan(
            """
            \(mainCoordinator)
                func start() { nav.viewControllers = [HomeViewController()] }
                func plugIn() { nav.present(registry.lookUp(key), animated: true) }
                func legacy() { nav.pushViewController(OldViewController(), animated: true) }
            }
            final class HomeViewController: UIViewController {
                @objc func tapped() { present(HelpViewController(), animated: true) }
            }
            \(controllers("Help"))
            """, beside: ["Old.h": "@interface OldViewController : UIViewController\n@end"])
        #expect(
            graph.moves == [
                "Main: entry root Home", "Main: unknown push Old", "Main: Home present Help on tapped via view",
            ])
        #expect(
            graph.unresolved.map { "\($0.source?.line ?? 0): \($0.message)" } == [
                "4: cannot tell what this presents",
                "5: OldViewController is written in Objective-C, so its moves are not known",
            ])
    }

    @Test func optionsNameCoordinatorsAndHelpers() throws {
        var configured = ScanOptions()
        configured.coordinators = ["Director"]
        configured.helpers = ["reveal": .present]
        let graph = try scan(
            """
            final class Director { func start() { Stage.reveal(HomeViewController()) } }
            \(controllers("Home"))
            """, options: configured)
        #expect(graph.moves == ["Director: entry present Home"])
    }

    @Test func aTypeIsNoCoordinatorForItsNamesakesAncestors() throws {
        let graph = try scan(
            """
            \(mainCoordinator)
                func start() { Item().open(on: nav) }
            }
            protocol TrackedFlow {}
            enum Events { struct Item: TrackedFlow {} }
            struct Item {
                func open(on nav: UINavigationController) { nav.pushViewController(HomeViewController(), animated: true) }
            }
            \(controllers("Home"))
            """)
        #expect(graph.coordinators.map(\.name) == ["Main"] && graph.screens.map(\.name) == ["Home"])
    }

    @Test(arguments: ["MainViewController()", "MainViewController.make()"])
    func aTabBarBelongsToTheCoordinatorThatIsMadeWithIt(bar: String) throws {
        let graph = try scan(
            """
            final class AppCoordinator {
                let window = UIWindow()
                var children: [AnyObject] = []
                func start() {
                    let bar = \(bar)
                    let main = MainCoordinator(bar: bar)
                    children.append(main)
                    window.rootViewController = bar
                    main.start()
                }
            }
            final class MainViewController: UITabBarController {
                static func make() -> MainViewController { MainViewController() }
            }
            final class MainCoordinator {
                let bar: MainViewController
                init(bar: MainViewController) { self.bar = bar }
                func start() { bar.viewControllers = [FeedViewController(), CartViewController()] }
            }
            \(controllers("Feed", "Cart"))
            """)
        #expect(
            graph.moves == [
                "App: entry root [Main]", "Main: entry root Main", "Main: Main tab Feed", "Main: Main tab Cart",
            ])
    }
}
