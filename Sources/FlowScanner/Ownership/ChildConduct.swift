import FlowGraph
import FlowSupport

/// What a coordinator's own code says of its life as a child: whether it keeps itself alive, and how it ends.
struct ChildConduct: Sendable {
    /// Ways of observing a screen's end that the simulation does not follow.
    private static let otherObservers: [String] = [
        "deallocated", "deallocating", "methodInvoked", "sentMessage", "onDisappear", "onDismiss", "lifetime",
        "objc_setAssociatedObject",
    ]
    /// With its own button in place of the back button, or with no bar, a screen cannot be swiped away.
    private static let backBlockers: [String] = [
        "leftBarButtonItem", "leftBarButtonItems", "setLeftBarButton", "hidesBackButton", "setHidesBackButton",
        "navigationBarBackButtonHidden", "backAction", "setNavigationBarHidden", "isNavigationBarHidden",
        "navigationBarHidden",
    ]
    private static let pullDownBlockers: [String] = [
        "isModalInPresentation", "interactiveDismissDisabled", "transitioningDelegate",
    ]

    /// Its first screen surely holds it strongly.
    let isHeldByFirstScreen: Bool
    /// Screens or closures point back at it, all of them weakly, and it hands itself to nothing that could keep it.
    let isOnlyHeldWeakly: Bool
    /// The gestures that it notices and reports, or that cannot happen to it.
    private(set) var handledExits: Set<Lifetime.Exit> = []
    /// Where it reports its end for no better reason than that its first screen disappeared.
    private(set) var earlyEnd: (report: String, source: SourcePosition)?

    init(_ simulation: Simulation, heap: Heap, observers: ExitObservers) {
        let (subject, index): (Instance, SymbolIndex) = (simulation.subject, simulation.index)
        let shown: [Placement] = simulation.record.placements.filter {
            simulation.isCoordinated($0) && !simulation.isOtherCoordinator($0.content)
        }
        let atEntry: [Placement] = shown.filter { $0.context.cause.origin == .entry }
        let first: [Instance] = (atEntry.nonEmpty ?? Array(shown.prefix(1))).map(\.content).uniqued()
        isHeldByFirstScreen = first.contains { heap.reach(from: $0).contains { $0.to === subject } }
        isOnlyHeldWeakly =
            !isHeldByFirstScreen && subject.type.declaration?.kind == .class && simulation.role(of: subject) == .other
            && !index.hasUnseenCode(subject.type) && Self.isPointedAt(in: simulation) && !heap.mayBeHeld(subject)

        let types: [NamedType] = [subject.type] + first.map(\.type).filter { !$0.isExternal }
        func mentions(_ words: [String], in types: some Sequence<NamedType>) -> Bool {
            types.contains { index.type($0, mentions: words) }
        }
        if index.hasUnseenCode(subject.type) || mentions(Self.otherObservers, in: types) { handledExits = [.back, .pullDown] }
        if mentions(Self.backBlockers, in: types.dropFirst()) || first.contains(where: { Self.sets(Self.backBlockers, on: $0) }) {
            handledExits.insert(.back)
        }
        if mentions(Self.pullDownBlockers, in: types) || first.contains(where: { simulation.role(of: $0) == .alert })
            || simulation.instances.contains(where: Self.cannotBePulledDown)
        {
            handledExits.insert(.pullDown)
        }
        // A router that holds a closure from the parent will call it.
        for observer in observers.all where observer.object.slots.contains(where: { $0.stores.contains { $0.value.objects.contains { $0.result != nil } } }) {
            if observer.object !== subject { handledExits.insert(observer.exit) }
        }
        for report in simulation.ownership.reports where observers.isReal(report.handler) {
            note(report, firstScreens: first.map(\.type))
        }
    }

    /// Whether a controller is set up as a modal that has no pull-down gesture, or may be.
    static func cannotBePulledDown(_ controller: Instance) -> Bool {
        let sheets: Set<String> = ["automatic", "pageSheet", "formSheet", "popover"]
        let styles: Value = controller.existingSlot("modalPresentationStyle")?.changes.flatMap(\.value) ?? []
        return sets(pullDownBlockers, on: controller) || styles.contains { ![$0].tags.contains { sheets.contains($0.name) } }
    }

    /// Whether any of the properties was written, on the controller or on a part such as its navigation item.
    private static func sets(_ names: [String], on controller: Instance) -> Bool {
        let parts: [Instance] = controller.slots.flatMap(\.value.objects).filter { $0.whole === controller }
        return ([controller] + parts).flatMap(\.slots).contains { slot in
            names.contains(slot.name) && slot.changes.contains { $0.value != [.boolean(false)] }
                || slot.name.hasSuffix("()") && names.contains(String(slot.name.dropLast(2)))
        }
    }

    private static func isPointedAt(in simulation: Simulation) -> Bool {
        simulation.agenda.ownCallbacks.contains { callback in
            guard case .closure(let function, _) = callback.callable.target else { return true }
            return function.captures.contains { $0.name == "self" }
        }
            || simulation.instances.contains { holder in
                holder.slots.contains { $0.stores.contains { $0.value.contains(.object(simulation.subject)) } }
            }
    }

    private mutating func note(_ report: OwnershipObserver.Report, firstScreens: [NamedType]) {
        guard let exit: Lifetime.Exit = report.context.cause.exit else { return }
        let isLifecycle: Bool = report.handler.map { $0.name.hasPrefix("view") || $0.name == "deinit" } ?? false
        guard isLifecycle else {
            handledExits.insert(exit)
            return
        }
        guard report.context.cause.screen.map({ firstScreens.contains($0.type) }) ?? true else { return }
        handledExits.formUnion([.back, .pullDown])
        let isConditional: Bool = (report.handler?.body ?? []).containsPart { part in
            switch part {
            case .choice, .require, .match: true
            default: false
            }
        }
        if exit == .firstScreenDisappears, !isConditional, let handler: Function = report.handler,
            let file: SourceFile = report.context.cause.screen?.type.file
        {
            earlyEnd = (report.name, file.position(handler.line))
        }
    }
}
