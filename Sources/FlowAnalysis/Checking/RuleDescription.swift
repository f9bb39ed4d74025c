import FlowGraph

/// What people read about a rule: in the rule reference, and beside its findings in SARIF.
package struct RuleDescription: Hashable, Sendable {
    /// The name that is printed in brackets, and used in settings and ignore comments.
    package let id: String
    /// What its findings are unless the settings say otherwise.
    package let severity: Finding.Severity
    /// One sentence on the fault.
    package let summary: String
    /// What to do about it.
    package let remedy: String
    /// The correct code that looks like the fault, and is not reported.
    package let exemptions: String
    /// What the rule does differently on a scan.
    package var onScans: String?
    /// Whether its findings on a scan are notes, since they rest on the order of moves, which a scan does not know.
    package var isNoteOnScans: Bool = false

    /// Every rule: those of `Checker`, then those of `Drift`.
    package static let all: [RuleDescription] = Checker.rules.map(\.description) + Drift.rules

    func finding(_ message: String, at source: SourcePosition?, about subject: String, notes: [Finding.Note] = [])
        -> Finding
    {
        Finding(rule: id, severity: severity, message: message, source: source, notes: notes, subject: subject)
    }
}
