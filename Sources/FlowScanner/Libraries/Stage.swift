import FlowGraph

/// What a library model may ask of a simulation, and tell it.
struct Stage {
    private struct Parts: SimulationPart {
        unowned let simulation: Simulation
    }

    private let parts: Parts

    init(_ simulation: Simulation) { parts = Parts(simulation: simulation) }

    var machine: MachineView { MachineView(parts.machine) }
    var index: SymbolIndex { parts.index }
    var options: ScanOptions { parts.simulation.options }

    // MARK: Who is who

    func role(of instance: Instance) -> TypeRole { parts.role(of: instance) }
    func home(of instance: Instance) -> Instance? { parts.simulation.home(of: instance) }
    func noteSwitch(on slot: Slot?, giving views: Value, rerun: @escaping () -> Value) {
        for library in parts.simulation.libraries {
            library.didBranch(on: slot.map { [$0] } ?? [], giving: views, switchingOn: [.unknown], rerun: rerun)
        }
    }
    func texts(of argument: Actual?) -> [String] { argument.map(parts.simulation.texts(of:)) ?? [] }
    func isWired(_ value: Value) -> Bool { parts.wiring.isWired(value) }
    func signature(of screen: Instance) -> Likeness { parts.wiring.signature(of: screen) }
    func likeness(ofRoute route: Atom) -> Likeness? { parts.echoes.likeness(ofRoute: route) }
    func mayEnter(_ instance: Instance) -> Bool { parts.relevance.mayEnter(instance) }
    func expandingViews(in value: Value) -> Value { parts.placer.expandingViews(in: value) }

    /// Whether it is that screen, or is in that frame.
    func isWithin(_ screen: Instance?, _ frame: Instance?, depth: Int = 8) -> Bool {
        guard let screen, let frame, screen !== frame else { return screen != nil && screen === frame }
        return depth > 0 && frame.isFrame
            && parts.record.placements(of: screen).contains { isWithin($0.container, frame, depth: depth - 1) }
    }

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
    func showRoutes(_ routes: Value, as kind: Transition.Kind) { parts.unknownCode.showRoutes(routes, as: kind) }
    /// Tabs, a path or a sheet are bound to the property.
    func noteBinding(to slot: Slot) {
        guard role(of: slot.owner) == .other, !slot.owner.type.isExternal,
            slot.owner.isShared || slot.owner.birth.isShared || !slot.owner.isCreated
        else { return }
        parts.agenda.boundNames.insert(slot.name)
    }
    var isLaunching: Bool { parts.agenda.isLaunching }
    func makeAgent(_ object: Instance) { parts.placer.makeAgent(object) }
    func goBack(_ kind: Transition.Kind) { parts.placer.goBack(kind) }
    func finish(_ agent: Instance) {
        parts.record.reports.append(Record.Report(sender: agent, receiver: nil, context: parts.context))
    }
    func select(_ tab: Value) {
        parts.record.selections.append((tab.objects.map { .object(parts.placer.wrapper(of: $0)) }, parts.context))
    }
    func select(position: Int) { parts.record.selectedPositions.append((position, parts.context)) }
    func noteGap(_ message: String) { parts.placer.noteGap(message) }
    func noteCall(at position: SourcePosition, isResolved: Bool) {
        parts.record.noteCall(at: position, isResolved: isResolved)
    }
    func notePart(_ type: NamedType) { parts.record.parts.insert(type) }
    func noteCreated(_ instance: Instance) { parts.agenda.created.append(instance) }
    func noteRequest(_ value: Value) { parts.unknownCode.noteRequest(value) }
    func noteReport(_ name: String, _ arguments: [Actual]) { parts.unknownCode.noteReport(name, arguments) }
    /// Has the delegate methods and overrides run of the objects that `work` makes and that name a view or a move.
    func noteHandover(ofObjectsMadeBy work: () -> Void) {
        let known = parts.machine.instances.count
        work()
        for object in parts.machine.instances[known...]
        where object.isOwn && role(of: object) == .other && index.hasInterface(object.type)
            && object.type.declaration?.kind == .class
        {
            parts.agenda.handedObjects.append((object, object.birth))
        }
    }
    var linkEntries: LinkEntries { parts.linkEntries }
    var links: Links { parts.links }

    /// What `work` shows, with the screens that links lead on to from there.
    func placements(madeBy work: () -> Void) -> [Placement] {
        let known = parts.record.placements.count
        work()
        return Array(parts.record.placements[known...])
    }

    /// What a body would show, with none of those views' actions left to run.
    func supposing(_ body: () -> Value) -> Value {
        let before = parts.agenda.isSupposing
        parts.agenda.isSupposing = true
        defer { parts.agenda.isSupposing = before }
        return body()
    }

    func isPlaced(_ content: Instance) -> Bool { !parts.record.placements(of: content).isEmpty }
    /// The nearest of the app's controllers that it is in.
    func container(around content: Instance) -> Instance? {
        sequence(first: content) { self.parts.record.placements(of: $0).firstResult(\.container) }.dropFirst().prefix(8)
            .first { !$0.type.isExternal }
    }
    func isPresented(_ screen: Instance) -> Bool { parts.record.isPresented(screen) }

    /// Whether it was seen to be shown, and never in a navigation controller or a split view.
    func isOutsideStacks(_ screen: Instance, depth: Int = 8) -> Bool {
        let placements = parts.record.placements(of: screen)
        return depth > 0 && ![.stack, .split].contains(role(of: screen)) && !placements.isEmpty
            && placements.allSatisfy { placement in
                guard !placement.context.cause.isUnreached,
                    [.present, .root, .tab, .embed].contains(placement.manner.kind)
                else { return false }
                return placement.container.map { isOutsideStacks($0, depth: depth - 1) }
                    ?? [.present, .root].contains(placement.manner.kind)
            }
    }

    func tabs(in bar: Instance) -> [Instance] {
        parts.record.placements(in: bar).filter { $0.manner.kind == .tab }.map(\.content).uniqued()
    }

    /// UIKit's own, where a stack of the app's stands for it.
    func stacks(keptBy wrapper: Instance) -> [Instance] {
        wrapper.held.objects.filter { $0 !== wrapper && parts.placer.wrapper(of: $0) === wrapper }.uniqued()
    }

    func tabBars(atRootOf stack: Instance) -> [Instance] {
        parts.record.placements(in: parts.placer.wrapper(of: stack)).filter {
            $0.manner.kind == .root && role(of: $0.content) == .tabs
        }.map(\.content).uniqued()
    }

    func isFilled(_ container: Instance) -> Bool { !parts.record.placements(in: container).isEmpty }

    /// The container that a library keeps for one of the app's objects.
    func container(_ type: String, of holder: Instance) -> Instance {
        let slot = holder.slot("(container)")
        if let known = slot.value.objects.first { return known }
        let container = machine.makeInstance(of: index.external(type), .created)
        (container.isInitialized, container.owner, slot.value) = (true, holder, [.object(container)])
        return container
    }

    // MARK: Events

    func event(_ cause: Cause, as actor: Actor, isRerun: Bool = false, _ work: () -> Void) {
        parts.simulation.event(cause, as: actor, isRerun: isRerun, work)
    }
    /// Runs `work` once the code that is running has ended.
    func later(_ work: @escaping () -> Void) { parts.agenda.replays.append(work) }
    /// Runs `work` once all has run that has a known cause.
    func atLast(_ work: @escaping () -> Void) { parts.agenda.leftovers.append(work) }
    func begin(_ task: Agenda.Task) -> Bool { parts.agenda.begin(task) }
    func listen(to slot: Slot, isFromNow: Bool = false, _ work: @escaping (Slot.Change) -> Void) {
        parts.callbacks.listen(to: slot, isFromNow: isFromNow, work)
    }
    func escape(_ callable: Callable, into holder: Instance?, name: String?, control: Control? = nil) {
        parts.callbacks.escape(callable, into: holder, name: name, control: control)
    }
    func escapeActions(
        in arguments: [Actual], into holder: Instance?, name: String? = nil, tapping tapped: Instance? = nil
    ) {
        parts.callbacks.escapeActions(in: ArgumentList(arguments), into: holder, name: name, tapping: tapped)
    }

    /// Gives `work` the index path of each row that the screen's table has, as a tap of its own.
    func tapRows(of screen: Instance, _ work: @escaping (Value) -> Void) {
        later {
            let page = parts.simulation.page(around: screen)
            for row in TableRows(simulation: parts.simulation).rows(of: screen, on: page, asksForItem: false) {
                var cause = Cause(.screen(page), trigger: "itemSelected")
                cause.control = Control(.row(row))
                event(cause, as: .screen(screen)) { work(row.indexPath) }
            }
        }
    }

    /// An agent's own closures get a last run with all their branches.
    func noteSubscription(_ closure: Callable) { parts.sweeper.planRerun(of: closure) }

    /// Runs `work` as a library does on an agent's behalf.
    func acting(as agent: Instance, _ work: () -> Void) {
        machine.acting(as: agent) {
            (machine.context.actor, machine.context.isRendering) = (.app, false)
            work()
        }
    }
}
