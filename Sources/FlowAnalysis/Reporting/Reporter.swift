import FlowGraph
import FlowSupport

/// A way to print findings.
package enum Reporter: String, CaseIterable, Sendable {
    case xcode, github, json, sarif

    /// - Parameters:
    ///   - findings: With absolute paths.
    ///   - workspace: The repository's folder. GitHub and SARIF want paths relative to it.
    ///   - version: Of the tool.
    package func report(_ findings: [Finding], workspace: String, version: String) -> String {
        switch self {
        case .xcode: findings.map { $0.text() + "\n" }.joined()
        case .github: GitHubReport(workspace: workspace).text(for: findings)
        case .json: JSONValue.object(["findings": .array(findings.map(Self.json))]).text(.pretty)
        case .sarif: SARIFReport(workspace: workspace, version: version).json(for: findings).text(.pretty)
        }
    }

    /// Every key is always there, so that scripts need not ask; an unknown position is `null`.
    private static func json(for finding: Finding) -> JSONValue {
        func position(_ source: SourcePosition?) -> [(key: String, value: JSONValue)] {
            [
                ("file", source.map { .string($0.file) } ?? .null), ("line", source.map { .int($0.line) } ?? .null),
                ("column", source?.column.map(JSONValue.int) ?? .null),
            ]
        }
        let notes: [JSONValue] = finding.notes.map {
            .object(JSONObject([("message", .string($0.message))] + position($0.source)))
        }
        let head: [(key: String, value: JSONValue)] = [
            ("rule", .string(finding.rule)), ("severity", .string(finding.severity.rawValue)),
            ("message", .string(finding.message)),
        ]
        return .object(JSONObject(head + position(finding.source) + [("notes", .array(notes))]))
    }
}
