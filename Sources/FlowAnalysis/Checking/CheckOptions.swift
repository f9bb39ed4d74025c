import FlowGraph

/// Which rules run, and how much their findings matter.
public struct CheckOptions: Sendable {
    /// What becomes of a rule's findings.
    public enum Setting: String, CaseIterable, Sendable {
        case off, note, warning, error
    }

    /// Settings by rule, in place of the rules' own severities.
    public var rules: [String: Setting]
    /// Whether the graph comes from a scan, where a missing fact proves less than in a declared flow.
    public var isScanned: Bool

    /// With no arguments, each rule runs at its own severity.
    public init(rules: [String: Setting] = [:], isScanned: Bool = false) {
        self.rules = rules
        self.isScanned = isScanned
    }

    /// A rule's findings with the severity that is set for it. A rule that is off does not run.
    func rated(_ findings: @autoclosure () -> [Finding], of rule: RuleDescription, isScanned: Bool = false) -> [Finding]
    {
        guard let setting = rules[rule.id] ?? (isScanned && rule.isNoteOnScans ? .note : nil) else { return findings() }
        guard let severity = Finding.Severity(rawValue: setting.rawValue) else { return [] }
        return findings().map { finding in
            var rated = finding
            // What the rule itself takes for minor stays a note.
            if finding.severity != .note || rule.severity == .note { rated.severity = severity }
            return rated
        }
    }
}
