extension Diagram {
    /// How an element stands out. Each case has a mark or a weight besides its colour.
    enum Emphasis: String, Sendable {
        case normal, faded, highlighted, added, removed, changed, cycle

        var hue: Hue? {
            switch self {
            case .normal, .faded: nil
            case .highlighted: .blue
            case .added: .green
            case .removed, .cycle: .red
            case .changed: .amber
            }
        }

        var sign: String? {
            switch self {
            case .added: "+"
            case .removed: "−"
            case .changed: "~"
            case .normal, .faded, .highlighted, .cycle: nil
            }
        }

        /// The text after its sign, for where no badge can be drawn.
        func signed(_ text: String) -> String { sign.map { text.isEmpty ? $0 : "\($0) \(text)" } ?? text }
    }

    /// Nodes that stand for no fact of their own, such as pills, take their emphasis from their lines.
    mutating func emphasizeLooseEnds() {
        guard edges.contains(where: { $0.emphasis != .normal }) else { return }
        var touching: [Int: Set<Emphasis>] = [:]
        for edge in edges {
            for end in [edge.from, edge.to] where nodes[end].subject == nil {
                touching[end, default: []].insert(edge.emphasis)
            }
        }
        for (node, kinds) in touching where nodes[node].shape != .start || kinds.allSatisfy({ $0.sign == nil }) {
            nodes[node].emphasis =
                kinds.contains(.highlighted) ? .highlighted : kinds.count == 1 ? kinds.first ?? .normal : .normal
        }
    }
}
