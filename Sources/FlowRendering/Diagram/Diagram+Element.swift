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
        /// The element of the card that a row is in.
        package var card: String?
    }

    /// Boxes, then nodes, then lines, then rows.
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
            + nodes.enumerated().flatMap { card, node in
                node.rows.enumerated().map {
                    Element(
                        id: Self.id(ofRow: $0, in: card), node: $1.target, transitions: $1.transitions,
                        isStub: !$1.isLeaf,
                        card: Self.id(ofNode: card))
                }
            }
    }

    static func id(ofGroup index: Int) -> String { "c\(index)" }
    static func id(ofNode index: Int) -> String { "n\(index)" }
    static func id(ofRow index: Int, in card: Int) -> String { "n\(card)r\(index)" }
    static func id(ofEdge index: Int) -> String { "e\(index)" }

    /// The positions of each group's nodes.
    var members: [[Int]] {
        var members: [[Int]] = Array(repeating: [], count: groups.count)
        for (index, node) in nodes.enumerated() { members[node.group].append(index) }
        return members
    }
}
