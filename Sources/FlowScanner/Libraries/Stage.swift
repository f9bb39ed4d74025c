import FlowGraph

/// What a library model may ask of a simulation, and tell it.
struct Stage {
    private struct Parts: SimulationPart {
        unowned(unsafe) let simulation: Simulation
    }

    private let parts: Parts

    init(_ simulation: Simulation) { parts = Parts(simulation: simulation) }

    var machine: MachineView { MachineView(parts.machine) }
    var index: SymbolIndex { parts.index }

    // MARK: Who is who

    var subject: Instance { parts.subject }
    var isOfApp: Bool { parts.simulation.isOfApp }
    var isSubjectObservable: Bool { parts.observedState.isSubjectObservable }
    /// Whether the start has shown anything.
    var hasEntry: Bool { parts.record.placements.contains { $0.context.cause.origin == .entry } }

    func role(of instance: Instance) -> TypeRole { parts.role(of: instance) }
    func isCoordinator(_ type: NamedType) -> Bool { parts.simulation.isCoordinator(type) }
    func isOtherCoordinator(_ instance: Instance) -> Bool { parts.isOtherCoordinator(instance) }
    func isCoordinatorState(_ slot: Slot) -> Bool { parts.observedState.isCoordinatorState(slot) }
    func isCoordinated(_ placement: Placement) -> Bool { parts.placer.isCoordinated(placement) }
    func face(of atom: Atom) -> Instance? { parts.simulation.face(of: atom) }
    func home(of instance: Instance) -> Instance? { parts.simulation.home(of: instance) }
    func isWired(_ value: Value) -> Bool { parts.wiring.isWired(value) }
    func mayEnter(_ instance: Instance) -> Bool { parts.relevance.mayEnter(instance) }
    func isRepeat(_ screen: Instance) -> Bool { parts.agenda.repeats.contains(screen) }
    func hasMade(_ type: NamedType) -> Bool { parts.simulation.latest[type] != nil }
    func expandingViews(in value: Value) -> Value { parts.placer.expandingViews(in: value) }

    // MARK: Effects

    func place(_ value: Value, _ manner: Manner, on container: Instance? = nil) {
        parts.placer.place(value, manner, on: container)
    }
    func place(_ object: Instance, _ manner: Manner, on container: Instance?) -> Bool {
        parts.placer.place(object, manner, on: container)
    }
    /// Places the object as it is, without asking any library.
    func add(_ content: Instance, _ manner: Manner, on container: Instance?) {
        parts.placer.add(content, manner, on: container)
    }
    func goBack(_ kind: Transition.Kind) { parts.placer.goBack(kind) }
    func select(_ tab: Value) { parts.record.selections.append((tab, parts.context)) }
    func select(position: Int) { parts.record.selectedPositions.append((position, parts.context)) }
    func noteGap(_ message: String) { parts.placer.noteGap(message) }
    func noteCall(at position: SourcePosition, isResolved: Bool) {
        parts.record.noteCall(at: position, isResolved: isResolved)
    }
    func notePart(_ type: NamedType) { parts.record.parts.insert(type) }
    func noteCreated(_ instance: Instance) { parts.agenda.created.append(instance) }
    func noteRequest(_ value: Value) { parts.unknownCode.noteRequest(value) }
    func noteReport(_ name: String, _ arguments: [Actual]) { parts.unknownCode.noteReport(name, arguments) }
    var links: Links { parts.links }
    func noteFirstRoutes(_ routes: [String], of child: Instance) {
        parts.record.firstRoutes += routes.map { (child, $0) }
    }
    var children: [Instance] { parts.record.children }

    /// What `work` shows, with the screens that links lead on to from there.
    func placements(madeBy work: () -> Void) -> [Placement] {
        let known = parts.record.placements.count
        work()
        return Array(parts.record.placements.dropFirst(known))
    }

    func contents(placedBy work: () -> Void) -> [Instance] { placements(madeBy: work).map(\.content) }

    func isPlaced(_ content: Instance) -> Bool { !parts.record.placements(of: content).isEmpty }

    func disown(childrenOf holder: Instance) { parts.record.children.removeAll(where: holder.holds) }

    // MARK: Events

    func event(_ cause: Cause, as actor: Actor, isRerun: Bool = false, _ work: () -> Void) {
        parts.simulation.event(cause, as: actor, isRerun: isRerun, work)
    }
    /// Runs `work` once the code that is running has ended.
    func later(_ work: @escaping () -> Void) { parts.agenda.replays.append(work) }
    func begin(_ task: Agenda.Task) -> Bool { parts.agenda.begin(task) }
    func settle() { parts.explorer.settle() }
    func listen(to slot: Slot, _ work: @escaping (Slot.Change) -> Void) { parts.callbacks.listen(to: slot, work) }
    func escape(_ callable: Callable, into holder: Instance?, name: String?, control: Control? = nil) {
        parts.callbacks.escape(callable, into: holder, name: name, control: control)
    }
    func escapeActions(
        in arguments: [Actual], into holder: Instance?, name: String? = nil, tapping tapped: Instance? = nil
    ) {
        parts.callbacks.escapeActions(in: arguments, into: holder, name: name, tapping: tapped)
    }

    /// The coordinator's own closures get a last run with all their branches.
    func noteSubscription(_ closure: Callable, to stream: Instance?) {
        guard closure.birth.actor.isCoordinator else { return }
        parts.agenda.ownCallbacks.append(
            Agenda.Callback(callable: closure, holder: stream, name: nil, isStored: false, context: parts.context))
    }
}
