import FlowGraph
import FlowSupport

/// Findings in SARIF 2.1.0, which code scanning services read.
struct SARIFReport {
    private static let schema: String =
        "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
    private static let baseName: String = "SRCROOT"

    let workspace: String
    let version: String

    func json(for findings: [Finding]) -> JSONValue {
        let driver: JSONObject = [
            "name": .string("Flowmap"), "version": .string(version), "rules": .array(RuleDescription.all.map(rule)),
        ]
        let base: JSONValue = .object(["uri": .string("file://" + uri(FilePath.join(workspace, "")))])
        let run: JSONObject = [
            "tool": .object(["driver": .object(driver)]), "originalUriBaseIds": .object([Self.baseName: base]),
            "results": .array(findings.map(result)),
        ]
        return .object(["$schema": .string(Self.schema), "version": .string("2.1.0"), "runs": .array([.object(run)])])
    }

    private func rule(_ rule: RuleDescription) -> JSONValue {
        .object([
            "id": .string(rule.id), "shortDescription": text(rule.summary),
            "fullDescription": text("\(rule.summary) Not reported: \(rule.exemptions)"), "help": text(rule.remedy),
            "defaultConfiguration": .object(["level": .string(rule.severity.rawValue)]),
        ])
    }

    private func result(_ finding: Finding) -> JSONValue {
        let proof: [JSONValue] = finding.notes.enumerated().map { index, note in
            .object([
                "id": .int(index + 1), "physicalLocation": note.source.map(location), "message": message(note.message),
            ])
        }
        return .object([
            "ruleId": .string(finding.rule),
            "ruleIndex": RuleDescription.all.firstIndex { $0.id == finding.rule }.map(JSONValue.int),
            "level": .string(finding.severity.rawValue), "message": message(finding.message),
            "locations": finding.source.map { .array([.object(["physicalLocation": location($0)])]) },
            "relatedLocations": .array(proof),
            "partialFingerprints": .object(["flowmapSubject/v1": .string(ContentHash(finding.subject).description)]),
        ])
    }

    private func location(_ source: SourcePosition) -> JSONValue {
        let artifact: JSONObject =
            source.path(within: workspace).map { ["uri": .string(uri($0)), "uriBaseId": .string(Self.baseName)] }
            ?? ["uri": .string("file://" + uri(source.file))]
        // Swift counts columns in bytes and SARIF in characters, so only the line carries over.
        return .object([
            "artifactLocation": .object(artifact), "region": .object(["startLine": .int(max(source.line, 1))]),
        ])
    }

    private func text(_ text: String) -> JSONValue { .object(["text": .string(text)]) }

    /// In a message, square brackets make a link and braces a placeholder.
    private func message(_ words: String) -> JSONValue {
        var escaped: String = ""
        for scalar in words.unicodeScalars {
            if scalar == "[" || scalar == "]" { escaped.unicodeScalars.append("\\") }
            if scalar == "{" || scalar == "}" { escaped.unicodeScalars.append(scalar) }
            escaped.unicodeScalars.append(scalar)
        }
        return text(escaped)
    }

    private func uri(_ path: String) -> String { Escaping.url(path, keeping: "/-._~") }
}
