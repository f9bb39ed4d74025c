import FlowGraph

extension Graph {
    /// The graph with other ids. Those that `ids` lacks stay as they are.
    func renaming(_ ids: [NodeID: NodeID]) -> Graph {
        func rename(_ id: inout NodeID) { id = ids[id] ?? id }
        func rename(_ id: inout NodeID?) { id = id.map { ids[$0] ?? $0 } }
        var graph = self
        for index in roots.indices { rename(&graph.roots[index].to) }
        for index in coordinators.indices { rename(&graph.coordinators[index].id) }
        for index in screens.indices {
            rename(&graph.screens[index].id)
            rename(&graph.screens[index].coordinator)
        }
        for index in transitions.indices {
            rename(&graph.transitions[index].from)
            rename(&graph.transitions[index].to)
            rename(&graph.transitions[index].after)
            rename(&graph.transitions[index].sender)
            rename(&graph.transitions[index].lands)
        }
        for index in deepLinks.indices {
            rename(&graph.deepLinks[index].to)
            rename(&graph.deepLinks[index].lands)
        }
        for index in references.indices {
            rename(&graph.references[index].from.node)
            rename(&graph.references[index].to.node)
        }
        for index in unresolved.indices { rename(&graph.unresolved[index].coordinator) }
        guard var audit else { return graph }
        for index in audit.leaks.indices { audit.leaks[index].nodes = audit.leaks[index].nodes.map { ids[$0] ?? $0 } }
        for index in audit.unjudged.indices { rename(&audit.unjudged[index].coordinator) }
        for index in audit.dismissible.indices { rename(&audit.dismissible[index]) }
        for index in audit.corrected.indices { rename(&audit.corrected[index]) }
        graph.audit = audit
        return graph
    }
}
