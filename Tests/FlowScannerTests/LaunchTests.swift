import FlowGraph
import Foundation
import TestSupport
import Testing

@testable import FlowScanner

/// A scene delegate that runs `launch`, with `window` in scope.
func sceneDelegate(_ launch: String) -> String {
    """
    final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
        var window: UIWindow?
        func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
            \(launch)
        }
    }
    """
}

struct LaunchTests {
    @Test func coordinatorsThatOnlyStartEachOtherStillHaveARoot() throws {
        let graph = try scan(
            """
            final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
                var ferry: FerryCoordinator?
                func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
                    ferry = FerryCoordinator()
                    ferry?.prepare()
                }
                func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) { ferry?.presentTickets() }
            }
            final class FerryCoordinator {
                let stack = UINavigationController()
                func prepare() { stack.viewControllers = [PierViewController()] }
                func presentTickets() { TicketCoordinator(ferry: self).start() }
                func presentHelp() { stack.present(HelpViewController(), animated: true) }
            }
            final class TicketCoordinator {
                let ferry: FerryCoordinator
                let stack = UINavigationController()
                init(ferry: FerryCoordinator) { self.ferry = ferry }
                func start() { stack.pushViewController(TicketViewController(), animated: true) }
                func help() { ferry.presentHelp() }
            }
            final class PierViewController: UIViewController {}
            final class TicketViewController: UIViewController {}
            final class HelpViewController: UIViewController {}
            """)
        #expect(graph.roots.map(\.to) == ["FerryCoordinator"])
    }

    @Test func screensThatShowScreensNeedNoCoordinator() throws {
        let graph = try scan(
            """
            \(sceneDelegate("window?.rootViewController = UINavigationController(rootViewController: HomeViewController())"))
            final class HomeViewController: UIViewController {
                @objc func open() { navigationController?.pushViewController(ListViewController(), animated: true) }
            }
            final class ListViewController: UIViewController {
                @objc func add() { present(FormViewController(), animated: true) }
            }
            \(controllers("Form", "Unused"))
            """)
        #expect(graph.coordinators.map(\.implied) == [true])
        #expect(
            graph.moves == [
                "Screens: entry root Home", "Screens: Home push List on open via view",
                "Screens: List present Form on add via view",
            ])
        #expect(graph.unplaced?.map(\.type) == ["UnusedViewController"])
        #expect(graph.coverage?.phrase == "3 of 4 screens placed")
    }

    @Test func eachCallThatShowsIsCounted() throws {
        let graph = try scan(
            """
            \(sceneDelegate("window?.rootViewController = HomeViewController()"))
            final class HomeViewController: UIViewController {
                @objc func open() { present(FormViewController(), animated: true) }
                @objc func plugIn() { present(registry.lookUp(key), animated: true) }
            }
            final class UnusedViewController: UIViewController {
                @objc func open() { present(FormViewController(), animated: true) }
            }
            \(controllers("Form"))
            """)
        let calls = try #require(graph.coverage?.calls)
        #expect((calls.drawn, calls.unresolved, calls.unreachable) == (1, 1, 1))
    }

    @Test func theMainStoryboardLaunches() throws {
        let graph = try scan(
            controllers("Home"),
            beside: [
                "Info.plist":
                    "<plist version=\"1.0\"><dict><key>UIMainStoryboardFile</key><string>Start</string></dict></plist>",
                "Start.storyboard": """
                <document initialViewController="a"><scenes><scene><objects>
                <viewController id="a" customClass="HomeViewController" sceneMemberID="viewController"/>
                </objects></scene></scenes></document>
                """,
            ])
        #expect(graph.moves == ["Screens: entry root Home"])
    }

    @Test func neitherAWatchAppNorASecondWindowIsTheLaunch() throws {
        let graph = try scan(
            """
            @main struct PhoneApp: App {
                var body: some Scene {
                    WindowGroup { HomeView() }
                    WindowGroup(id: "tools") { ToolsView() }
                }
            }
            \(views("Home", "Tools", "Wrist"))
            """,
            beside: [
                "Watch.swift":
                    "import WatchKit\nstruct WatchApp: App { var body: some Scene { WindowGroup { WristView() } } }"
            ])
        #expect(graph.moves == ["Screens: entry root Home", "Screens: event root Tools on openWindow"])
    }

    @Test func coordinatorsInSiblingTabsDoNotStartEachOther() throws {
        let path = "\(packageRoot)/Tests/Cases/Maps/sibling-tabs/App.swift"
        let graph = try scan(String(contentsOfFile: path, encoding: .utf8))
        #expect(
            graph.moves.sorted().filter { $0.contains("[") } == [
                "Screens: GardenTabs tab [Beds]", "Screens: GardenTabs tab [Shed]",
            ])
    }

    @Test func linksThatGoRoundInACircleAreAllFollowed() throws {
        let ring = (0..<60).map {
            "struct Step\($0)View: View { var body: some View { NavigationLink(\"Next\") { Step\(($0 + 1) % 60)View() } } }"
        }
        let graph = try scan(
            "@main struct RingApp: App { var body: some Scene { WindowGroup { NavigationStack { Step0View() } } } }\n"
                + ring.joined(separator: "\n"))
        #expect(graph.transitions.count { $0.kind == .push } == 60)
        #expect(graph.unresolved.isEmpty)
    }

    @Test func aSheetWithNoTypeOfItsOwnIsUnresolvedAndItsPartsAreNoScreens() throws {
        let graph = try scan(
            """
            @main struct NoteApp: App { var body: some Scene { WindowGroup { HomeView() } } }
            struct HomeView: View {
                @State var asks = false
                var body: some View {
                    Button("Ask") { asks = true }.sheet(isPresented: $asks) { VStack { Text("Sure?"); ChoiceView() } }
                }
            }
            \(views("Choice"))
            """)
        #expect(graph.screens.map(\.name) == ["Home"])
        #expect(graph.unresolved.map(\.message) == ["cannot tell what this presents"])
    }

    @Test func aGenericWrapperIsNamedAfterItsContent() throws {
        let graph = try scan(
            """
            \(mainCoordinator)
                func start() { nav.viewControllers = [Footed(content: HomeViewController())] }
                func help() { nav.pushViewController(Footed(content: HelpViewController()), animated: true) }
            }
            final class Footed<Content: UIViewController>: UIViewController { init(content: Content) {} }
            \(controllers("Home", "Help"))
            """)
        #expect(graph.screens.map(\.name) == ["Home", "Help"])
    }

    @Test func aCutOffReportsItself() throws {
        let chain = (0..<60).map { "func step\($0)() { step\($0 + 1)() }" }.joined(separator: "\n")
        let graph = try scan(
            """
            \(mainCoordinator)
                func start() { nav.viewControllers = [HomeViewController()]; step0() }
                \(chain)
            }
            \(controllers("Home"))
            """)
        #expect(graph.unresolved.map(\.message) == ["stopped following the code here, since calls nest over 48 deep"])
    }

    @Test func eurekaRowsShowWhatTheirProviderMakes() throws {
        let graph = try scan(
            """
            \(sceneDelegate("window?.rootViewController = HomeViewController()"))
            final class HomeViewController: UIViewController {
                override func viewDidLoad() {
                    form +++ ButtonRow { row in
                        row.presentationMode = .show(
                            controllerProvider: ControllerProvider.callback { AboutViewController() }, onDismiss: nil)
                    }
                }
            }
            \(controllers("About"))
            """)
        #expect(graph.transitions.filter { $0.kind == .push }.map(\.to) == ["Screens/AboutViewController"])
    }

    @Test func whatOnlyALinkOrAShortcutOpensIsNoPartOfTheLaunch() throws {
        let graph = try scan(
            """
            final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
                var window: UIWindow?
                func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
                    let home = HomeViewController()
                    window?.rootViewController = home
                    if let url = options.urlContexts.first?.url { home.present(OfferViewController(), animated: false) }
                }
            }
            \(controllers("Home", "Offer"))
            """)
        #expect(graph.moves == ["Screens: entry root Home", "Screens: unknown present Offer"])
    }

    @Test func anAppMayFillItsWindowOnceItIsActive() throws {
        let graph = try scan(
            """
            @main final class AppDelegate: UIResponder, UIApplicationDelegate {
                var window: UIWindow?
                func applicationDidBecomeActive(_ application: UIApplication) { window?.rootViewController = HomeViewController() }
            }
            \(controllers("Home"))
            """)
        #expect(graph.moves == ["Screens: entry root Home"])
    }

    @Test func aStartMayWaitForTheFirstValueOfItsState() throws {
        let graph = try scan(
            """
            final class MainCoordinator {
                let window: UIWindow
                let session: Session
                func start() {
                    session.isSignedIn.sink { self.window.rootViewController = $0 ? HomeViewController() : SignInViewController() }
                }
            }
            \(controllers("Home", "SignIn"))
            """)
        #expect(graph.moves == ["Main: entry root Home", "Main: entry root SignIn"])
    }

    @Test func ofSeveralAppsTheLargestIsLaunched() throws {
        func app(_ name: String) -> String {
            "@main struct \(name)App: App { var body: some Scene { WindowGroup { \(name)View() } } }"
        }
        let folder = try TemporaryFolder([
            "Demo/App.swift": app("Demo") + "\n" + views("Demo"), "Shop/App.swift": "import Shelves\n" + app("Shop"),
            "Modules/Shelves/Shop.swift": views("Shop"),
        ])
        let result = try withExtendedLifetime(folder) { try SourceScanner().scan(directory: folder.path) }
        #expect(result.graph.moves == ["Screens: entry root Shop"])
        #expect(result.warnings.map(\.rule) == ["several-apps"])
    }

    @Test func launchNamesTypesAndWarnsOfOthers() throws {
        let (app, _) = try scannedApp(["App.swift": controllers("Home") + "\nenum Cart { struct Page {} }"])
        let index = SymbolIndex(
            files: app.files, resources: app.resources, objectiveCClasses: [], vocabularies: [], appName: nil,
            launchNames: ["Page", "Cart.Page", "HomeViewController", "HomeViewControler"])
        #expect(index.configuredLaunch.map(\.name) == ["Cart.Page", "HomeViewController"])
        #expect(index.launchWarnings.map { $0.message.hasSuffix("did you mean \"HomeViewController\"?") } == [true])
    }

    @Test func aScreenThatCallsBeginOnItsCoordinatorDoesNotStartIt() throws {
        let graph = try scan(
            """
            final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
                var window: UIWindow?
                func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
                    window?.rootViewController = HomeViewController()
                }
            }
            final class HomeViewController: UIViewController {
                var coordinator: MainCoordinator!
                @objc func tapped() { coordinator.beginSearching() }
            }
            \(mainCoordinator)
                func beginSearching() { nav.present(SearchViewController(), animated: true) }
            }
            \(controllers("Search"))
            """)
        #expect(graph.moves == ["Screens: entry root Home", "Main: event present Search on beginSearching"])
    }

    @Test func withNoLaunchTheFirstScreenIsAGuess() throws {
        let graph = try scan(
            """
            final class HomeViewController: UIViewController {
                @IBAction func tap() { present(SearchViewController(), animated: true) }
            }
            \(controllers("Search"))
            """)
        #expect(graph.transitions.filter(\.guessed).map(\.origin) == [.entry])
        #expect(graph.coverage?.screens.placed == 0)
    }
}
