import FlowGraph
import FlowSupport

/// Writes a graph as a flow file that compiles, and reads back to the same graph.
///
/// Each coordinator gets a `let` of its own, which keeps type checking quick. What a scan left unresolved becomes comments.
public struct FlowWriter {
    private static let lineLength: Int = 120
    private static let indentation: Int = 4

    /// A word, or a comment, with what stands in its braces.
    private enum Entry {
        case word(FlowNotation.Call, body: [Entry] = [])
        case line(String)
    }

    private let graph: Graph
    private let notation: FlowNotation

    /// A writer of the flow file that states this graph.
    public init(_ graph: Graph) {
        self.graph = graph
        notation = FlowNotation(graph)
    }

    /// The whole file.
    public var text: String {
        let screens = Dictionary(grouping: graph.screens, by: \.coordinator)
        let moves = Dictionary(grouping: graph.transitions, by: \.from)
        let references = Dictionary(grouping: graph.references, by: \.from.node)
        let gaps = Dictionary(grouping: graph.unresolved, by: \.coordinator)
        func facts(of node: NodeID) -> [Entry] {
            references[node, default: []].map { .word(notation.call(for: $0)) }
                + moves[node, default: []].map { .word(notation.call(for: $0)) }
        }
        var names = ConstantNames()
        var lines = ["import FlowDescription", ""]
        var contents = gaps[nil, default: []].map(comment) + graph.roots.map { .word(notation.call(for: $0)) }
        // Coordinators come before the flow, since a script's constants are set up in order.
        for coordinator in graph.coordinators {
            let name = names.take(for: coordinator.name, suffix: "Coordinator")
            let shown: [Entry] = screens[coordinator.id, default: []].map {
                .word(notation.call(for: $0), body: facts(of: $0.id))
            }
            let body = gaps[coordinator.id, default: []].map(comment) + facts(of: coordinator.id) + shown
            lines += format(.word(notation.call(for: coordinator), body: body), prefix: "let \(name) = ") + [""]
            contents.append(.line(name))
        }
        contents += graph.deepLinks.map { .word(notation.call(for: $0)) }
        lines += format(
            .word(notation.call(for: graph), body: contents),
            prefix: "let \(names.take(for: graph.name, suffix: "Flow")) = ")
        return lines.joined(separator: "\n") + "\n"
    }

    private func comment(_ gap: Graph.Unresolved) -> Entry {
        .line("// Unresolved\(gap.source.map { " at \($0.file):\($0.line)" } ?? ""): \(gap.message)".onOneLine)
    }

    private func format(_ entry: Entry, prefix: String = "", depth: Int = 0) -> [String] {
        let margin = String(repeating: " ", count: depth * Self.indentation)
        switch entry {
        case .line(let text): return [margin + text]
        case .word(let call, let body):
            let head = margin + prefix + call.line
            if depth > 0, body.count == 1, case .word(let only, _) = body[0], fits("\(head) { \(only.line) }") {
                return ["\(head) { \(only.line) }"]
            }
            let opener = body.isEmpty ? "" : " {"
            var lines = [head + opener]
            if !fits(head + opener) {
                lines =
                    [margin + prefix + call.word + "("] + wrap(call.arguments, depth: depth + 1) + [
                        margin + ")" + opener
                    ]
            }
            return body.isEmpty ? lines : lines + body.flatMap { format($0, depth: depth + 1) } + [margin + "}"]
        }
    }

    private func wrap(_ arguments: [String], depth: Int) -> [String] {
        var lines: [String] = []
        for (index, argument) in arguments.enumerated() {
            let piece = argument + (index < arguments.count - 1 ? "," : "")
            if let last = lines.last, fits("\(last) \(piece)") {
                lines[lines.count - 1] = "\(last) \(piece)"
            } else {
                lines.append(String(repeating: " ", count: depth * Self.indentation) + piece)
            }
        }
        return lines
    }

    private func fits(_ line: String) -> Bool { line.count <= Self.lineLength }
}
