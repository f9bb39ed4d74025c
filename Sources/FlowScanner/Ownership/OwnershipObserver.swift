import FlowGraph

/// Notes, as a simulation runs, what decides how long objects live.
final class OwnershipObserver {
    /// Something is taken out of a property.
    struct Removal {
        let slot: Slot
        let manner: Slot.Change.Manner
        /// The objects that the removing function was given, which say whom it is meant for.
        let operands: [Instance]
        let context: Context
    }

    private(set) var removals: [Removal] = []
    /// The coordinator's calls to its parent, its delegate or a closure that it was given.
    private(set) var reports: [(name: String, context: Context)] = []

    func didWrite(_ change: Slot.Change, to slot: Slot, in simulation: Simulation) {
        guard change.manner == .removeOne || change.manner == .removeAll else { return }
        let operands: [Instance] = simulation.calls.stack.last?.scope.variables.flatMap(\.value.objects) ?? []
        removals.append(Removal(slot: slot, manner: change.manner, operands: operands, context: change.context))
    }

    func didReport(_ name: String, in simulation: Simulation) { reports.append((name, simulation.context)) }

    func didCall(_ call: Invocation, outsideOf simulation: Simulation) {}
}
