import FlowGraph
import FlowSupport

/// What a check of a scan could not look at, so that silence is not taken for a clean bill.
package struct CheckGaps: Sendable {
    /// A note for each coordinator that could not be judged.
    package let reasons: [Finding]
    private let coordinatorCount: Int
    private let coverage: Graph.Coverage?

    package init(_ graph: Graph) {
        let types = Dictionary(graph.coordinators.map { ($0.id, $0.type ?? $0.name) }, uniquingKeysWith: min)
        reasons = (graph.audit?.unjudged ?? []).map { unjudged in
            let name = types[unjudged.coordinator] ?? unjudged.coordinator.rawValue
            return Finding(
                rule: "unjudged", severity: .note,
                message: "cannot tell whether \(name) is released: \(unjudged.reason)",
                source: unjudged.source)
        }
        (coordinatorCount, coverage) = (graph.coordinators.count { !$0.implied }, graph.coverage)
    }

    /// For the end of the summary.
    package func phrases(listsReasons: Bool) -> [String] {
        let hint = listsReasons ? "" : " (--verbose says why)"
        let unjudged = "could not judge \(reasons.count) of \(counted(coordinatorCount, "coordinator"))\(hint)"
        let poor = coverage.flatMap { $0.isPoor ? "the scan is incomplete, with \($0.phrase)" : nil }
        return (reasons.isEmpty ? [] : [unjudged]) + [poor].compactMap(\.self)
    }
}
