import FlowGraph
import FlowSupport

/// Says what the machine lacks where that mattered to the map.
enum LackRanking {
    /// One note for each thing, with the one that reached the most navigation calls first.
    static func notes(for found: [Lack: Set<SourcePosition>]) -> [Finding] {
        let lacks = found.sorted { $0.key.position < $1.key.position }
        let ranked = Dictionary(grouping: lacks, by: \.key.subject).map { subject, uses in
            (subject: subject, first: uses[0].key.position, calls: Set(uses.flatMap(\.value)).count)
        }
        return ranked.sorted { ($1.calls, $0.subject) < ($0.calls, $1.subject) }.map {
            let message =
                "the scan has no model of \($0.subject), which reached \(counted($0.calls, "navigation call"))"
            return Finding(rule: "not-modelled", severity: .note, message: message, source: $0.first)
        }
    }
}
