extension Diagram {
    /// What one element of the SVG stands for.
    package struct Element: Hashable, Sendable {
        package let id: String
        package var node: NodeID?
        /// Positions in the graph's lists.
        package var transitions: [Int] = []
        package var deepLinks: [Int] = []
        /// The elements at the ends of a line.
        package var from: String?
        package var to: String?
        package var isStub: Bool = false
    }

    /// Boxes, then nodes, then lines.
    package var elements: [Element] {
        let boxes = groups.enumerated().filter(\.element.hasFrame).map {
            Element(id: Self.id(ofGroup: $0), node: $1.subject)
        }
        return boxes
            + nodes.enumerated().map {
                Element(
                    id: Self.id(ofNode: $0), node: $1.subject, transitions: $1.transitions,
                    deepLinks: $1.deepLinks, isStub: $1.isStub)
            }
            + edges.enumerated().map {
                Element(
                    id: Self.id(ofEdge: $0), transitions: $1.transitions, deepLinks: $1.deepLinks,
                    from: Self.id(ofNode: $1.from), to: Self.id(ofNode: $1.to))
            }
    }

    static func id(ofGroup index: Int) -> String { "c\(index)" }
    static func id(ofNode index: Int) -> String { "n\(index)" }
    static func id(ofEdge index: Int) -> String { "e\(index)" }

    /// The positions of each group's nodes.
    var members: [[Int]] {
        var members: [[Int]] = Array(repeating: [], count: groups.count)
        for (index, node) in nodes.enumerated() { members[node.group].append(index) }
        return members
    }
}
