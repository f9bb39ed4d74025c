/// A test that could go either way, and whose outcome the running code depends on. It leads to the ones before it.
final class Guard {
    let text: String
    let outer: Guard?

    init(_ text: String, within outer: Guard?) { (self.text, self.outer) = (text, outer) }

    /// Outermost first.
    var texts: [String] { sequence(first: self, next: \.outer).map(\.text).reversed() }

    static func text(of conditions: [Condition]) -> String {
        conditions.count == 1
            ? conditions[0].text : conditions.map(\.text).filter { !$0.isEmpty }.joined(separator: ", ")
    }

    /// What holds where the conditions do not.
    static func opposite(of conditions: [Condition]) -> String {
        guard let only = conditions.first, !only.text.isEmpty else { return "" }
        guard conditions.count == 1, !only.text.hasSuffix("…") else { return "otherwise" }
        if case .unwrap = only.pattern {
            return String(only.text.split(separator: " = ", maxSplits: 1).dropFirst().first ?? only.text.dropFirst(4))
                + " == nil"
        }
        guard only.pattern == nil else { return "otherwise" }
        switch only.value {
        case .name, .member, .call: return "!" + only.text
        case .operation(.not, _): return String(only.text.dropFirst())
        case .operation(.equal, _): return only.text.replacing("==", with: "!=", maxReplacements: 1)
        case .operation(.notEqual, _) where only.text.contains("!="):
            return only.text.replacing("!=", with: "==", maxReplacements: 1)
        default: return "otherwise"
        }
    }
}
