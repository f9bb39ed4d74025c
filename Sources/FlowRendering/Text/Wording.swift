import FlowSupport

/// The phrases that several views share.
enum Wording {
    /// `1 screen`, `2 screens`.
    static func count(_ count: Int, _ noun: String) -> String { "\(count) \(noun)\(count == 1 ? "" : "s")" }

    /// `A, B and C`, or past `limit` items `A, B and 3 more`.
    static func list(_ items: [String], conjunction: String = "and", limit: Int = 8) -> String {
        let shown: [String] =
            items.count > limit ? items.prefix(limit - 1) + ["\(items.count - limit + 1) more"] : items
        guard let last: String = shown.last, shown.count > 1 else { return shown.first ?? "" }
        return "\(shown.dropLast().joined(separator: ", ")) \(conjunction) \(last)"
    }

    /// The parts that are there, each once.
    static func joined(_ parts: [String?], separator: String) -> String {
        parts.compactMap { $0 }.filter { !$0.isEmpty }.uniqued().joined(separator: separator)
    }

    /// What stands beside a line: `select (productID)`, and below it `when signed in`.
    static func label(lead: String? = nil, trigger: String?, condition: String?, passing: String?, via: Transition.Via?)
        -> String
    {
        let cause: String = joined([trigger, passing.map { "(\($0))" }], separator: " ")
        let maker: String? = via.map { $0 == .segue ? "by segue" : "by the view" }
        return joined(
            [joined([lead, cause], separator: ": "), condition.map { "when \($0)" }, maker], separator: "\n")
    }
}
