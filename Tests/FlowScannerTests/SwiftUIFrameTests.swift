import FlowGraph
import FlowScanner
import Testing

/// The views of an app with no coordinator that hold or pick its screens.
struct SwiftUIFrameTests {
    @Test func aSidebarsSelectionPicksTheDetail() throws {
        let graph = try scan(
            """
            \(app(launching: "MainView()"))
            enum Panel { case inbox, sent }
            struct MainView: View {
                @State var panel: Panel? = .inbox
                var body: some View { NavigationSplitView { SidebarView(panel: $panel) } detail: { Column(panel: $panel) } }
            }
            struct SidebarView: View {
                @Binding var panel: Panel?
                var body: some View { List(selection: $panel) { NavigationLink("Inbox", value: Panel.inbox); Text("Sent").tag(Panel.sent) } }
            }
            struct Column: View {
                @Binding var panel: Panel?
                var body: some View { switch panel ?? .inbox { case .inbox: InboxView(); case .sent: SentView() } }
            }
            \(views("Inbox", "Sent"))
            """)
        #expect(graph.ways(\.control) == ["Sidebar detail Inbox: Inbox", "Sidebar detail Sent: Sent"])
        #expect(
            graph.moves.filter { $0.contains("entry") }.sorted() == [
                "Screens: entry detail Inbox", "Screens: entry root Sidebar",
            ])
    }

    @Test func aModifierOfTheAppsRunsOnceForAllViewsOfASwitch() throws {
        let pages = (0..<40).map { "Page\($0)" }
        let graph = try scan(
            """
            \(app())
            enum Route { case \(pages.map { $0.lowercased() }.joined(separator: ", ")) }
            struct HomeView: View {
                @State var path: [Route] = []
                var body: some View {
                    NavigationStack(path: $path) {
                        Text("Home").navigationDestination(for: Route.self) { page(for: $0).closable() }
                    }
                }
                @ViewBuilder func page(for route: Route) -> some View {
                    switch route {
                    \(pages.map { "case .\($0.lowercased()): \($0)View()" }.joined(separator: "\n"))
                    }
                }
            }
            struct Closable: ViewModifier {
                @Environment(\\.dismiss) var dismiss
                func body(content: Content) -> some View { content.onTapGesture { dismiss() } }
            }
            extension View { func closable() -> some View { modifier(Closable()) } }
            \(pages.map { views($0) }.joined(separator: "\n"))
            """)
        #expect(graph.unresolved == [])
        #expect(Set(graph.screens.map(\.name)).isSuperset(of: pages))
        #expect(graph.transitions.count { $0.kind == .dismiss } == pages.count)
    }

    @Test func signingInSwitchesTheRoot() throws {
        let graph = try scan(
            """
            \(app(launching: "RootView()"))
            @Observable final class Session { var isSignedIn = false; func signIn() { isSignedIn = true } }
            struct RootView: View {
                @State var session = Session()
                var body: some View { Group { if session.isSignedIn { HomeView() } else { LoginView() } }.environment(session) }
            }
            struct LoginView: View {
                @Environment(Session.self) var session
                var body: some View { Button("Sign in") { session.signIn() } }
            }
            \(views("Home"))
            """)
        #expect(graph.ways(\.control) == ["Login root Home: Sign in"])
    }

    @Test func eachTabsRouterServesTheScreensInIt() throws {
        let graph = try scan(
            """
            \(app(launching: "TabView { Stack { HomeView() }; Stack { SearchView() } }"))
            enum Sheet { case compose, filters }
            @Observable final class Paths { var sheet: Sheet? }
            struct Stack<Content: View>: View {
                @State var paths = Paths()
                @ViewBuilder let content: () -> Content
                var body: some View {
                    NavigationStack { content() }.environment(paths).sheet(item: $paths.sheet) {
                        switch $0 { case .compose: ComposeView(); case .filters: FiltersView() }
                    }
                }
            }
            struct HomeView: View {
                @Environment(Paths.self) var paths
                var body: some View { Button("Write") { paths.sheet = .compose } }
            }
            struct SearchView: View {
                @Environment(Paths.self) var paths
                var body: some View { Button("Filter") { paths.sheet = .filters } }
            }
            \(views("Compose", "Filters"))
            """)
        #expect(
            graph.ways().filter { !$0.contains("tab") }.sorted() == ["Home present Compose", "Search present Filters"])
    }

    @Test(arguments: [
        "StoreProvider(store: store) { HomeView() }", "Toasts { HomeView() }", "StackView()",
    ])
    func aWrapperGivesWayToWhatItWraps(first: String) throws {
        let graph = try scan(
            """
            \(app(launching: first))
            struct Toasts<Content: View>: View {
                @ViewBuilder let content: Content
                var body: some View { ZStack { content; Text("Saved") } }
            }
            struct StackView: View { var body: some View { NavigationStack { HomeView() } } }
            struct HomeView: View { var body: some View { Text("Home").navigationTitle("Home") } }
            """)
        #expect(graph.screens.map(\.name) == ["Home"])
    }

    @Test func aRepresentableGivesWayToTheAppsController() throws {
        let graph = try scan(
            """
            \(app())
            struct HomeView: View { var body: some View { NavigationLink("Edit") { Bridge() } } }
            struct Bridge: UIViewControllerRepresentable {
                func makeUIViewController(context: Context) -> EditViewController { EditViewController() }
            }
            final class EditViewController: UIViewController { @objc func tap() { present(HelpViewController(), animated: true) } }
            \(controllers("Help"))
            """)
        #expect(graph.ways() == ["Home push Edit", "Edit present Help"])
    }

    @Test func theAppsOwnLinkViewToolbarAndInspector() throws {
        let graph = try scan(
            """
            \(app())
            struct Card<Content: View>: View { @ViewBuilder let content: () -> Content; var body: some View { VStack { content() } } }
            struct Row<Target: View>: View {
                let title: String
                let target: Target
                var body: some View { Card { NavigationLink(title, destination: target) } }
            }
            struct Tools: ToolbarContent {
                @Binding var isOpen: Bool
                var body: some ToolbarContent { ToolbarItem { Button("Info") { isOpen = true } } }
            }
            struct HomeView: View {
                @State var isOpen = false
                var body: some View {
                    List { Row(title: "1", target: AView()); Row(title: "2", target: BView()); Row(title: "3", target: CView()) }
                        .toolbar { Tools(isOpen: $isOpen) }.inspector(isPresented: $isOpen) { InfoView() }
                }
            }
            \(views("A", "B", "C", "Info"))
            """)
        #expect(
            graph.ways(\.control) == ["Home push A: 1", "Home push B: 2", "Home push C: 3", "Home detail Info: Info"])
    }

    @Test func anObjectThatOnlyMakesAViewIsNoCoordinator() throws {
        let graph = try scan(
            """
            \(app())
            final class NewsCoordinator { func makeView() -> some View { NewsView() } }
            struct HomeView: View {
                let news = NewsCoordinator()
                @State var isOpen = false
                var body: some View { Button("News") { isOpen = true }.sheet(isPresented: $isOpen) { news.makeView() } }
            }
            \(views("News"))
            """)
        #expect(graph.coordinators.allSatisfy { $0.implied })
        #expect(graph.ways() == ["Home present News"])
    }

    @Test func launchNamesTheScreenToStartFrom() throws {
        var options = ScanOptions()
        options.launch = ["DemoView"]
        let graph = try scan(
            """
            \(app())
            struct DemoView: View { var body: some View { NavigationLink("Help") { HelpView() } } }
            \(views("Home", "Help"))
            """, options: options)
        #expect(graph.moves == ["Screens: entry root Demo", "Screens: Demo push Help via view"])
    }

    @Test func aViewThatOnlyAsksARouteForItsViewIsNoScreen() throws {
        let graph = try scan(
            """
            \(app())
            enum Page {
                case profile, settings, notice
                @ViewBuilder func view() -> some View {
                    switch self { case .profile: ProfileView(); case .settings: SettingsView(); case .notice: Text("Soon") }
                }
            }
            final class Entry: Hashable { var page: Page; init(page: Page) { self.page = page } }
            struct EntryView: View { let entry: Entry; var body: some View { entry.page.view() } }
            struct HomeView: View {
                @State var path: [Entry] = []
                var body: some View {
                    NavigationStack(path: $path) {
                        List {
                            Button("Me") { path.append(Entry(page: .profile)) }
                            Button("Options") { path.append(Entry(page: .settings)) }
                        }.navigationDestination(for: Entry.self) { EntryView(entry: $0) }
                    }
                }
            }
            \(views("Profile", "Settings"))
            """)
        #expect(graph.ways(\.control) == ["Home push Profile: Me", "Home push Settings: Options"])
    }

    @Test(arguments: [
        ("NavigationView { LoginView() }", "NavigationView { HomeView() }", ["Home", "Login"]),
        ("LoginView()", "HomeView()", ["Root"]),
    ])
    func aFirstViewWithContentOfItsOwnPicksScreensOnlyIfTheyBringStacks(one: String, two: String, screens: [String])
        throws
    {
        let graph = try scan(
            """
            \(app(launching: "RootView()"))
            struct RootView: View {
                @AppStorage("step") var step = 0
                var body: some View { if step == 0 { \(one) } else if step == 1 { \(two) } else { List { Text("Log") } } }
            }
            \(views("Login", "Home"))
            """)
        #expect(graph.screens.map(\.name).sorted() == screens)
    }

    @Test func titledViewsThatWereTakenForPartsCountAsMissing() throws {
        let graph = try scan(
            """
            \(app())
            struct HomeView: View {
                @AppStorage("step") var step = 0
                var body: some View { VStack { Text("Step"); switch step { case 0: NameView(); default: EmptyView() } } }
            }
            struct NameView: View { var body: some View { Text("Name").navigationTitle("Name") } }
            """)
        #expect(graph.unplaced?.map(\.type) == ["NameView"])
    }

    @Test(arguments: [("_page = .init(wrappedValue: .profile)", ["Home", "Profile"]), ("", ["Home"])])
    func aRouteThatIsNotKnownShowsNoGuess(setUp: String, screens: [String]) throws {
        let graph = try scan(
            """
            \(app())
            enum Page {
                case profile, settings
                @ViewBuilder func view() -> some View { switch self { case .profile: ProfileView(); case .settings: SettingsView() } }
            }
            struct PageView: View { @State var page: Page; init() { \(setUp) }; var body: some View { page.view() } }
            struct HomeView: View {
                @State var isShown = false
                var body: some View { Button("Open") { isShown = true }.sheet(isPresented: $isShown) { PageView() } }
            }
            \(views("Profile", "Settings"))
            """)
        #expect(graph.screens.map(\.name).sorted() == screens)
        #expect(graph.unresolved.isEmpty == (screens.count == 2))
    }
}
