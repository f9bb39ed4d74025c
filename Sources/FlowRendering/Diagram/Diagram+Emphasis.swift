extension Diagram {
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
