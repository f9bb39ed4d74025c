import FlowGraph
import FlowSupport

/// Works out how each screen and child really appears, once a simulation has seen every placement.
///
/// A screen that is the root of a navigation controller, which in turn is presented, is itself presented.
struct PlacementResolver {
    private let simulation: Simulation
    private let all: [Placement]
    private let byContent: [Instance: [Placement]]
    private let firstInContainer: [Instance: Placement]

    init(_ simulation: Simulation) {
        self.simulation = simulation
        all = simulation.record.placements.enumerated().map { order, placement in
            var numbered = placement
            numbered.order = order
            return numbered
        }
        byContent = Dictionary(grouping: all, by: \.content)
        firstInContainer = Dictionary(all.compactMap { placement in placement.container.map { ($0, placement) } }) {
            first, _ in first
        }
    }

    /// The placements that the coordinator is behind, in order, with frames seen through.
    var resolved: [Placement] {
        // What a navigation container embeds beside its stack, such as a banner, is no screen.
        let decorations = Set(
            all.filter { $0.manner.kind == .embed && $0.container.map(simulation.role(of:)) == .stack }.map(\.content))
        let seen = all.filter {
            isNode($0.content) && !decorations.contains($0.content) && simulation.placer.appears($0)
        }
        .flatMap { throughFrames($0) }.map { placement in
            var marked = placement
            if !simulation.placer.isCoordinated(placement) { marked.manner.via = .view }
            return marked
        }
        let groups = Dictionary(grouping: seen, by: \.content)
        let shown = seen.compactMap { best(for: $0, among: groups[$0.content] ?? []) }
        let shownTypes = Set(shown.map(\.content.type))
        let standIns = standIns
        let onlyMade = (simulation.record.madeScreens + simulation.record.children).filter {
            ($0.birth.actor == .coordinator || isCommanded($0)) && !shownTypes.contains($0.type)
                && (simulation.isOfApp || !$0.birth.isShared)
                && !decorations.contains($0) && simulation.placer.wrappedContent(of: $0) == nil
                && (simulation.isOtherCoordinator($0) || $0.represents == nil) && !standIns.contains($0)
        }
        let holders = onlyMade.isEmpty ? [:] : holders
        return shown.sorted { $0.order < $1.order } + onlyMade.map { placement(ofUnshown: $0, heldBy: holders[$0]) }
    }

    /// A placement that is known only by its route takes the causes of the requests for that route.
    func withRequests(_ placement: Placement) -> [Placement] {
        let cause = placement.context.cause
        guard cause.origin == .unknown, cause.quality == .route else { return [placement] }
        let asked = simulation.record.requests.filter { $0.route.name == cause.trigger }.map { request in
            var caused = placement
            caused.context.cause = request.context.cause
            if caused.context.cause.screen != nil { caused.context.cause.name(cause.trigger, .route) }
            return caused
        }
        return asked + [placement]
    }

    /// A child that a screen makes and calls, and that puts itself on screen.
    private func isCommanded(_ child: Instance) -> Bool {
        simulation.record.commands.contains { $0.target === child && $0.context.event == child.birth.event }
    }

    /// Second objects of the coordinator's type that are never started, and only there for a screen to call.
    private var standIns: Set<Instance> {
        Set(byContent.keys.flatMap(\.held.objects).filter { $0.type === simulation.subject.type })
    }

    private func isNode(_ instance: Instance) -> Bool {
        if simulation.isOtherCoordinator(instance) || instance.type.name == "TabView" { return true }
        let role = simulation.role(of: instance)
        return role != .other && !role.isFrame && instance.type.name != "UIViewController"
    }

    private func throughFrames(_ placement: Placement, passed: [Instance] = []) -> [Placement] {
        var inner = placement
        if inner.manner.kind == .present { inner.manner.style = inner.manner.style ?? style(of: inner.content) }
        guard let frame = placement.container, !isNode(frame), !passed.contains(frame) else {
            return placement.isHandOver ? [] : [inner]
        }
        let first = firstInContainer[frame]
        let isFirst =
            first?.context.event == placement.context.event
            && (placement.manner.kind == .root || first?.content === placement.content)
        if isFirst && frame.isCreated && inner.manner.kind == .push && first?.content === placement.content
            && isNeverFilledEarlier(frame, placement)
        {
            inner.manner.kind = .root
        }
        let told = isFirst && inner.manner.kind == .root ? byContent[frame] ?? [] : []
        // A frame may be presented in one branch and fill a window in another.
        let outers = told.compactMap { outer in
            best(for: outer, among: told.filter { outer.manner.kind != .present || $0.manner.kind != .root })
        }
        guard !outers.isEmpty else {
            inner.manner.isLoose = inner.manner.kind == .root
            if simulation.role(of: frame) == .hosting && inner.context.cause.origin != .entry {
                inner.manner = Manner(.show, isHint: true)
            }
            return placement.isHandOver ? [] : [inner]
        }
        return outers.flatMap { outer -> [Placement] in
            var manner = outer.manner.kind == .show ? inner.manner : outer.manner
            if manner.kind == .present { manner.style = manner.style ?? style(of: frame) }
            manner.via = manner.via ?? inner.manner.via
            var context = outer.context.event >= placement.context.event ? outer.context : placement.context
            if placement.context.actor.isCoordinator { context.actor = .coordinator }
            return throughFrames(
                Placement(
                    content: placement.content, container: outer.container, manner: manner, context: context,
                    order: outer.order),
                passed: passed + [frame])
        }
    }

    /// A push is a root only on a stack that is certainly empty.
    private func isNeverFilledEarlier(_ frame: Instance, _ placement: Placement) -> Bool {
        frame.birth.event == placement.context.event || placement.context.cause.origin == .entry
    }

    private func style(of instance: Instance) -> Transition.Style? {
        if simulation.role(of: instance) == .alert { return .alert }
        let parts = [instance] + instance.slots.flatMap(\.value.objects).filter { $0.whole === instance }
        let names = parts.flatMap { $0.existingSlot("modalPresentationStyle")?.value.tags.map(\.name) ?? [] }
        let styles = Set(names.compactMap { Transition.Style(uiKitName: $0) })
        return styles.count == 1 ? styles.first : nil
    }

    /// Drops a hint where the same event has a real call, or lends it the kind that another event found.
    private func best(for placement: Placement, among others: [Placement]) -> Placement? {
        guard placement.manner.certainty < Manner.certain else { return placement }
        let better = others.indices.filter { others[$0].manner.certainty > placement.manner.certainty }.map {
            others[$0]
        }
        guard let best = better.max(by: { $0.manner.certainty < $1.manner.certainty }) else {
            return placement
        }
        if better.contains(where: { $0.context.event == placement.context.event }) { return nil }
        if placement.manner.isLoose { return placement }
        // A child that a service makes ready is not yet on screen.
        guard simulation.isOtherCoordinator(placement.content), !placement.context.isShared else { return nil }
        var lent = placement
        lent.manner = best.manner
        return lent
    }

    /// For each object or child, the first screen on show that holds it.
    private var holders: [Instance: Instance] {
        var holders: [Instance: Instance] = [:]
        for screen in all.map(\.content).uniqued() where simulation.role(of: screen).isInteractive {
            for object in screen.held.objects {
                for held in [object, simulation.face(of: .object(object))].compactMap(\.self) where holders[held] == nil
                { holders[held] = screen }
            }
        }
        return holders
    }

    /// A screen that is handed to another is embedded in it; of any other, only that it is made is known.
    private func placement(ofUnshown instance: Instance, heldBy holder: Instance?) -> Placement {
        // A screen that is shown with a child to report to is that child's way in.
        if simulation.isOtherCoordinator(instance), let holder, holder.holds(instance),
            let shown = byContent[holder]?.last,

            let seen = throughFrames(shown).first
        {
            return Placement(content: instance, container: nil, manner: seen.manner, context: seen.context)
        }
        var context = instance.birth
        // A child that is given nothing and told nothing cannot have shown itself as it was made.
        if simulation.isOtherCoordinator(instance), holder == nil, instance.arguments.isEmpty, !isCommanded(instance) {
            context.cause = Cause(.unknown)
        }
        let isRoot =
            instance.birth.cause.origin == .entry && !simulation.isOtherCoordinator(instance)
            && !all.contains { $0.context.cause.origin == .entry }
        return Placement(
            content: instance, container: holder,
            manner: Manner(holder != nil ? .embed : isRoot ? .root : .show, isHint: true), context: context)
    }
}
