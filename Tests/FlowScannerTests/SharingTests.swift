import FlowAnalysis
import FlowGraph
import FlowSupport
import Testing

@testable import FlowScanner

/// A view that many screens have, and a route that many send, are worked out once. Each screen still has its own moves.
struct SharingTests {
    /// An app with the tabs One and Two, which must be the same where nothing is shared.
    private func graph(one: String, two: String, _ declarations: String, members: String = "") throws -> Graph {
        func tab(_ name: String, _ content: String) -> String {
            """
            struct \(name)View: View {
                @State var isOpen = false
                \(members)
                var body: some View { List { Text("\(name)"); \(content) }.navigationTitle("\(name)") }
            }
            """
        }
        let source = """
            \(app(launching: "TabView { NavigationStack { OneView() }; NavigationStack { TwoView() } }"))
            \(tab("One", one))
            \(tab("Two", two))
            \(declarations)
            \(views("Detail", "Other"))
            """
        var thorough = ScanOptions()
        thorough.takesShortcuts = false
        let graph = try scan(source)
        let unshared = try scan(source, options: thorough)
        #expect(graph.screens == unshared.screens && graph.transitions == unshared.transitions)
        return graph
    }

    private func taps(in graph: Graph) -> Set<String> { graph.ways(\.control).filter { !$0.contains(" tab ") } }

    private let link = #"struct Opener: View { var body: some View { NavigationLink("Open") { DetailView() } } }"#

    @Test func aPartLeadsOnFromEachScreenThatHasIt() throws {
        let graph = try graph(one: "Opener()", two: "Opener()", link)
        #expect(taps(in: graph) == ["One push Detail: Open", "Two push Detail: Open"])
    }

    @Test func aScreenThatHasOneOfTwoPartsHasWhatBothContain() throws {
        let parts = """
            \(link)
            struct Upper: View { var body: some View { HStack { Text("a"); Inner() } } }
            struct Lower: View { var body: some View { HStack { Text("b"); Inner() } } }
            struct Inner: View { var body: some View { HStack { Text("c"); Opener() } } }
            """
        for only in ["Upper()", "Lower()"] {
            let graph = try graph(one: "Upper(); Lower()", two: only, parts)
            #expect(taps(in: graph) == ["One push Detail: Open", "Two push Detail: Open"])
        }
    }

    @Test func aPartsOwnSheet() throws {
        let part = """
            struct Part: View {
                @State var isOn = false
                var body: some View { Button("Open") { isOn = true }.sheet(isPresented: $isOn) { DetailView() } }
            }
            """
        #expect(
            try taps(in: graph(one: "Part()", two: "Part()", part)) == [
                "One present Detail: Open", "Two present Detail: Open",
            ])
    }

    @Test(arguments: [
        ("Part(isOn: $isOpen)", #"@Binding var isOn: Bool; var body: some View { Button("Open") { isOn = true } }"#),
        ("Part { isOpen = true }", #"let run: () -> Void; var body: some View { Button("Open") { run() } }"#),
    ])
    func aPartThatIsGivenItsScreensStateIsEachScreensOwn(use: String, members: String) throws {
        let graph = try graph(
            one: "\(use).sheet(isPresented: $isOpen) { DetailView() }",
            two: "\(use).sheet(isPresented: $isOpen) { OtherView() }", "struct Part: View { \(members) }")
        #expect(taps(in: graph) == ["One present Detail: Open", "Two present Other: Open"])
    }

    @Test func aPartThatTakesItsScreensModelFromTheEnvironmentIsEachScreensOwn() throws {
        let graph = try graph(
            one: "Part().environmentObject(model).sheet(isPresented: $model.isOn) { DetailView() }",
            two: "Part().environmentObject(model).sheet(isPresented: $model.isOn) { OtherView() }",
            """
            final class Flags: ObservableObject { @Published var isOn = false; init(id: Int) {} }
            struct Part: View {
                @EnvironmentObject var flags: Flags
                var body: some View { Button("Open") { flags.isOn = true } }
            }
            """, members: "@StateObject var model = Flags(id: 1)")
        #expect(taps(in: graph) == ["One present Detail: Open", "Two present Other: Open"])
    }

    @Test func aPartKeepsTheTextThatEachScreenGivesIt() throws {
        let graph = try graph(
            one: "Part(words: Words.first)", two: "Part(words: Words.second)",
            """
            enum Words { static var first: String { "First" }; static var second: String { "Second" } }
            struct Part: View { let words: String; var body: some View { NavigationLink(words) { DetailView() } } }
            """)
        #expect(taps(in: graph) == ["One push Detail: First", "Two push Detail: Second"])
    }

    @Test func theWayToAPartIsEachScreensOwn() throws {
        let graph = try graph(one: #"Menu("More") { Opener() }"#, two: "Opener()", link)
        let lengths = graph.ways { String($0.touches?.count ?? 1) }
        #expect(lengths.isSuperset(of: ["One push Detail: 2", "Two push Detail: 1"]))
    }

    @Test func oneRouteFromTwoScreensAndTwoThatDifferInTheirPayload() throws {
        let source = """
            enum Kind { case detail, other }
            enum Route: Hashable { case second, page(Kind) }
            \(app())
            struct HomeView: View {
                var body: some View {
                    NavigationStack {
                        List {
                            NavigationLink("Second", value: Route.second)
                            NavigationLink("Here", value: Route.page(.detail))
                        }
                        .navigationTitle("Home")
                        .navigationDestination(for: Route.self) { route in
                            switch route {
                            case .second: SecondView()
                            case .page(.detail): DetailView()
                            case .page(.other): OtherView()
                            }
                        }
                    }
                }
            }
            struct SecondView: View {
                var body: some View {
                    List {
                        NavigationLink("There", value: Route.page(.detail))
                        NavigationLink("Else", value: Route.page(.other))
                    }
                }
            }
            \(views("Detail", "Other"))
            """
        #expect(
            try taps(in: scan(source)) == [
                "Home push Second: Second", "Home push Detail: Here", "Second push Detail: There",
                "Second push Other: Else",
            ])
    }

    /// How many objects of a type a run of the app makes.
    private func count(of type: String, in source: String) throws -> Int {
        let (app, _) = try scannedApp(["App.swift": source])
        let index = SymbolIndex(
            files: app.files, resources: app.resources, objectiveCClasses: [], vocabularies: Libraries.vocabularies,
            appName: nil, launchNames: [])
        return Workers.withLargeStack {
            let simulation = Simulation(index: index, options: ScanOptions())
            AppExplorer(simulation: simulation).run(launching: index.launchTypes(among: index.apps))
            return simulation.machine.instances.count { $0.type.name == type }
        }
    }

    @Test(arguments: ["Opener()", #"NavigationLink("Open", value: Route.detail)"#])
    func moreScreensThatShareAWayMakeItsViewNoMoreOften(content: String) throws {
        let counts = try [2, 6].map { number in
            let names = (1...number).map { "Page\($0)View" }
            let pages = names.map { "struct \($0): View { var body: some View { List { Text(\"a\"); \(content) } } }" }
            let source = """
                enum Route: Hashable { case detail }
                \(app())
                struct HomeView: View {
                    var body: some View {
                        NavigationStack {
                            List { \(names.map { "NavigationLink(\"Go\") { \($0)() }" }.joined(separator: "; ")) }
                                .navigationDestination(for: Route.self) { _ in DetailView() }
                        }
                    }
                }
                \(pages.joined(separator: "\n"))
                \(link)
                \(views("Detail"))
                """
            return try count(of: "DetailView", in: source)
        }
        #expect(counts[0] > 0 && counts[1] == counts[0])
    }
}
