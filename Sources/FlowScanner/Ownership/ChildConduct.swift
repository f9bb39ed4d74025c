import FlowGraph
import FlowSupport

/// What a coordinator's own code says of its life as a child: whether it keeps itself alive, and how it ends.
struct ChildConduct: Sendable {
    /// Ways of observing a screen's end that the simulation does not follow.
    private static let otherObservers: [String] = [
        "deallocated", "deallocating", "methodInvoked", "sentMessage", "onDisappear", "onDismiss", "lifetime",
        "objc_setAssociatedObject",
    ]

    /// Its first screen surely holds it strongly.
    let isHeldByFirstScreen: Bool
    /// Screens or closures point back at it, all of them weakly, and it hands itself to nothing that could keep it.
    let isOnlyHeldWeakly: Bool
    /// The gestures that its first screen rules out.
    let blockedExits: Set<Lifetime.Exit>
    /// The gestures that it notices and reports, or may.
    private(set) var handledExits: Set<Lifetime.Exit> = []
    /// Where it reports its end for no better reason than that its first screen disappeared.
    private(set) var earlyEnd: (report: String, source: SourcePosition)?

    init(_ simulation: Simulation, heap: Heap, observers: ExitObservers) {
        let (subject, index) = (simulation.subject, simulation.index)
        let shown = simulation.record.placements.filter {
            simulation.placer.isCoordinated($0) && !simulation.isOtherCoordinator($0.content)
        }
        let atEntry = shown.filter { $0.context.cause.origin == .entry }
        let first = (atEntry.nonEmpty ?? Array(shown.prefix(1))).map(\.content).uniqued()
        isHeldByFirstScreen = first.contains { heap.reach(from: $0).contains { $0.to === subject } }
        isOnlyHeldWeakly =
            !isHeldByFirstScreen && subject.type.declaration?.kind == .class && simulation.role(of: subject) == .other
            && !index.hasUnseenCode(subject.type) && Self.isPointedAt(in: simulation) && !heap.mayBeHeld(subject)

        blockedExits = Set(first.flatMap(Gestures(index: simulation.index).blockedExits(of:)))
        let types = [subject.type] + first.map(\.type)
        if index.hasUnseenCode(subject.type) || types.contains(where: { index.type($0, mentions: Self.otherObservers) })
        {
            handledExits = [.back, .pullDown]
        }
        // What it sets up at its start goes for the modal that it is in.
        if simulation.machine.instances.contains(where: {
            $0.birth.cause.origin == .entry && Gestures(index: simulation.index).cannotBePulledDown($0)
        }
        ) {
            handledExits.insert(.pullDown)
        }
        // A router that holds a closure from the parent will call it.
        for observer in observers.all
        where observer.object.slots.contains(where: {
            $0.stores.contains { $0.value.objects.contains { $0.result != nil } }
        }) {
            if observer.object !== subject { handledExits.insert(observer.exit) }
        }
        for report in simulation.ownership.reports where observers.isReal(report.handler) {
            note(report, firstScreens: first.map(\.type))
        }
    }

    private static func isPointedAt(in simulation: Simulation) -> Bool {
        simulation.agenda.ownCallbacks.contains { callback in
            guard case .closure(let function, _) = callback.callable.target else { return true }
            return function.captures.contains { $0.name == "self" }
        }
            || simulation.machine.instances.contains { holder in
                holder.slots.contains { $0.stores.contains { $0.value.contains(.object(simulation.subject)) } }
            }
    }

    private mutating func note(_ report: OwnershipObserver.Report, firstScreens: [NamedType]) {
        guard let exit = report.context.cause.exit else { return }
        let isLifecycle = report.handler.map { $0.name.hasPrefix("view") || $0.name == "deinit" } ?? false
        guard isLifecycle else {
            handledExits.insert(exit)
            return
        }
        guard report.context.cause.screen.map({ firstScreens.contains($0.type) }) ?? true else { return }
        handledExits.formUnion([.back, .pullDown])
        let isConditional = (report.handler?.body ?? []).containsPart { part in
            switch part {
            case .choice, .require, .match: true
            default: false
            }
        }
        if exit == .firstScreenDisappears, !isConditional, let handler = report.handler,
            let file = report.context.cause.screen?.type.file
        {
            earlyEnd = (report.name, file.position(handler.line))
        }
    }
}
