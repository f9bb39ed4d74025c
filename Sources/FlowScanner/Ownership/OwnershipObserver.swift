/// Notes, as a simulation runs, what decides how long objects live.
final class OwnershipObserver {
    /// Something is taken out of a property.
    struct Removal {
        let slot: Slot
        let manner: Slot.Change.Manner
        /// The objects that the removing function was given or has captured, which say whom it is meant for.
        let operands: [Instance]
        /// The function that the event began with.
        let handler: Function?
        let context: Context
    }

    /// The coordinator calls its parent, its delegate or a closure that it was given.
    struct Report {
        let name: String
        /// The function that the event began with.
        let handler: Function?
        let context: Context
    }

    private(set) var removals: [Removal] = []
    private(set) var reports: [Report] = []
    /// What was handed to code that the simulation does not run, and that may keep it.
    private(set) var handedOut: [(value: Value, context: Context)] = []

    func didWrite(_ change: Slot.Change, to slot: Slot, in simulation: Simulation) {
        guard change.manner == .removeOne || change.manner == .removeAll else { return }
        var operands = simulation.machine.calls.stack.last?.scope.variables.flatMap(\.value.objects) ?? []
        if let running = simulation.machine.calls.stack.last, running.function.name.isEmpty {
            operands += running.function.freeNames.flatMap { running.scope[$0]?.objects ?? [] }
            operands.removeAll { $0 === simulation.subject }
        }
        removals.append(
            Removal(
                slot: slot, manner: change.manner, operands: operands,
                handler: simulation.machine.calls.stack.first?.function,
                context: change.context))
    }

    func didReport(_ name: String, in simulation: Simulation) {
        reports.append(
            Report(
                name: name, handler: simulation.machine.calls.stack.first?.function, context: simulation.machine.context
            ))
    }

    func didCall(_ call: Invocation, outsideOf simulation: Simulation) {
        // Controls and notification centers do not keep their targets; timers do.
        let hasWeakTarget = call.arguments.hasSelector && !call.name.words.contains("timer")
        if !hasWeakTarget { handedOut.append((call.arguments.values, simulation.machine.context)) }
    }
}
