import FlowGraph
import FlowSupport

extension GraphDiff {
    /// The changes for a script. Each holds its fact as graph JSON does, and a changed one also what it was.
    public var json: String {
        let graph: JSONValue = union.jsonValue
        let changes: [JSONValue] = entries.map { entry in
            let (kind, list, index): (String, String, Int) =
                switch entry.fact {
                case .root(let index): ("root", "roots", index)
                case .coordinator(let index): ("coordinator", "coordinators", index)
                case .screen(let index): ("screen", "screens", index)
                case .transition(let index): ("transition", "transitions", index)
                case .deepLink(let index): ("deepLink", "deepLinks", index)
                case .reference(let index): ("reference", "references", index)
                }
            let details: [JSONValue] = entry.details.map { detail in
                .object([
                    "property": .string(detail.property), "old": detail.old.map(JSONValue.string) ?? .null,
                    "new": detail.new.map(JSONValue.string) ?? .null,
                ])
            }
            return .object([
                "change": .string(entry.change.rawValue), "kind": .string(kind),
                "coordinator": .string(coordinator(of: entry.fact).rawValue), "fact": graph[list]?.array?[index],
                "details": details.isEmpty ? nil : .array(details),
            ])
        }
        return JSONValue.object(["formatVersion": .int(1), "changes": .array(changes)]).text(.pretty)
    }
}
