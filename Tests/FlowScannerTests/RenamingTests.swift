import FlowAnalysis
import FlowGraph
import FlowSupport
import TestSupport
import Testing

/// The compiler would build the same app under any names, so the same screens must lead to each other by the same taps.
struct RenamingTests {
    /// The names that Swift's and Apple's own code, or a library's, knows a method by.
    private static let fixed: Set<Substring> = ["navigate", "showDetailViewController", "openURL"]

    /// The nested types that a library asks for by name.
    private static let required: Set<Substring> = ["State", "Action", "Coordinator"]

    /// Those that are one Swift file.
    private static let leakCases = try! FileSystem.names(in: packageRoot + "/Tests/Cases/Leaks").sorted().filter {
        try FileSystem.names(in: "\(packageRoot)/Tests/Cases/Leaks/\($0)/faulty") == ["App.swift"]
    }

    /// A name with no meaning for each type, and for each method that starts, shows or ends something.
    private func newNames(in source: String, seed: Int) -> [Substring: String] {
        var random = SeededGenerator(seed: seed)
        let quoted = source.matches(of: /"(\w+)"/).map(\.1)
        let types = Set(source.matches(of: /(?:class|struct|enum|protocol) ([A-Z]\w+)/).map(\.1)).subtracting(
            Self.required.union(quoted))
        let verbs = source.matches(of: /\bfunc ((?:start|show|open|navigate|route|finish|didFinish)\w*)\(/).map(\.1)
        let inherited = source.matches(of: /override (?:\w+ )*func (\w+)/).map(\.1)
        let names = types.union(verbs).subtracting(inherited).subtracting(Self.fixed).sorted().shuffled(
            using: &random)
        return Dictionary(
            uniqueKeysWithValues: names.enumerated().map {
                ($1, ($1.first?.isUppercase == true ? "Q" : "q") + "\($0)x")
            })
    }

    private func renaming(_ new: [Substring: String], in source: String) -> String {
        source.replacing(/"(?:[^"\\\n]|\\.)*"|\w+/) { new[$0.output] ?? String($0.output) }
    }

    private struct Facts: Equatable {
        var moves: Set<String> = []
        var links: Set<String> = []
        var findings: [String] = []
    }

    private func facts(of graph: Graph, oldNames: [String: String] = [:]) -> Facts {
        let pages = Dictionary(
            graph.screens.filter { $0.role == .page }.map { screen in
                (screen.id, (screen.type ?? "").replacing(/\w+/) { oldNames[String($0.output)] ?? String($0.output) })
            }
        ) { first, _ in first }
        func appearing(_ node: NodeID, passed: Set<NodeID> = []) -> [String] {
            if let page = pages[node] { return [page] }
            guard !passed.contains(node) else { return [] }
            return graph.transitions.filter { $0.from == node && ($0.origin == .entry || $0.kind == .tab) }.flatMap {
                entry in
                (entry.lands ?? entry.to).map { appearing($0, passed: passed.union([node])) } ?? []
            }
        }
        var facts = Facts()
        for move in graph.transitions where move.kind.isForward {
            guard let sender = pages[move.sender ?? move.from], let target = move.lands ?? move.to else { continue }
            facts.moves.formUnion(appearing(target).map { "\(sender) > \($0): \(move.control ?? "")" })
        }
        facts.links = Set(
            graph.deepLinks.flatMap { link in appearing(link.lands ?? link.to).map { "\(link.pattern) > \($0)" } })
        facts.findings = Checker().findings(in: Topology(graph)).filter { $0.severity != .note }.map(\.rule).sorted()
        return facts
    }

    @Test(arguments: MapCase.all, [1, 2])
    func aSmallAppIsTheSameUnderMeaninglessNames(app: MapCase, seed: Int) throws {
        let source = try app.source()
        let before = facts(of: try scan(source))
        #expect(!before.moves.isEmpty)
        let new = newNames(in: source, seed: seed)
        let old = Dictionary(uniqueKeysWithValues: new.map { ($1, String($0)) })
        #expect(facts(of: try scan(renaming(new, in: source)), oldNames: old) == before)
    }

    @Test(arguments: leakCases)
    func aLeakIsTheSameUnderMeaninglessNames(app: String) throws {
        let path = "\(packageRoot)/Tests/Cases/Leaks/\(app)/faulty/App.swift"
        let source = try String(contentsOfFile: path, encoding: .utf8)
        let new = newNames(in: source, seed: 1)
        #expect(try facts(of: scan(renaming(new, in: source))).findings == facts(of: scan(source)).findings)
    }
}
