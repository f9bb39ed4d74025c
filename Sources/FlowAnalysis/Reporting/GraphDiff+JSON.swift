import FlowGraph
import FlowSupport

extension GraphDiff {
    /// The changes for a script. Each holds its fact as graph JSON does, and a changed one also what it was.
    public var json: String {
        JSON.text(Report(formatVersion: 1, changes: entries.map { ReportedChange(entry: $0, diff: self) }))
    }

    private struct Report: Encodable {
        let formatVersion: Int
        let changes: [ReportedChange]
    }

    private struct ReportedChange: Encodable {
        private enum Key: CodingKey {
            case change, kind, coordinator, fact, details
        }

        let entry: Entry
        let diff: GraphDiff

        func encode(to encoder: any Encoder) throws {
            let (kind, fact): (String, any Encodable) =
                switch entry.fact {
                case .root(let index): ("root", diff.union.roots[index])
                case .coordinator(let index): ("coordinator", diff.union.coordinators[index])
                case .screen(let index): ("screen", diff.union.screens[index])
                case .transition(let index): ("transition", diff.union.transitions[index])
                case .deepLink(let index): ("deepLink", diff.union.deepLinks[index])
                case .reference(let index): ("reference", diff.union.references[index])
                }
            let details: [[String: String?]] = entry.details.map {
                ["property": $0.property, "old": $0.old, "new": $0.new]
            }
            var container = encoder.container(keyedBy: Key.self)
            try container.encode(entry.change.rawValue, forKey: .change)
            try container.encode(kind, forKey: .kind)
            try container.encode(diff.coordinator(of: entry.fact), forKey: .coordinator)
            try container.encode(fact, forKey: .fact)
            try container.encodeIfPresent(details.isEmpty ? nil : details, forKey: .details)
        }
    }
}
