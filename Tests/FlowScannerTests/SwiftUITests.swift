import FlowGraph
import FlowScanner
import Testing

/// Paths, links, sheets and tabs.
struct SwiftUITests {
    @Test func aPathAndAPageEnum() throws {
        let graph = try scan(
            """
            enum Page: Hashable { case item, reviews }
            final class ShopCoordinator: ObservableObject {
                @Published var path = NavigationPath()
                @Published var cover: Page?
                func push(_ page: Page) { path.append(page) }
                func home() { path.removeLast(path.count) }
                @ViewBuilder func build(_ page: Page) -> some View {
                    switch page {
                    case .item: ItemView()
                    case .reviews: ReviewsView()
                    }
                }
            }
            struct ShopRoot: View {
                @StateObject var coordinator = ShopCoordinator()
                var body: some View {
                    NavigationStack(path: $coordinator.path) {
                        HomeView().navigationDestination(for: Page.self) { coordinator.build($0) }
                    }
                    .fullScreenCover(item: $coordinator.cover, content: coordinator.build)
                    .environmentObject(coordinator)
                }
            }
            struct HomeView: View {
                @EnvironmentObject var coordinator: ShopCoordinator
                var body: some View { List { Row() } }
            }
            struct Row: View {
                @EnvironmentObject var coordinator: ShopCoordinator
                var body: some View { Button("Open") { coordinator.push(.item) } }
            }
            struct ItemView: View {
                @EnvironmentObject var coordinator: ShopCoordinator
                var body: some View {
                    Button("Reviews") { coordinator.cover = .reviews }
                    Button("Home", action: coordinator.home)
                }
            }
            \(views("Reviews"))
            """)
        #expect(
            graph.moves == [
                "Shop: entry root Home", "Shop: Home push Item on item", "Shop: Item fullScreen Reviews on reviews",
                "Shop: Item popToRoot on home",
            ])
    }

    @Test func aModalAndALinkThatTheViewOwns() throws {
        let graph = try scan(
            """
            @Observable final class ShopCoordinator { func start() -> some View { HomeView() } }
            struct HomeView: View {
                @State private var isFiltering = false
                var body: some View {
                    List {
                        Button("Filter") { isFiltering = true }
                        NavigationLink("About") { AboutView() }
                    }
                    .sheet(isPresented: $isFiltering) { FilterView() }
                }
            }
            struct FilterView: View {
                @Environment(\\.dismiss) var dismiss
                var body: some View { Button("Done") { dismiss() } }
            }
            \(views("About"))
            """)
        #expect(
            graph.moves == [
                "Shop: entry root Home", "Shop: Home sheet Filter on Filter via view", "Shop: Home push About via view",
                "Shop: Filter dismiss on Done",
            ])
    }

    @Test func tabsOfChildrenAndARootThatFollowsState() throws {
        let graph = try scan(
            """
            final class AppCoordinator: ObservableObject {
                @Published var isSignedIn = false
                let feed = FeedCoordinator()
                func signIn() { isSignedIn = true }
            }
            struct AppCoordinatorView: View {
                @ObservedObject var coordinator: AppCoordinator
                var body: some View {
                    if coordinator.isSignedIn {
                        TabView {
                            FeedCoordinatorView(coordinator: coordinator.feed)
                            SettingsView()
                        }
                    } else {
                        LoginView(onDone: coordinator.signIn)
                    }
                }
            }
            struct LoginView: View {
                let onDone: () -> Void
                var body: some View { Button("Go", action: onDone) }
            }
            final class FeedCoordinator: ObservableObject {}
            struct FeedCoordinatorView: View {
                let coordinator: FeedCoordinator
                var body: some View { NavigationStack { FeedView() } }
            }
            \(views("Settings", "Feed"))
            """)
        #expect(
            graph.moves == [
                "App: entry root Login", "App: entry root Tabs", "App: Login root Tabs on onDone",
                "App: Tabs tab [Feed]", "App: Tabs tab Settings", "Feed: entry root Feed",
            ])
    }

    @Test func aRouteEnumThatIsAViewAndAConstantBinding() throws {
        let graph = try scan(
            """
            enum Destination: View {
                case item, help
                var body: some View {
                    switch self {
                    case .item: ItemView()
                    case .help: HelpView()
                    }
                }
            }
            struct ShopCoordinator: View {
                @State var path: [Destination] = []
                @State var sheet: Destination?
                var body: some View {
                    NavigationStack(path: $path) {
                        HomeView(onItem: { path.append(.item) }, onHelp: { sheet = .help })
                            .navigationDestination(for: Destination.self) { $0 }
                    }
                    .sheet(isPresented: .constant(sheet != nil)) { sheet }
                }
            }
            struct HomeView: View {
                let onItem: () -> Void
                let onHelp: () -> Void
                var body: some View { Button("Item") { onItem() }.onLongPressGesture { onHelp() } }
            }
            \(views("Item", "Help"))
            """)
        #expect(
            graph.moves == ["Shop: entry root Home", "Shop: Home push Item on item", "Shop: Home sheet Help on help"])
    }

    @Test func aViewThatContainsItselfEnds() throws {
        let graph = try scan(
            """
            struct TreeCoordinatorView: View {
                let coordinator: TreeCoordinator
                var body: some View {
                    VStack { TreeCoordinatorView(coordinator: coordinator); TreeCoordinatorView(coordinator: coordinator); LeafView() }
                }
            }
            final class TreeCoordinator: ObservableObject {}
            \(views("Leaf"))
            """)
        #expect(graph.screens.map(\.type) == ["TreeCoordinatorView"])
    }

    @Test func clearAnchorsHostingWrappersAndALibrarysSheet() throws {
        let graph = try scan(
            """
            final class ShopCoordinator: ObservableObject {
                @Published var showsHelp = false
                @Published var showsFilter = false
            }
            struct ShopCoordinatorView: View {
                @ObservedObject var coordinator: ShopCoordinator
                var body: some View {
                    ZStack {
                        HomeView(coordinator: coordinator)
                        Anchor().sheet(isPresented: $coordinator.showsHelp) { Undismissable(view: HelpView()) }
                        Anchor().bottomSheet(isPresented: $coordinator.showsFilter) { FilterView() }
                    }
                }
            }
            struct Anchor: View { var body: some View { Color.clear.frame(height: 0) } }
            struct Undismissable<Content: View>: UIViewControllerRepresentable {
                let view: Content
                func makeUIViewController(context: Context) -> UIHostingController<Content> { .init(rootView: view) }
            }
            struct HomeView: View {
                let coordinator: ShopCoordinator
                var body: some View {
                    Button("Help") { coordinator.showsHelp = true }
                    Button("Filter") { coordinator.showsFilter = true }
                }
            }
            \(views("Help", "Filter"))
            """)
        #expect(
            graph.moves == [
                "Shop: entry root Home", "Shop: Home sheet Help on Help", "Shop: Home sheet Filter on Filter",
            ])
    }
}
