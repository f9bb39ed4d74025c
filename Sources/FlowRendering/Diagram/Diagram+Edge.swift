extension Diagram {
    /// A line between two nodes, which stands for one fact or for several that were merged.
    struct Edge: Hashable, Sendable {
        var from: Int
        var to: Int
        var line: Line
        /// One for each move that has anything to say.
        var labels: [String] = []
        var tooltips: [String] = []
        var emphasis: Emphasis = .normal
        var tabNumber: Int?
        /// It runs against the direction of the diagram.
        var isBackwards: Bool = false
        /// It also leads from `to` to `from`.
        var isMutual: Bool = false
        /// Positions in the graph's lists.
        var transitions: [Int] = []
        var deepLinks: [Int] = []
        var roots: [Int] = []

        /// The ends in the direction of the diagram. Laid out that way, a move back makes no cycle.
        var ends: (tail: Int, head: Int) { isBackwards ? (to, from) : (from, to) }

        /// The first few labels, one below the other.
        var label: String {
            let shown: [String] = labels.count > 3 ? labels.prefix(2) + ["and \(labels.count - 2) more"] : labels
            return emphasis.signed(shown.joined(separator: "\n"))
        }

        var labelBlock: TextBlock {
            TextBlock(label, font: emphasis.hue == nil ? .small : .smallBold, maximumWidth: 140, maximumLines: 6)
        }

        var tooltip: String { tooltips.joined(separator: "\n") }

        mutating func absorb(_ other: Edge) {
            labels += other.labels
            tooltips += other.tooltips
            transitions += other.transitions
            deepLinks += other.deepLinks
            roots += other.roots
            tabNumber = tabNumber ?? other.tabNumber
        }
    }
}
