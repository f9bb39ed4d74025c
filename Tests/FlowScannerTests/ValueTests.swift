import FlowGraph
import FlowScanner
import TestSupport
import Testing

/// Exact values must tell moves apart, and never rule out one that can happen.
struct ValueTests {
    private func home(_ members: String, _ rest: String = "") -> String {
        """
        \(delegate(launching: "window?.rootViewController = \(stack(of: "Home"))"))
        final class HomeViewController: UIViewController {
            func go(_ next: UIViewController) { show(next, sender: nil) }
            \(members)
        }
        \(controllers("A", "B"))
        \(rest)
        """
    }

    @Test(arguments: [17, 100])
    func eachRowOfALongListLeadsToItsOwnScreen(count: Int) throws {
        let names = (0..<count).map { "Row\($0)" }
        let graph = try scan(
            """
            \(app(launching: "NavigationStack { HomeView() }"))
            enum Row: String, CaseIterable { case \(names.joined(separator: ", ")) }
            struct HomeView: View {
                var body: some View {
                    List { ForEach(Row.allCases, id: \\.self) { row in NavigationLink(row.rawValue) { page(row) } } }
                }
                @ViewBuilder func page(_ row: Row) -> some View {
                    switch row {
                    \(names.map { "case .\($0): \($0)View()" }.joined(separator: "\n"))
                    }
                }
            }
            \(names.map { views($0) }.joined(separator: "\n"))
            """)
        #expect(graph.ways(\.control) == Set(names.map { "Home push \($0): \($0)" }))
        #expect(graph.unresolved.isEmpty)
    }

    @Test func aStructFromElsewhereIsNotTheOneThatWasMadeLast() throws {
        let source = home(
            """
            let start = Path(parts: [])
            override func viewDidLoad() { title = start.isImage ? "Image" : "Text" }
            func pick(_ path: Path) { go(path.isImage ? AViewController() : BViewController()) }
            """,
            """
            struct Path {
                let parts: [String]
                var isImage: Bool { parts.last == "png" }
            }
            """)
        #expect(try scan(source).ways() == ["Home push A", "Home push B"])
    }

    @Test func aPropertyThatOtherCodeCanWriteKeepsEveryBranchOpen() throws {
        let source = home(
            """
            var page = 0
            @objc func tap() { if page == 0 { go(AViewController()) } else { go(BViewController()) } }
            """)
        #expect(try scan(source).ways() == ["Home push A", "Home push B"])
    }

    @Test func anObserverSeesOnlyWhatWasJustWritten() throws {
        let source = home(
            """
            var sheet: UIViewController? {
                didSet {
                    log(self)
                    if let sheet { present(sheet, animated: true) }
                }
            }
            @objc func one() { sheet = AViewController() }
            @objc func two() { sheet = BViewController() }
            """)
        #expect(try scan(source).ways(\.trigger) == ["Home present A: one", "Home present B: two"])
    }

    @Test func anOverrideTakesACaseThatItsBaseKnowsOnlyAsAGenericParameter() throws {
        let source = home(
            """
            lazy var model = Model(open: { [weak self] in self?.go(AViewController()) })
            @objc func tap() { Store<Model.Action>.Port(store: model).send(.open) }
            """,
            """
            class Store<Action> {
                struct Port {
                    let store: Store
                    func send(_ action: Action) { store.handle(action) }
                }
                func handle(_ action: Action) {}
            }
            final class Model: Store<Model.Action> {
                enum Action { case open }
                let open: () -> Void
                init(open: @escaping () -> Void) { self.open = open }
                override func handle(_ action: Model.Action) { open() }
            }
            """)
        #expect(try scan(source).ways(\.trigger).map { $0.prefix(11) } == ["Home push A"])
    }

    @Test func whatTheMachineLacksIsRankedByTheCallsThatItReached() throws {
        let source = home(
            """
            @objc func one() { if "a".unicodeScalars.isEmpty { go(AViewController()) } }
            @objc func two() { guard 7.nonzeroBitCount == 3 else { return }
                present(AViewController(), animated: true)
                present(BViewController(), animated: true)
            }
            @objc func three() { print("a".utf16) }
            """)
        let folder = try TemporaryFolder(["App.swift": source])
        let lacks = try withExtendedLifetime(folder) { try SourceScanner().scan(directory: folder.path).lacks }
        #expect(
            lacks.map(\.message) == [
                "the scan has no model of Int.nonzeroBitCount, which reached 2 navigation calls",
                "the scan has no model of String.unicodeScalars, which reached 1 navigation call",
            ])
        let lines = source.split(separator: "\n", omittingEmptySubsequences: false)
        #expect(lacks.compactMap(\.source).map { lines[$0.line - 1].contains(/nonzero|unicode/) } == [true, true])
    }
}
