import FlowAnalysis
import FlowGraph
import FlowScanner
import FlowSyntax
import TestSupport
import Testing

/// Scans a source written for the test. Every result must also be valid, and survive a flow file.
func scan(
    _ source: String, beside files: [String: String] = [:], options: ScanOptions = ScanOptions(),
    sourceLocation: SourceLocation = #_sourceLocation
) throws -> Graph {
    let folder = try TemporaryFolder(files.merging(["App.swift": source]) { $1 })
    let result = try withExtendedLifetime(folder) { try SourceScanner(options: options).scan(directory: folder.path) }
    #expect(result.warnings.isEmpty, sourceLocation: sourceLocation)
    #expect(result.graph.defects.isEmpty, sourceLocation: sourceLocation)
    #expect(try Graph(json: Array(result.graph.json.utf8)).isSame(as: result.graph), sourceLocation: sourceLocation)
    let written = FlowFile(path: "Scanned.swift", text: FlowWriter(result.graph).text)
    #expect(try Graph(FlowReader(files: [written]).flow()).isSame(as: result.graph), sourceLocation: sourceLocation)
    return result.graph
}

extension Graph {
    /// One line a move, such as "Main: Home push Detail on select". Coordinators are in brackets.
    var moves: Set<String> {
        let topology = Topology(self)
        func name(_ id: NodeID) -> String { topology.coordinator(id).map { "[\($0.name)]" } ?? topology.name(of: id) }
        return Set(
            transitions.map { move in
                let owner = topology.name(of: topology.screen(move.from)?.coordinator ?? move.from)
                let origin = move.origin == .screen ? name(move.from) : move.after.map { "after \(name($0))" }
                let parts = [
                    origin ?? move.origin.rawValue, move.style?.rawValue ?? move.kind.rawValue, move.to.map(name),
                    move.trigger.map { "on \($0)" }, move.via.map { "via \($0.rawValue)" },
                ]
                return "\(owner): " + parts.compactMap(\.self).joined(separator: " ")
            })
    }
}

/// The start of a UIKit coordinator that has its own navigation controller; a test adds the rest and closes it.
let mainCoordinator = "final class MainCoordinator {\nlet nav = UINavigationController()"

/// Empty view controllers.
func controllers(_ names: String...) -> String {
    names.map { "final class \($0)ViewController: UIViewController {}" }.joined(separator: "\n")
}

/// SwiftUI views with nothing to tap.
func views(_ names: String...) -> String {
    names.map { "struct \($0)View: View { var body: some View { Text(\"\($0)\") } }" }.joined(separator: "\n")
}

/// A SwiftUI app that starts at one view.
func app(launching first: String = "HomeView()") -> String {
    "@main struct PlainApp: App { var body: some Scene { WindowGroup { \(first) } } }"
}

/// A UIKit app whose delegate runs `launch`, and has `members` too.
func delegate(launching launch: String, _ members: String = "") -> String {
    """
    @main final class AppDelegate: UIResponder, UIApplicationDelegate {
        var window: UIWindow?
        func application(_ application: UIApplication, didFinishLaunchingWithOptions options: [String: Any]?) -> Bool {
            \(launch)
            return true
        }
        \(members)
    }
    """
}

extension Graph {
    /// One line for each forward move or switch of tab that a screen causes, such as "Home push Detail: Open".
    func ways(_ detail: (Transition) -> String? = { _ in nil }) -> Set<String> {
        let topology = Topology(self)
        return Set(
            transitions.compactMap { move in
                guard let target = move.lands ?? move.to, let screen = topology.screen(move.sender ?? move.from) else {
                    return nil
                }
                return "\(screen.name) \(move.kind.rawValue) \(topology.name(of: target))"
                    + (detail(move).map { ": \($0)" } ?? "")
            })
    }

    /// Such as "shop://product/:id Product".
    var links: Set<String> { Set(deepLinks.map { "\($0.pattern) \(Topology(self).name(of: $0.lands ?? $0.to))" }) }
}

/// Without one, Show presents.
func stack(of name: String) -> String { "UINavigationController(rootViewController: \(name)ViewController())" }
