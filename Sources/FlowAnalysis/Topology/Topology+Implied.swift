import FlowGraph

extension Topology {
    /// Whether the app has a coordinator of its own. The implied one is none.
    package var hasCoordinators: Bool { graph.coordinators.contains { !$0.implied } }

    /// Whether a node is the implied coordinator, which users should not hear called one.
    package func isImplied(_ id: NodeID) -> Bool { coordinator(id)?.implied == true }

    /// How many of these coordinators are the app's own.
    package func coordinatorCount(among ids: [NodeID]) -> Int { ids.count { !isImplied($0) } }
}
