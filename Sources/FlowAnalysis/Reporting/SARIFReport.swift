import FlowGraph
import FlowSupport

/// Findings in SARIF 2.1.0, which code scanning services read.
struct SARIFReport {
    private static let baseName: String = "SRCROOT"

    let workspace: String
    let input: String

    func log(of findings: [Finding]) -> SARIFLog {
        let driver = SARIFLog.Driver(name: "Flowmap", version: Release.version, rules: RuleDescription.all.map(rule))
        let base = SARIFLog.Artifact(uri: "file://" + uri(FilePath.join(workspace, "")))
        return SARIFLog(runs: [
            .init(tool: .init(driver: driver), originalUriBaseIds: [Self.baseName: base], results: findings.map(result))
        ])
    }

    private func rule(_ rule: RuleDescription) -> SARIFLog.Rule {
        SARIFLog.Rule(
            id: rule.id, shortDescription: .init(text: rule.summary),
            fullDescription: .init(text: "\(rule.summary) Not reported: \(rule.exemptions)"),
            help: .init(text: rule.remedy), defaultConfiguration: ["level": rule.severity.rawValue])
    }

    private func result(_ finding: Finding) -> SARIFLog.Result {
        // GitHub rejects the whole file for one result, or one related location, that has no place.
        let place = finding.source ?? finding.notes.compactMap(\.source).first ?? SourcePosition(file: input, line: 1)
        let proof = zip(1..., finding.notes).map { id, note in
            SARIFLog.Location(id: id, physicalLocation: location(note.source ?? place), message: message(note.message))
        }
        return SARIFLog.Result(
            ruleId: finding.rule, ruleIndex: RuleDescription.all.firstIndex { $0.id == finding.rule },
            level: finding.severity.rawValue, message: message(finding.message),
            locations: [.init(physicalLocation: location(place))], relatedLocations: proof,
            partialFingerprints: ["flowmapSubject/v1": ContentHash(finding.subject).description])
    }

    private func location(_ source: SourcePosition) -> SARIFLog.PhysicalLocation {
        let artifact =
            source.path(within: workspace).map { SARIFLog.Artifact(uri: uri($0), uriBaseId: Self.baseName) }
            ?? SARIFLog.Artifact(uri: "file://" + uri(source.file))
        // Swift counts columns in bytes and SARIF in characters, so only the line carries over.
        return SARIFLog.PhysicalLocation(artifactLocation: artifact, region: ["startLine": max(source.line, 1)])
    }

    /// In a message, square brackets make a link and braces a placeholder.
    private func message(_ words: String) -> SARIFLog.Message {
        var escaped = ""
        for scalar in words.unicodeScalars {
            if scalar == "[" || scalar == "]" { escaped.unicodeScalars.append("\\") }
            if scalar == "{" || scalar == "}" { escaped.unicodeScalars.append(scalar) }
            escaped.unicodeScalars.append(scalar)
        }
        return SARIFLog.Message(text: escaped)
    }

    private func uri(_ path: String) -> String { Escaping.url(path, keeping: "/-._~") }
}
