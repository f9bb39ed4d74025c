import FlowGraph

extension Topology {
    /// The graph with its launch point and entries stated where they were only implied.
    var explicitGraph: Graph {
        var explicit = graph
        explicit.roots = launchPoints
        for coordinator in graph.coordinators where hasImpliedEntry(coordinator.id) {
            explicit.transitions += entryMoves(of: coordinator.id)
        }
        return explicit
    }
}
