import FlowSupport

/// The phrases that several views share.
enum LabelWording {
    /// What labels, tooltips and legends call a guess.
    static let guess: String = "guessed"

    /// `A, B and C`, cut short where it would be too long to read.
    static func list(_ items: [String], conjunction: String = "and") -> String {
        listed(items, conjunction: conjunction, limit: 8)
    }

    /// The parts that are there, each once.
    static func joined(_ parts: [String?], separator: String) -> String {
        let present = parts.compactMap { $0 }.filter { !$0.isEmpty }
        return present.count == 1 ? present[0] : present.uniqued().joined(separator: separator)
    }

    /// What stands beside a line: `select (productID)`, and below it `when signed in`.
    static func label(lead: String? = nil, trigger: String?, condition: String?, passing: String?, via: Transition.Via?)
        -> String
    {
        let cause = joined([trigger, passing.map { "(\($0))" }], separator: " ")
        let maker = via.map { $0 == .segue ? "by segue" : "by the view" }
        return joined(
            [joined([lead, cause], separator: ": "), condition.map { "when \($0)" }, maker], separator: "\n")
    }
}
