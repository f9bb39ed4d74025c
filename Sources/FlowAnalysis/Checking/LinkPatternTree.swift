import FlowGraph

/// Patterns by their segments, so that finding those that overlap one does not take a look at each.
struct LinkPatternTree {
    private struct Node {
        var children: [String?: Int] = [:]
        /// The first pattern that ends here, and the first with another target: enough to find any rival.
        var ends: [(index: Int, target: NodeID)] = []
    }

    /// Two roots, since a placeholder at the start of a bare path stands for no scheme and no named entry.
    private var nodes: [Node] = [Node(), Node()]

    mutating func insert(_ pattern: DeepLinkPattern, index: Int, target: NodeID) {
        var node = root(for: pattern)
        for segment in pattern.segments {
            if nodes[node].children[segment] == nil {
                nodes[node].children[segment] = nodes.count
                nodes.append(Node())
            }
            node = nodes[node].children[segment] ?? node
        }
        if nodes[node].ends.count < 2, nodes[node].ends.first?.target != target {
            nodes[node].ends.append((index, target))
        }
    }

    /// The indices of patterns that share a URL with this one, ascending.
    func overlaps(of pattern: DeepLinkPattern) -> [Int] {
        pattern.segments.reduce([root(for: pattern)]) { (current: [Int], segment: String?) in
            current.flatMap { node in
                let children = nodes[node].children
                // A placeholder stands for a value, never for the name of a query item.
                guard let segment else { return children.filter { $0.key?.first != "?" }.map(\.value) }
                return [children[segment], segment.first == "?" ? nil : children[nil]].compactMap { $0 }
            }
        }.flatMap { nodes[$0].ends.map(\.index) }.sorted()
    }

    private func root(for pattern: DeepLinkPattern) -> Int { pattern.hasScheme ? 0 : 1 }
}
