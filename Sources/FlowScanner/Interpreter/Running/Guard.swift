/// A test that could go either way, and whose outcome the running code depends on. It leads to the ones before it.
final class Guard {
    enum Test {
        case holds([Condition])
        case fails([Condition])
        case matches(Case)
    }

    let outer: Guard?
    /// Why the machine could not tell, where the source does.
    let lack: Lack?
    private let test: Test

    /// `nil` where the source states no test.
    init?(_ test: Test, within outer: Guard?, lack: Lack?) {
        let isStated =
            switch test {
            case .holds(let conditions): conditions.contains { !$0.text.isEmpty }
            case .fails(let conditions): conditions.first?.text.isEmpty == false
            case .matches(let item): !item.text.isEmpty
            }
        guard isStated else { return nil }
        (self.test, self.outer, self.lack) = (test, outer, lack)
    }

    /// Whether the source settles any of the tests.
    var isLacking: Bool { sequence(first: self, next: \.outer).contains { $0.lack != nil } }

    /// Outermost first.
    var texts: [String] { sequence(first: self, next: \.outer).map(\.text).reversed() }

    /// Few tests lead to a move, so it is worded only when it is asked for.
    private lazy var text: String =
        switch test {
        case .holds(let conditions): Self.text(of: conditions)
        case .fails(let conditions): Self.opposite(of: conditions)
        case .matches(let item): item.text
        }

    private static func text(of conditions: [Condition]) -> String {
        conditions.count == 1
            ? conditions[0].text : conditions.map(\.text).filter { !$0.isEmpty }.joined(separator: ", ")
    }

    /// What holds where the conditions do not.
    private static func opposite(of conditions: [Condition]) -> String {
        guard let only = conditions.first, conditions.count == 1, !only.text.hasSuffix("…") else { return "otherwise" }
        if case .unwrap = only.pattern {
            return String(only.text.split(separator: " = ", maxSplits: 1).dropFirst().first ?? only.text.dropFirst(4))
                + " == nil"
        }
        guard only.pattern == nil else { return "otherwise" }
        switch only.value {
        case .name, .member, .call, .marked(.try, _): return "!" + only.text
        case .operation(.not, _): return String(only.text.dropFirst())
        case .operation(.equal, _), .operation(.identical, _):
            return only.text.replacing("==", with: "!=", maxReplacements: 1)
        case .operation(.notEqual, _) where only.text.contains("!="), .operation(.notIdentical, _):
            return only.text.replacing("!=", with: "==", maxReplacements: 1)
        default: return "otherwise"
        }
    }
}
