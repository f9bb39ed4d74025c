import FlowGraph
import FlowScanner
import Testing

/// A value that is not known must not be taken to open every screen that it could.
struct BlindRouteTests {
    private static let names = (1...9).map { "Page\($0)" }

    private func routed(_ home: String) throws -> Graph {
        try scan(
            """
            \(delegate(launching: "window?.rootViewController = HomeViewController()"))
            enum Place { case \(Self.names.map { $0.lowercased() }.joined(separator: ", ")) }
            final class Usher {
                static let shared = Usher()
                let stack = UINavigationController()
                func open(_ place: Place) {
                    switch place {
                    \(Self.names.map { "case .\($0.lowercased()): stack.pushViewController(\($0)ViewController(), animated: true)" }.joined(separator: "\n"))
                    }
                }
            }
            final class HomeViewController: UITableViewController {
                @IBAction func menu() { present(MenuViewController(), animated: true) }
                \(home)
            }
            final class MenuViewController: UIViewController {
                \(Self.names.map { "@IBAction func to\($0)() { Usher.shared.open(.\($0.lowercased())) }" }.joined(separator: "\n"))
            }
            \(Self.names.map { controllers($0) }.joined(separator: "\n"))
            """)
    }

    @Test func aTapThatSendsAnUnknownRouteIsUnresolved() throws {
        let graph = try routed("@IBAction func resume() { Usher.shared.open(Archive.lastPlace()) }")
        #expect(graph.ways() == Set(["Home present Menu"] + Self.names.map { "Menu push \($0)" }))
        #expect(graph.unresolved.map(\.message) == ["cannot tell which route is sent here"])
    }

    @Test func aRowStandsForAllThatItsListOpens() throws {
        let graph = try routed(
            """
            override func tableView(_ table: UITableView, didSelectRowAt path: IndexPath) {
                Usher.shared.open(Archive.place(at: path))
            }
            """)
        #expect(graph.ways().isSuperset(of: Self.names.map { "Home push \($0)" }))
    }

    @Test func aRouteThatWaitsForALinkIsNotThereForATap() throws {
        let graph = try scan(
            """
            \(delegate(launching: "let main = MainCoordinator(); main.start(); window?.rootViewController = main.nav"))
            enum Place { case cart, help }
            \(mainCoordinator)
                var pending: Place?
                func start() {
                    let login = LoginViewController()
                    login.onDone = { self.enter() }
                    nav.viewControllers = [login]
                }
                func enter() {
                    nav.pushViewController(HomeViewController(), animated: true)
                    if pending == .cart { nav.pushViewController(CartViewController(), animated: true) }
                }
            }
            final class LoginViewController: UIViewController {
                var onDone: (() -> Void)?
                @IBAction func done() { onDone?() }
            }
            \(controllers("Home", "Cart"))
            """)
        #expect(graph.ways() == ["Login push Home"])
    }

    /// One tap sends forty routes: to one destination, whose closure meets the limit, or to two, whose frame does.
    @Test(arguments: [(40, "one event calls a function over"), (20, "one event sends too many routes")])
    func aRoutePastALimitIsReportedAndItsFrameIsNoScreen(pushed: Int, report: String) throws {
        let sends = (1...40).map { "case \($0): " + ($0 <= pushed ? "path.append(.c\($0))" : "sheet = .c\($0)") }
        let graph = try scan(
            """
            enum Place: Hashable {
                case \((1...40).map { "c\($0)" }.joined(separator: ", "))
                @ViewBuilder func view() -> some View {
                    switch self { case .c1: DetailView(); default: OtherView() }
                }
            }
            \(app())
            struct FrameView: View { let place: Place; var body: some View { place.view() } }
            struct HomeView: View {
                @State var path: [Place] = []
                @State var sheet: Place?
                var body: some View {
                    NavigationStack(path: $path) {
                        Button("Go") {
                            switch fetched() {
                            \(sends.joined(separator: "\n"))
                            }
                        }
                        .navigationDestination(for: Place.self) { FrameView(place: $0) }
                        .sheet(item: $sheet) { FrameView(place: $0) }
                    }
                }
            }
            \(views("Detail", "Other"))
            """)
        #expect(graph.screens.map(\.name).sorted() == ["Detail", "Home", "Other"])
        #expect(graph.unresolved.contains { $0.message.contains(report) })
    }

    @Test func aCaseKeepsItsWayThroughAPublisherOfPublishers() throws {
        let graph = try routed(
            """
            let places = PassthroughSubject<AnyPublisher<Place, Error>, Never>()
            override func viewDidLoad() { places.flatMap { $0.quietly() }.sink { Usher.shared.open($0) } }
            @IBAction func go() { places.send(Just(.page2).setFailureType(to: Error.self).eraseToAnyPublisher()) }
            }
            extension Publisher {
                func quietly() -> AnyPublisher<Output, Never> { self.catch { _ in Empty() }.eraseToAnyPublisher() }
            """)
        #expect(graph.ways().filter { $0.hasPrefix("Home push") } == ["Home push Page2"])
    }
}
