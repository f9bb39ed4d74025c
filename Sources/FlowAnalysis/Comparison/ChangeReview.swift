import FlowGraph
import FlowSupport

/// What a change did beyond the graph's facts: to the warnings, and to code that a scan cannot follow.
package struct ChangeReview: Sendable {
    package typealias Side = (graph: Graph, findings: [Finding])

    let newFindings: [Finding]
    let goneFindings: [Finding]
    /// Unresolved calls and unplaced screens, in the files that changed.
    let gaps: [Finding.Note]

    /// `hasChanged` is asked about files of the new graph.
    package init(old: Side, new: Side, hasChanged: (String) -> Bool) {
        func only(in side: Side, not other: Side) -> [Finding] {
            let known = Set(other.findings.map { [$0.rule, $0.subject] })
            return side.findings.filter { $0.severity != .note && !known.contains([$0.rule, $0.subject]) }
        }
        (newFindings, goneFindings) = (only(in: new, not: old), only(in: old, not: new))
        let known = Set(Self.gaps(of: old.graph).map { [$0.message, $0.source?.file] })
        // Only two scans have files in common.
        gaps = (old.graph.coverage == nil ? [] : Self.gaps(of: new.graph)).filter {
            !known.contains([$0.message, $0.source?.file]) || $0.source.map { hasChanged($0.file) } == true
        }
    }

    private static func gaps(of graph: Graph) -> [Finding.Note] {
        (graph.unresolved.map { Finding.Note(message: $0.message, source: $0.source) }
            + (graph.unplaced ?? []).map { Finding.Note(message: "found no way to \($0.type)", source: $0.source) })
            .uniqued()
    }
}
