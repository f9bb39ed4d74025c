import FlowAnalysis
import Foundation
import TestSupport

/// The page of the manual that describes each rule, made from the rules themselves.
enum RuleReference {
    static let examples = "\(packageRoot)/Tests/RuleExamples"
    /// The rules that hold a design against the app in `Source`.
    static let drift = ["undeclared", "not-in-source", "unverified"]

    static func markdown() throws -> String {
        let rows: [String] = RuleDescription.all.map { rule in
            "| [`\(rule.id)`](#\(rule.id)) | \(rule.severity.rawValue)\(rule.isNoteOnScans ? "; note on scans" : "") | \(rule.summary) |"
        }
        let head: [String] = [
            "# Rules", "",
            "<!-- Generated from the rules' own descriptions. To update it, run the tests with FLOWMAP_RECORD=1. -->",
            "",
            "What `flowmap check` reports. [Checking](checking.md) says how to change a severity or silence a finding. Each rule has code that it reports, and the change after which it is silent. The last three hold a design against an app in which Home pushes Help.",
            "",
            "| Rule | Severity | Fault |", "| --- | --- | --- |",
        ]
        return try (head + rows + RuleDescription.all.flatMap(section)).joined(separator: "\n") + "\n"
    }

    /// The reported code, as a diff to the silent one.
    private static func example(for rule: RuleDescription) throws -> String {
        let sides = try ["Reported", "Silent"].map {
            try String(contentsOfFile: "\(examples)/\(rule.id)/\($0).swift", encoding: .utf8).split(separator: "\n")
                .filter { !$0.hasPrefix("import ") }
        }
        let head = zip(sides[0], sides[1]).prefix { $0 == $1 }.count
        let tail = zip(sides[0].dropFirst(head).reversed(), sides[1].reversed()).prefix { $0 == $1 }.count
        let changed = zip("-+", sides).flatMap { sign, lines in
            lines.dropFirst(head).dropLast(tail).map { "\(sign)\($0)" }
        }
        let lines = sides[0].prefix(head).map { " \($0)" } + changed + sides[0].suffix(tail).map { " \($0)" }
        return (["```diff"] + lines + ["```"]).joined(separator: "\n")
    }

    private static func section(for rule: RuleDescription) throws -> [String] {
        let paragraphs: [String?] = [
            "## \(rule.id)", rule.summary, try example(for: rule), "**What to do.** \(rule.remedy)",
            "**Not reported.** \(rule.exemptions)",
            rule.onScans.map {
                "**On scans.** " + (rule.isNoteOnScans ? "A note, unless it is set otherwise. " : "") + $0
            },
        ]
        return paragraphs.compactMap { $0 }.flatMap { ["", $0] }
    }
}
