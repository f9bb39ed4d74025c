import FlowGraph
import FlowScanner
import Testing

/// The rarer ways in which an app is started or opened.
struct EntryTests {
    @Test func anAppIntentIsAnEntryWithItsTitle() throws {
        let graph = try scan(
            """
            \(app())
            final class Router: ObservableObject {
                static let shared = Router()
                @Published var isPaying = false
            }
            struct HomeView: View {
                @ObservedObject var router = Router.shared
                var body: some View { Text("Home").sheet(isPresented: $router.isPaying) { CartView() } }
            }
            struct Shortcut: AppIntent {
                static let title: LocalizedStringResource = "Open Cart"
                func perform() async throws -> some IntentResult {
                    Router.shared.isPaying = true
                    return .result()
                }
            }
            \(views("Cart"))
            """)
        #expect(graph.transitions.filter { $0.kind == .present }.map(\.trigger) == ["intent Open Cart"])
    }

    @Test func aHostingSceneDelegateShowsItsRootScene() throws {
        let graph = try scan(
            """
            \(delegate(launching: ""))
            final class Host: NSObject, UIHostingSceneDelegate {
                static var rootScene: some Scene { WindowGroup(id: "main") { HomeView() } }
            }
            \(views("Home"))
            """)
        #expect(graph.moves == ["Screens: entry root Home"] && graph.coverage?.screens.placed == 1)
    }

    @Test func aLaunchInObjectiveCStartsWhatItMakes() throws {
        let launch = """
            - (BOOL)application:(UIApplication *)app didFinishLaunchingWithOptions:(NSDictionary *)options {
                // [[HelpViewController alloc] init];
                self.window.rootViewController = [[HomeViewController alloc] init];
                return YES;
            }
            - (void)later { [[HelpViewController alloc] init]; }
            """
        let graph = try scan(controllers("Home", "Help"), beside: ["AppDelegate.m": launch])
        #expect(graph.moves == ["Screens: entry root Home"] && graph.coverage?.screens.placed == 1)
    }
}
