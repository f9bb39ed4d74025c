extension Diagram {
    /// One move, in a card of the map.
    struct Row: Hashable, Sendable {
        /// Where the target is drawn.
        enum Place: Sendable {
            /// At the end of this row's line.
            case card
            /// It leads nowhere, so the row is all of it.
            case here
            case elsewhere
        }

        var label: String
        /// The label is what the user reads on a control, and not a name from the code.
        var isControl: Bool
        var line: Line
        var target: NodeID
        var name: String
        var place: Place
        var hue: Hue
        var tooltip: String
        var emphasis: Emphasis
        /// Each of its moves is a guess.
        var guessed: Bool
        var step: Int?
        /// Positions in the graph's transitions.
        var transitions: [Int]

        var isLeaf: Bool { place == .here }

        /// The name as it is drawn, where a question mark tells a guess apart without its colour.
        var markedName: String { guessed ? "\(name)\u{A0}?" : name }

        /// For formats that have only text.
        var words: String {
            LabelWording.joined([label, "\(line.sign) \(name)" + (place == .elsewhere ? " ↗" : "")], separator: " ")
                .marked(asGuess: guessed)
        }
    }
}
