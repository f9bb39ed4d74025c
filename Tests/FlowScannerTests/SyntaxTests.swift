import FlowGraph
import Testing

@testable import FlowScanner

/// Operators, `#if` and the rarer spellings of valid Swift.
struct SyntaxTests {
    private func shown(by body: String) throws -> [String] {
        let source = """
            \(mainCoordinator)
                func start() {
                    show(HomeViewController())
            \(body)
                }
                func show(_ screen: UIViewController) { nav.pushViewController(screen, animated: true) }
            }
            \(controllers("Home", "A", "B"))
            """
        return try scan(source).screens.map(\.name).filter { $0 != "Home" }
    }

    @Test func aSpaceBeforeAnAttributesArgumentsIsNoError() throws {
        let graph = try scan(
            """
            \(app())
            struct HomeView: View { var body: some View { NavigationLink("Help") { HelpView() } } }
            struct HelpView: View {
                @Environment (\\.dismiss) private var close
                var body: some View { Button("Done") { close() } }
            }
            """)
        #expect(graph.transitions.filter { !$0.kind.isForward }.map(\.control) == ["Done"])
    }

    @Test func aNoBreakSpaceIsASpace() throws {
        let source = """
            \(app())
            struct HomeView: View { var body: some View { NavigationLink("Voilà") { VoilàView() } } }
            \(views("Voilà"))
            """
        let clean = try scan(source)
        #expect(clean.screens.map(\.name) == ["Home", "Voilà"])
        #expect(try scan(source.replacing(" ", with: "\u{A0}")).moves == clean.moves)
    }

    @Test(arguments: [
        ("os(iOS)", ["A"]), ("os(macOS)", ["B"]), ("os(tvOS) || os(watchOS)", ["B"]), ("!(os(macOS))", ["A"]),
        ("canImport(UIKit)", ["A"]), ("canImport(AppKit) && DEBUG", ["B"]), ("targetEnvironment(macCatalyst)", ["B"]),
        ("swift(>=5.5)", ["A"]), ("DEBUG", ["A", "B"]), ("BETA && !DEBUG", ["A", "B"]), ("DEBUG || os(iOS)", ["A"]),
        ("os(anyAppleOS)", ["A"]), ("!os(anyAppleOS)", ["B"]), ("os(anyAppleOS) && !os(iOS)", ["B"]),
        ("canImport(Firebase)", ["A", "B"]), ("A && B && C && D && E && F && G && H", ["A", "B"]),
    ])
    func aClauseCountsIfSomeBuildForIOSCompilesIt(condition: String, screens: [String]) throws {
        let body = "#if \(condition)\nshow(AViewController())\n#else\nshow(BViewController())\n#endif"
        #expect(try shown(by: body) == screens)
    }

    @Test(arguments: [
        "if false && x || true { show(AViewController()) } else { show(BViewController()) }",
        "if x < 1 && false { show(BViewController()) } else { show(AViewController()) }",
        "show(true || x <*> y ? AViewController() : BViewController())",
        "var next: UIViewController\nnext = nil ?? AViewController() as UIViewController\nshow(next)",
        "let next = AViewController()\nunsafe show(consume next)", "let next = AViewController()\nshow(copy next)",
    ])
    func operatorsBindAsInSwift(body: String) throws {
        #expect(try shown(by: body) == ["A"])
    }

    @Test(arguments: ["iCloud", "Übersicht", "設定", "_Debug"])
    func aTypeMayHaveAnyName(name: String) throws {
        #expect(try scan(coordinator(name)).screens.map(\.type) == ["\(name)ViewController"])
    }

    @Test(arguments: [
        #"let a = /[{"]+/"#, ##"let a = #/ { " /#"##, ##"let a = #"{ " \("#"##, #"let a = "\(f("{")) {""#,
        "/* /* } */ { */", "let a = \"\"\"\n{ \" \\(f(\"}\"))\n\"\"\"", "let a = b / c; let d = { e / f }",
        "let a = f(/A.b, g { /A.c })",
    ])
    func bracesInLiteralsAndCommentsHideNoType(code: String) {
        let words = WordIndex(Array("struct A {\n\(code)\nstruct B {}\n}\n  struct C {}".utf8))
        #expect(words.headings.map(\.qualifiedName) == ["A", "A.B", "C"] && !words.isIrregular)
    }

    @Test func aMoveInsideAnOperatorKeepsItsLine() throws {
        let source = """
            \(mainCoordinator)
                func start() {
                    _ = isReady &&
                        (isNew ?
                            nav.pushViewController(HomeViewController(), animated: true) : ())
                }
            }
            \(controllers("Home"))
            """
        #expect(try scan(source).transitions.map(\.source?.line) == [6])
    }

    @Test func modifiersInsideIfAreApplied() throws {
        let source = """
            final class MainCoordinator: ObservableObject { @Published var showsHelp = false }
            struct MainCoordinatorView: View {
                @StateObject var coordinator = MainCoordinator()
                var body: some View {
                    HomeView()
                        #if os(iOS)
                        .padding().sheet(isPresented: $coordinator.showsHelp) { HelpView() }
                        #else
                        .sheet(isPresented: $coordinator.showsHelp) { MacView() }
                        #endif
                }
            }
            \(views("Home", "Help", "Mac"))
            """
        #expect(try scan(source).screens.map(\.name) == ["Home", "Help"])
    }

    @Test func aFunctionMayBeginWithACapital() throws {
        let graph = try scan(
            """
            enum Maker { static func Scanner() -> UIViewController { ScanViewController() } }
            func Help() -> UIViewController { HelpViewController() }
            \(mainCoordinator)
                func start() { nav.viewControllers = [Maker.Scanner()] }
                func help() { nav.present(Help(), animated: true) }
            }
            \(controllers("Scan", "Help"))
            """)
        #expect(graph.moves == ["Main: entry root Scan", "Main: unknown present Help"])
    }

    @Test func tabsAndSpacesMayBeMixed() throws {
        let graph = try scan(
            """
            \(mainCoordinator)
            \tfunc start() {
            \t\tnav.setViewControllers([makeHomeViewController()], animated: false) // first
                }
                func makeHomeViewController() -> UIViewController {
            \t\treturn HomeViewController()
            \t}
            }
            \(controllers("Home"))
            """)
        #expect(graph.moves == ["Main: entry root Home"])
    }
}
