import FlowGraph

extension Graph {
    /// The graph with other ids. Those that `ids` lacks stay as they are.
    func renaming(_ ids: [NodeID: NodeID]) -> Graph {
        func rename(_ id: inout NodeID) { id = ids[id] ?? id }
        func rename(_ id: inout NodeID?) { id = id.map { ids[$0] ?? $0 } }
        var graph: Graph = self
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
        }
        for index in deepLinks.indices { rename(&graph.deepLinks[index].to) }
        for index in references.indices {
            rename(&graph.references[index].from.node)
            rename(&graph.references[index].to.node)
        }
        for index in unresolved.indices { rename(&graph.unresolved[index].coordinator) }
        return graph
    }
}

extension NodeMatching {
    /// The left graph in the ids of the right one. A node without a partner gets an id that the right graph lacks.
    func translate(_ left: Graph, into right: Graph) -> Graph {
        var taken: Set<NodeID> = Set(right.coordinators.map(\.id) + right.screens.map(\.id))
        var ids: [NodeID: NodeID] = partners
        for id in left.coordinators.map(\.id) + left.screens.map(\.id) where ids[id] == nil {
            var free: NodeID = id
            while !taken.insert(free).inserted { free = NodeID("\(free)'") }
            ids[id] = free
        }
        return left.renaming(ids)
    }
}

extension Topology {
    /// The graph with its launch point and entries stated where they were only implied.
    var explicitGraph: Graph {
        var explicit: Graph = graph
        explicit.roots = launchPoints
        for coordinator in graph.coordinators where hasImpliedEntry(coordinator.id) {
            explicit.transitions += entryMoves(of: coordinator.id)
        }
        return explicit
    }
}
