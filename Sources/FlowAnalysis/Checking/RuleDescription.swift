import FlowGraph

/// What people read about a rule: in the rule reference, and beside its findings in SARIF.
public struct RuleDescription: Hashable, Sendable {
    /// The name that is printed in brackets, and used in settings and ignore comments.
    public let id: String
    /// What its findings are unless the settings say otherwise.
    public let severity: Finding.Severity
    /// One sentence on the fault.
    public let summary: String
    /// What to do about it.
    public let remedy: String
    /// The correct code that looks like the fault, and is not reported.
    public let exemptions: String
    /// What the rule does differently on a scan.
    public var onScans: String?

    /// Every rule: those of `Checker`, then those of `Drift`.
    public static let all: [RuleDescription] = Checker.rules.map(\.description) + Drift.rules

    func finding(_ message: String, at source: SourcePosition?, about subject: String, notes: [Finding.Note] = [])
        -> Finding
    {
        Finding(rule: id, severity: severity, message: message, source: source, notes: notes, subject: subject)
    }
}
