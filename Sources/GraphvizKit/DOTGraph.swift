/// A directed graph in Graphviz's language. Names are generated, never a user's text.
package struct DOTGraph: Sendable {
    package typealias Attributes = [(name: String, value: DOTValue)]

    /// What a list of defaults applies to.
    package enum Scope: String {
        case graph, node, edge
    }

    private var body: String = ""
    private var depth: Int = 1

    package init() {}

    package var source: String { "digraph flow {\n\(body)}\n" }

    package mutating func set(_ scope: Scope, _ attributes: Attributes) { add(scope.rawValue, attributes) }

    package mutating func node(_ name: String, _ attributes: Attributes = []) {
        add(name, attributes)
    }

    package mutating func edge(from tail: String, to head: String, _ attributes: Attributes = []) {
        add("\(tail) -> \(head)", attributes)
    }

    package mutating func subgraph(_ name: String, _ content: (inout DOTGraph) -> Void) {
        add("subgraph \(name) {", [])
        depth += 1
        content(&self)
        depth -= 1
        add("}", [])
    }

    /// Puts nodes that are already declared in one rank.
    package mutating func align(_ names: [String], as name: String) {
        add("subgraph \(name) { rank=same \(names.joined(separator: " ")) }", [])
    }

    private mutating func add(_ statement: String, _ attributes: Attributes) {
        for _ in 0..<depth { body += "  " }
        body += statement
        for (index, attribute) in attributes.enumerated() {
            body += index == 0 ? " [" : " "
            body += attribute.name
            body += "="
            body += attribute.value.source
        }
        body += attributes.isEmpty ? "\n" : "]\n"
    }
}
