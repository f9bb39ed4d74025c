import FlowAnalysis

/// The page of the manual that describes each rule, made from the rules themselves.
enum RuleReference {
    static var markdown: String {
        let rows: [String] = RuleDescription.all.map { rule in
            "| [`\(rule.id)`](#\(rule.id)) | \(rule.severity.rawValue) | \(rule.summary) |"
        }
        let head: [String] = [
            "# Rules", "",
            "<!-- Generated from the rules' own descriptions. To update it, run the tests with FLOWMAP_RECORD=1. -->",
            "",
            "What `flowmap check` reports. [Checking](checking.md) says how to change a severity or silence a finding.",
            "",
            "| Rule | Severity | Fault |", "| --- | --- | --- |",
        ]
        return (head + rows + RuleDescription.all.flatMap(section)).joined(separator: "\n") + "\n"
    }

    private static func section(for rule: RuleDescription) -> [String] {
        let paragraphs: [String?] = [
            "## \(rule.id)", rule.summary, "**What to do.** \(rule.remedy)", "**Not reported.** \(rule.exemptions)",
            rule.onScans.map {
                "**On scans.** " + (rule.isNoteOnScans ? "A note, unless it is set otherwise. " : "") + $0
            },
        ]
        return paragraphs.compactMap { $0 }.flatMap { ["", $0] }
    }
}
