import FlowSupport

/// What one coordinator's simulation says of who holds whom.
struct OwnershipFacts: Sendable {
    let children: [ChildHold]
    let conduct: ChildConduct
    let loops: [StrongLoop]

    /// What navigation has happened is noted by now, so it may run further events.
    init(_ simulation: Simulation) {
        // A child that is made again at the same line, for another trigger, is held in the same way.
        let created = simulation.record.children.filter(\.isCreated).uniqued(by: \.origin)
        for child in created {
            Self.unpack(child, in: simulation)
        }
        let observers = ExitObservers(running: simulation)
        let heap = Heap(simulation)
        children = created.map {
            ChildHold($0, in: simulation, heap: heap, observers: observers)
        }
        conduct = ChildConduct(simulation, heap: heap, observers: observers)
        loops =
            LoopSearch(simulation, heap: heap).loops
            + StoredSubscriptions(type: simulation.subject.type, index: simulation.index).loops
    }

    /// Runs the initializers that say what a child keeps: its own, and those of the structs declared beside it.
    private static func unpack(_ child: Instance, in simulation: Simulation) {
        simulation.machine.initialize(child)
        for argument in child.arguments.values.objects
        where argument.isCreated && argument.type.file === child.type.file {
            simulation.machine.initialize(argument)
        }
    }
}
