import FlowGraph
import Testing

/// Apps with no coordinator.
struct PlainAppTests {
    private func pairs(_ source: String, launching first: String = "HomeView()") throws -> Set<String> {
        let graph = try scan(
            "\(app(launching: first))\n\(source)")
        return Set(graph.moves.map { $0.split(separator: " ").dropFirst().prefix(3).joined(separator: " ") })
    }

    @Test func aDestinationThatIsBuiltAtOnceIsNoPartOfItsLinksScreen() throws {
        let moves = try pairs(
            """
            struct HomeView: View { var body: some View { NavigationLink("Plant", destination: PlantView()) } }
            struct PlantView: View { var body: some View { NavigationLink("Care", destination: CareView()) } }
            \(views("Care"))
            """)
        #expect(moves == ["entry root Home", "Home push Plant", "Plant push Care"])
    }

    @Test func aSharedSheetShowsOnlyTheCasesThatAScreenNames() throws {
        let moves = try pairs(
            """
            enum Sheet { case about, settings }
            struct HomeView: View {
                @State var sheet: Sheet?
                func showAbout() { sheet = .about }
                var body: some View {
                    Text("Home").sheet(item: $sheet) {
                        switch $0 {
                        case .about: AboutView()
                        default: SettingsView()
                        }
                    }
                }
            }
            \(views("About", "Settings"))
            """)
        #expect(moves == ["entry root Home", "Home sheet About"])
    }

    @Test func aViewThatOnlyPicksTheScreenOfItsTabIsNoScreen() throws {
        let moves = try pairs(
            """
            enum Place: CaseIterable {
                case beds, shed
                @ViewBuilder var screen: some View {
                    switch self {
                    case .beds: BedsView()
                    case .shed: ShedView()
                    }
                }
            }
            struct HomeView: View { var body: some View { TabView { ForEach(Place.allCases) { PlaceView(place: $0) } } } }
            struct PlaceView: View {
                let place: Place
                var body: some View { NavigationStack { place.screen } }
            }
            \(views("Beds", "Shed"))
            """)
        #expect(moves == ["entry root Home", "Home tab Beds", "Home tab Shed"])
    }

    @Test func aFirstViewThatOnlyPicksAmongOthersIsNoScreen() throws {
        let moves = try pairs(
            """
            struct ContentView: View {
                @AppStorage("known") var isKnown = false
                var body: some View { if isKnown { NavigationStack { HomeView() } } else { SignInView() } }
            }
            \(views("Home", "SignIn"))
            """, launching: "ContentView()")
        #expect(moves == ["entry root Home", "entry root SignIn"])
    }

    @Test func aRouterFromAPackageIsTakenAtItsWord() throws {
        let moves = try pairs(
            """
            enum Stop { case plant, care }
            struct HomeView: View {
                @Environment(PackageRouter.self) var router
                var body: some View {
                    Button("Plant") { router.navigateTo(.plant) }.navigationDestination(for: Stop.self) {
                        switch $0 {
                        case .plant: PlantView()
                        case .care: CareView()
                        }
                    }
                }
            }
            \(views("Plant", "Care"))
            """)
        #expect(moves == ["entry root Home", "Home push Plant"])
    }

    @Test func anInitializerThatTheAppAddsToALink() throws {
        let moves = try pairs(
            """
            extension NavigationLink {
                init(when flag: Binding<Bool>, @ViewBuilder page: () -> Destination) {
                    self.init(destination: page(), isActive: flag, label: { EmptyView() })
                }
            }
            struct HomeView: View {
                @State var isOpen = false
                var body: some View {
                    Button("Open") { isOpen = true }
                    NavigationLink(when: $isOpen) { PlantView() }
                }
            }
            \(views("Plant"))
            """)
        #expect(moves == ["entry root Home", "Home push Plant"])
    }

    @Test func aControllerThatIsNamedAsTheLibrarysThatItInheritsFrom() throws {
        let graph = try scan(
            """
            @main final class AppDelegate: UIResponder, UIApplicationDelegate {
                var window: UIWindow?
                func applicationDidBecomeActive(_ application: UIApplication) { window?.rootViewController = GameViewController() }
            }
            final class GameViewController: GameKit.GameViewController {}
            """)
        #expect(graph.moves == ["Screens: entry root Game"])
    }

    @Test func aCellThatPushesActsForTheScreenThatNamesIt() throws {
        let graph = try scan(
            """
            \(delegate(launching: "window?.rootViewController = UINavigationController(rootViewController: FeedViewController())"))
            final class FeedViewController: UITableViewController {
                override func viewDidLoad() { tableView.register(PostCell.self, forCellReuseIdentifier: "post") }
            }
            final class PostCell: UITableViewCell {
                @objc func avatarTapped() { stack?.pushViewController(MemberViewController(), animated: true) }
            }
            final class UnusedCell: UITableViewCell {
                @objc func tapped() { stack?.pushViewController(OtherViewController(), animated: true) }
            }
            var stack: UINavigationController?
            \(controllers("Member", "Other"))
            """)
        #expect(graph.ways() == ["Feed push Member"])
    }

    @Test func aGenericRowMayHoldAnyAction() throws {
        let graph = try scan(
            """
            \(delegate(launching: "window?.rootViewController = UINavigationController(rootViewController: MenuViewController())"))
            enum Action { case about, help }
            final class Row<Kind> { let action: Kind; init(action: Kind) { self.action = action } }
            final class MenuViewController: UITableViewController {
                override func viewDidLoad() { source.fill([Row(action: Action.about), Row(action: Action.help)]) }
                override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
                    switch (source.item(at: indexPath) as? Row<Action>)?.action {
                    case .about: navigationController?.pushViewController(AboutViewController(), animated: true)
                    case .help: navigationController?.pushViewController(HelpViewController(), animated: true)
                    case nil: break
                    }
                }
            }
            \(controllers("About", "Help"))
            """)
        #expect(graph.ways() == ["Menu push About", "Menu push Help"])
    }

    @Test func tabsAreMadeFromAnEnumeratedList() throws {
        let graph = try scan(
            """
            \(delegate(launching: """
                let tabs = UITabBarController()
                tabs.viewControllers = [FeedViewController(), InboxViewController()].enumerated().map { index, screen in
                    UINavigationController(rootViewController: screen)
                }
                window?.rootViewController = tabs
                """))
            \(controllers("Feed", "Inbox"))
            """)
        #expect(graph.transitions.count { $0.kind == .tab } == 2 && graph.unresolved.isEmpty)
    }
}
