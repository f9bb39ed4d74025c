import FlowGraph
import FlowSupport

extension Topology {
    /// The screen with this name, type or `Coordinator/Screen`, or failing that the coordinator, or the screen with
    /// this id or title.
    public func node(named name: String) throws(LookupError) -> NodeID {
        let screens: [(NodeID, [String])] = graph.screens.map { screen in
            let own = spellings(of: screen.id)
            return (
                screen.id, own + spellings(of: screen.coordinator).flatMap { owner in own.map { "\(owner)/\($0)" } }
            )
        }
        do {
            return try find(
                name, sort: .screen, in: [screens, graph.coordinators.map { ($0.id, spellings(of: $0.id)) }])
        } catch {
            let titled = graph.screens.filter { $0.title?.lowercased() == name.lowercased() }
            if let meant = graph.screens.first(where: { $0.id.rawValue == name }) { return meant.id }
            guard case .unknown = error, !titled.isEmpty else { throw error }
            return try find(name, sort: .screen, in: [titled.map { ($0.id, [name]) }])
        }
    }

    /// The coordinator with this name or type.
    public func coordinator(named name: String) throws(LookupError) -> NodeID {
        try find(name, sort: .coordinator, in: [graph.coordinators.map { ($0.id, spellings(of: $0.id)) }])
    }

    /// `Coordinator/Screen` for a screen of an app that has coordinators, and else the node's own name.
    public func qualifiedName(of id: NodeID) -> String {
        owner(of: id) == id || !hasCoordinators ? name(of: id) : "\(name(of: owner(of: id)))/\(name(of: id))"
    }

    private func spellings(of id: NodeID) -> [String] { [name(of: id), typeName(of: id)].uniqued() }

    private func find(_ text: String, sort: NodeSort, in groups: [[(NodeID, [String])]]) throws(LookupError) -> NodeID {
        let lowered = text.lowercased()
        // A full name wins outright, so that every candidate in an error can be asked for.
        let tests = [
            { id, spelling in spelling == text && owner(of: id) != id && spelling == qualifiedName(of: id) },
            { _, spelling in spelling == text },
            { _, spelling in spelling.lowercased() == lowered },
            { _, spelling in spelling.inWords.lowercased() == lowered },
        ]
        for test in tests {
            for group in groups {
                let found = group.filter { id, spellings in spellings.contains { test(id, $0) } }.map(\.0)
                if found.count == 1 { return found[0] }
                if found.count > 1 { throw .ambiguous(name: text, candidates: found.map(qualifiedName)) }
            }
        }
        let titles = sort == .screen ? graph.screens.compactMap(\.title) : []
        let names = groups.joined().flatMap(\.1) + titles
        // A part of a name, or one with other spaces, is as likely as a slip.
        let wanted = lowered.filter { $0.isLetter || $0.isNumber }
        let holding = names.filter {
            wanted.count >= 3 && $0.lowercased().filter { $0.isLetter || $0.isNumber }.contains(wanted)
        }
        throw .unknown(
            name: text, sort: sort,
            suggestion: Suggestion.closest(to: text, among: names) ?? holding.min { $0.count < $1.count })
    }
}
