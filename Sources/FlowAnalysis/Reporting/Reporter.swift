import FlowGraph
import FlowSupport

/// A way to print findings.
package enum Reporter: String, CaseIterable, Sendable {
    case xcode, github, json, sarif

    /// - Parameters:
    ///   - findings: With absolute paths.
    ///   - workspace: The repository's folder. GitHub and SARIF want paths relative to it.
    ///   - input: The absolute path of a file that was checked, where SARIF puts a finding that has no place.
    package func report(_ findings: [Finding], workspace: String, input: String) -> String {
        switch self {
        case .xcode: findings.map { $0.text() + "\n" }.joined()
        case .github: GitHubReport(workspace: workspace).text(for: findings)
        case .json: JSON.text(["findings": findings.map(JSONFinding.init)])
        case .sarif: JSON.text(SARIFReport(workspace: workspace, input: input).log(of: findings))
        }
    }
}
