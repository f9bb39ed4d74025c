import FlowGraph

extension Topology {
    /// Whether the app has a coordinator of its own. The implied one is none.
    package var hasCoordinators: Bool { graph.coordinators.contains { !$0.implied } }

    /// Whether a node is the implied coordinator, which users should not hear called one.
    package func isImplied(_ id: NodeID) -> Bool { coordinator(id)?.implied == true }

    /// A move's `via`, where it is worth saying: with no coordinator, it is always the view that moves.
    package func notableVia(of move: Transition) -> Transition.Via? {
        move.via == .view && isImplied(owner(of: move.from)) ? nil : move.via
    }

    /// How many of these coordinators are the app's own.
    package func coordinatorCount(among ids: [NodeID]) -> Int { ids.count { !isImplied($0) } }
}
