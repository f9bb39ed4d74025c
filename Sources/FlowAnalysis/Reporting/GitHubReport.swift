import FlowGraph
import FlowSupport

/// Findings as GitHub Actions workflow commands, which become annotations on a pull request.
struct GitHubReport {
    let workspace: String

    func text(for findings: [Finding]) -> String { findings.map { command(for: $0) + "\n" }.joined() }

    private func command(for finding: Finding) -> String {
        let properties = [
            ("file", finding.source.map(path)), ("line", finding.source.map { String($0.line) }),
            ("col", finding.source?.column.map(String.init)), ("title", finding.rule),
        ]
        let list = properties.compactMap { name, value in
            value.map { "\(name)=" + encoded($0, "%\r\n:,") }
        }.joined(separator: ",")
        let proof = finding.notes.map { note in
            (note.source.map { "\(path($0)):\($0.line): " } ?? "") + note.message
        }
        let message = ([finding.message] + proof).map(\.onOneLine).joined(separator: "\n")
        let level = finding.severity == .note ? "notice" : finding.severity.rawValue
        return "::\(level) \(list)::" + encoded(message, "%\n")
    }

    /// GitHub decodes only the few characters that have a meaning in a command.
    private func encoded(_ text: String, _ special: String) -> String {
        text.unicodeScalars.map {
            special.unicodeScalars.contains($0) ? Escaping.url(String($0), keeping: "") : String($0)
        }
        .joined()
    }

    private func path(_ source: SourcePosition) -> String { source.path(within: workspace) ?? source.file }
}
