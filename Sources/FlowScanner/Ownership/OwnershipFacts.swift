import FlowGraph

/// What one coordinator's simulation says of who holds whom.
struct OwnershipFacts: Sendable {
    /// The navigation facts have been collected by now, so it may run further events.
    init(_ simulation: Simulation) {}
}

extension Graph {
    mutating func addOwnership(from survey: Survey, index: SymbolIndex) {}
}
