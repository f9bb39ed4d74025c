import FlowSupport

extension Diagram {
    /// A line between two nodes, which stands for one fact or for several that were merged.
    struct Edge: Hashable, Sendable {
        var from: Int
        var to: Int
        var line: Line
        /// The kinds that a plain line stands for, where there are several or it could not show its own.
        var kinds: [Line] = []
        /// One for each move that has anything to say.
        var labels: [String] = []
        var tooltips: [String] = []
        var emphasis: Emphasis = .normal
        /// Each fact that it stands for is a guess.
        var guessed: Bool = false
        var tabNumber: Int?
        /// It runs against the direction of the diagram.
        var isBackwards: Bool = false
        /// It also leads from `to` to `from`.
        var isMutual: Bool = false
        /// Positions in the graph's lists.
        var transitions: [Int] = []
        var deepLinks: [Int] = []
        /// The row of a card at which it starts.
        var row: Int?
        /// That of the control which it leaves from.
        var hue: Hue?

        /// The ends in the direction of the diagram. Laid out that way, a move back makes no cycle.
        var ends: (tail: Int, head: Int) { isBackwards ? (to, from) : (from, to) }

        /// The first few labels, one below the other.
        var label: String {
            let shown = labels.count > 3 ? labels.prefix(2) + ["and \(labels.count - 2) more"] : labels
            let manner = listed(
                kinds.uniqued().filter { $0 != .show && $0 != .tab }.map(\.name), conjunction: "or")
            // A line that is only faint would differ by colour alone.
            let remarks = [manner.isEmpty ? nil : "[\(manner)]", guessed && line != .join ? LabelWording.guess : nil]
            return emphasis.signed(LabelWording.joined(shown.map(Optional.some) + remarks, separator: "\n"))
        }

        var labelBlock: TextBlock {
            TextBlock(label, font: emphasis.hue == nil ? .small : .smallBold, maximumWidth: 140, maximumLines: 6)
        }

        var style: LineStyle { LineStyle(line: line, emphasis: emphasis, guessed: guessed, hue: hue) }

        var tooltip: String { tooltips.joined(separator: "\n") }

        /// Moves the kind from the line to the label.
        mutating func makePlain() {
            kinds.append(line)
            line = .show
        }

        mutating func absorb(_ other: Edge) {
            kinds += other.kinds
            labels += other.labels
            tooltips += other.tooltips
            transitions += other.transitions
            deepLinks += other.deepLinks
            guessed = guessed && other.guessed
            tabNumber = tabNumber ?? other.tabNumber
        }
    }
}
