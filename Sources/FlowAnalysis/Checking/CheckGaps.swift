import FlowGraph
import FlowSupport

/// What a check of a scan could not look at, so that silence is not taken for a clean bill.
package struct CheckGaps: Sendable {
    private let unjudged: [Finding]
    private let unfinished: [Finding]
    private let coordinatorCount: Int
    private let coverage: Graph.Coverage?

    package init(_ graph: Graph) {
        let types = Dictionary(graph.coordinators.map { ($0.id, $0.type ?? $0.name) }, uniquingKeysWith: min)
        unfinished = (graph.audit?.unfinished ?? []).map {
            Finding(rule: "unjudged", severity: .note, message: $0.message, source: $0.source)
        }
        unjudged = (graph.audit?.unjudged ?? []).map { unjudged in
            let name = types[unjudged.coordinator] ?? unjudged.coordinator.rawValue
            return Finding(
                rule: "unjudged", severity: .note,
                message: "cannot tell whether \(name) is released: \(unjudged.reason)",
                source: unjudged.source)
        }
        (coordinatorCount, coverage) = (graph.coordinators.count { !$0.implied }, graph.coverage)
    }

    /// A note for each coordinator that could not be judged, and each class that was not searched to the end.
    package var reasons: [Finding] { unjudged + unfinished }

    /// For the end of the summary.
    package func phrases(listsReasons: Bool) -> [String] {
        let classes = "\(unfinished.count) \(unfinished.count == 1 ? "class" : "classes")"
        let gaps = [
            unjudged.isEmpty ? nil : "could not judge \(unjudged.count) of \(counted(coordinatorCount, "coordinator"))",
            unfinished.isEmpty ? nil : "the search for leaks stopped at a limit in \(classes)",
        ].compactMap(\.self)
        let hint = listsReasons ? "" : " (--verbose says why)"
        let poor = coverage.flatMap { $0.isPoor ? "the scan is incomplete, with \($0.phrase)" : nil }
        return (gaps.isEmpty ? [] : [gaps.joined(separator: ", and ") + hint]) + [poor].compactMap(\.self)
    }
}
