import FlowSupport

/// The words of a map's rows.
struct RowWording {
    struct Label: Hashable {
        var text: String
        /// It is what the user reads on a control, and not a name from the code.
        var isControl: Bool = false
    }

    private static let longestCondition: Int = 40

    let topology: Topology

    func title(of card: MapOutline.Card) -> String {
        switch card {
        case .launch: "Launch"
        case .common: "Common moves"
        case .strays: "No known way from launch"
        case .node(let id): topology.name(of: id)
        }
    }

    /// A row whose label is that of the row above reads "or".
    func labels(of rows: [MapOutline.Row], on card: MapOutline.Card, deepLinks: [NodeID: [Int]]) -> [Label] {
        guard card != .strays else {
            return rows.map { row in
                guard let links = deepLinks[row.target] else { return Label(text: "") }
                return Label(
                    text: "a deep link".marked(asGuess: links.allSatisfy { topology.graph.deepLinks[$0].guessed }))
            }
        }
        guard card != .common else {
            return rows.map { Label(text: "on \(counted(Set($0.moves.map(\.from)).count, "screen"))") }
        }
        let plain = rows.map(label)
        return zip(plain, [nil] + plain).map { $0 == $1 && !$0.text.isEmpty ? Label(text: "or") : $0 }
    }

    func tooltip(of row: MapOutline.Row) -> String {
        let lines = row.moves.map { move in
            let details: [String?] = [
                "\(move.from.map(topology.name) ?? "Launch") → \(topology.name(of: move.to)): \(Transition.phrase(kind: move.kind, style: nil))"
                    .marked(asGuess: move.guessed),
                move.control.map { "on tapping “\($0)”" }, move.trigger.map { "trigger \($0)" }, occasion(of: move),
            ]
            return LabelWording.joined(details + move.conditions.map { "when \($0)" }, separator: ", ")
        }
        return lines.isEmpty ? topology.name(of: row.target) : lines.uniqued().joined(separator: "\n")
    }

    private func label(of row: MapOutline.Row) -> Label {
        // A row that is drawn as a fact is not labelled with a guess.
        let moves = row.guessed ? row.moves : row.moves.filter { !$0.guessed }
        let controls = moves.compactMap(\.control).uniqued()
        guard !controls.isEmpty else {
            return Label(text: moves.lazy.compactMap(cause).first ?? "")
        }
        return Label(
            text: controls.prefix(2).joined(separator: ", ") + (controls.count > 2 ? " +\(controls.count - 2)" : ""),
            isControl: true)
    }

    /// A coordinator's own event says so, since it need not happen on the screen whose card has it.
    func cause(of move: ScreenMoves.Move) -> String? {
        if let trigger = move.trigger.map(topology.words(forTrigger:)) {
            return move.origin == .event && !trigger.hasPrefix("on ") ? "event \(trigger)" : trigger
        }
        // A long test is code that only the tooltip has room for.
        return occasion(of: move)
            ?? move.conditions.last.map { $0.count > Self.longestCondition ? "if a test holds" : "if \($0)" }
    }

    private func occasion(of move: ScreenMoves.Move) -> String? {
        if let child = move.after { return "after \(topology.name(of: child))" }
        return move.origin == .event ? "on an event" : move.origin == .unknown ? "trigger unknown" : nil
    }
}
