import FlowGraph

/// A deep link's pattern, less what does not affect which URLs it matches.
struct LinkPattern: Hashable {
    /// `nil` is a placeholder, whatever it is called.
    let segments: [String?]

    init(_ pattern: String) {
        let address: Substring = pattern.prefix { $0 != "?" }
        var parts: [String] = address.split(separator: "/").map(String.init)
        // Schemes and hosts are the same in any letter case.
        if parts.first?.hasSuffix(":") == true { parts = parts.prefix(2).map { $0.lowercased() } + parts.dropFirst(2) }
        let query: [String?] = pattern.dropFirst(address.count + 1).split(separator: "&").sorted().flatMap { item in
            let name: Substring = item.prefix { $0 != "=" }
            return ["?\(name)", Self.literal(String(item.dropFirst(name.count + 1)))]
        }
        segments = parts.map(Self.literal) + query
    }

    /// Of two patterns that overlap: whether this one matches only some of the other's URLs, and no others.
    func isNarrower(than other: LinkPattern) -> Bool {
        self != other && zip(segments, other.segments).allSatisfy { $0 != nil || $1 == nil }
    }

    private static func literal(_ segment: String) -> String? {
        let isBracketed: Bool =
            segment.first == "{" && segment.last == "}" || segment.first == "<" && segment.last == ">"
        return segment == "*" || segment.first == ":" || isBracketed ? nil : segment
    }
}

/// Patterns by their segments, so that finding those that overlap one does not take a look at each.
struct LinkPatternTree {
    private struct Node {
        var children: [String?: Int] = [:]
        /// The first pattern that ends here, and the first with another target: enough to find any rival.
        var ends: [(index: Int, target: NodeID)] = []
    }

    private var nodes: [Node] = [Node()]

    mutating func insert(_ pattern: LinkPattern, index: Int, target: NodeID) {
        var node: Int = 0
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
    func overlaps(of pattern: LinkPattern) -> [Int] {
        pattern.segments.reduce([0]) { (current: [Int], segment: String?) in
            current.flatMap { node in
                let children: [String?: Int] = nodes[node].children
                // A placeholder stands for a value, never for the name of a query item.
                guard let segment else { return children.filter { $0.key?.first != "?" }.map(\.value) }
                return [children[segment], segment.first == "?" ? nil : children[nil]].compactMap { $0 }
            }
        }.flatMap { nodes[$0].ends.map(\.index) }.sorted()
    }
}
