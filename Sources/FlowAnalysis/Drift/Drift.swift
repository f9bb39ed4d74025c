import FlowGraph
import FlowSupport

/// Compares a declared design with what a scan found in the code.
///
/// ```swift
/// let findings = Drift().findings(design: try Graph(shop), code: scan.graph)
/// ```
///
/// It compares coordinators, screens, moves and deep links. A design may word triggers, controls, titles, conditions,
/// data and summaries as it likes, and ownership is for `Checker`. A guess on either side is never drift.
public struct Drift: Sendable {
    static let undeclared: RuleDescription = RuleDescription(
        id: "undeclared", severity: .warning,
        summary: "The code has a coordinator, screen, move or deep link that the design lacks.",
        remedy:
            "Add the line that the finding gives to the design, or take it out of the code. If the scan is wrong, put the line into a `Remove` in its corrections.",
        exemptions: """
            A second trigger for a declared move. What is inside an undeclared coordinator. A move back that no \
            screen is known to trigger.
            """)
    static let notInSource: RuleDescription = RuleDescription(
        id: "not-in-source", severity: .warning,
        summary: "The design has a coordinator, screen, move or deep link that the code lacks.",
        remedy:
            "Remove the line that the finding gives from the design, or write the code. If the scan missed it, add the line to its corrections.",
        exemptions: "What is inside a missing coordinator, and all that is `unverified`.")
    static let unverified: RuleDescription = RuleDescription(
        id: "unverified", severity: .note,
        summary: "The scan did not find something in the design, but cannot rule it out.",
        remedy:
            "Look at the lines in the notes. Where a helper from a binary dependency is at work, name it in `.flowmap.json`. Else add the line to the scan's corrections.",
        exemptions: """
            What a scan can rule out. It cannot where a coordinator has unresolved navigation or an unknown trigger \
            or entry, for moves back and between tabs, or for deep links in an app that spells out none.
            """)
    static let rules: [RuleDescription] = [undeclared, notInSource, unverified]

    private let options: CheckOptions

    /// `options` can set the severity of each kind of drift.
    public init(options: CheckOptions = CheckOptions()) { self.options = options }

    /// Findings about the code carry its positions, and those about the design carry the design's.
    public func findings(design: Graph, code: Graph) -> [Finding] {
        let found = DriftSearch(design: design, code: code).findings
        return Self.rules.flatMap { rule in options.rated(found.filter { $0.rule == rule.id }, of: rule) }
            .inSourceOrder()
    }
}
