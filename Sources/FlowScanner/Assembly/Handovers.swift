import FlowGraph
import FlowSupport

/// Traces each appearance through the coordinators that it starts.
final class Handovers {
    /// How one appearance came about.
    struct Chain {
        let appearance: Appearance
        /// With its cause as the user meets it.
        let context: Context
        /// The screens on which the user acted.
        let sendings: [Borrowings.Borrowing]
        /// The coordinator that makes the move; `nil` where the sender does, or the launch.
        var host: Box?
        /// The coordinators that are started, outermost first. The last has the screen.
        var started: [Box] = []

        var senders: [Instance] { sendings.map(\.screen) }
    }

    /// The first time that a coordinator showed something.
    private struct Beginning {
        let event: Int
        let method: Function?
        let starter: NamedType?
    }

    private let simulation: Simulation
    private let appearances: Appearances
    private let boxes: Boxes
    private var beginnings: [Box: Beginning] = [:]
    private var homes: [Instance: Box?] = [:]
    private var pages: [Instance: [Instance]] = [:]
    private(set) var blindTaps: [Context] = []
    private(set) var chains: [Chain] = []

    init(_ simulation: Simulation, appearances: Appearances, boxes: Boxes) {
        (self.simulation, self.appearances, self.boxes) = (simulation, appearances, boxes)
        // Real URLs tell where links lead, and what else they set off changes nothing in the map.
        let all = (appearances.all + echoed).filter {
            $0.placement.order < simulation.record.firstPlayed || $0.context.link?.play != nil
        }
        let blind = BlindRoutes(all.filter { $0.context.link?.play == nil })
        blindTaps = blind.moments
        for appearance in all.flatMap(withRequests).map(blind.unattributed) { chains.append(chain(for: appearance)) }
    }

    /// The coordinator that has the screen, or else the screen that leads to it.
    func box(of screen: Instance) -> Box? {
        if let known = homes[screen] { return known }
        let box = findBox(of: screen)
        homes[screen] = .some(box)
        return box
    }

    private func findBox(of screen: Instance) -> Box? {
        var (next, seen): (Instance?, Set<Instance>) = (screen, [])
        while let current = next, seen.insert(current).inserted, let appearance = appearances.first(of: current) {
            if let owner = boxes.owner(of: appearance) { return owner }
            let context = cause(of: appearance)
            next = context.link?.isEntry == true ? nil : context.cause.screen.flatMap { senders(around: $0).first }
        }
        return nil
    }

    /// Each screen on which the user can set it off.
    func sendings(in context: Context) -> [Borrowings.Borrowing] {
        guard let unit = context.cause.screen, context.link?.isEntry != true else { return [] }
        let own = senders(around: unit).map { Borrowings.Borrowing(screen: $0, standIns: [:]) }
        guard let others = appearances.borrowings.of(context.cause).nonEmpty else { return own }
        let borrowed = others.flatMap { other in
            senders(around: other.screen).map { Borrowings.Borrowing(screen: $0, standIns: other.standIns) }
        }
        return (own + borrowed).uniqued { [$0.screen.screenType, box(of: $0.screen)?.type] }
    }

    private func senders(around unit: Instance) -> [Instance] {
        if let known = pages[unit] { return known }
        let all = appearances.screens(around: unit)
        // Finding their coordinators may ask for these again.
        pages[unit] = all
        let distinct = all.uniqued { [$0.screenType, box(of: $0)?.type] }
        pages[unit] = distinct
        return distinct
    }

    /// The appearances of the calls that were not run again, each with the cause that it had then.
    private var echoed: [Appearance] {
        let (echoes, all) = (simulation.record.echoes, appearances.all)
        let byOrder = Dictionary(grouping: all.indices, by: { all[$0].placement.order })
        var known: [[Appearance]] = []
        for echo in echoes {
            let earlier =
                echo.placements.flatMap { byOrder[$0, default: []].map { all[$0] } } + known[echo.echoes].joined()
            known.append(
                earlier.uniqued { [$0.placement.order, $0.hops[0].order] }.compactMap { appearance in
                    guard appearance.placement.manner.kind != .tab, appearance.placement.manner.kind != .embed else {
                        return nil
                    }
                    return echo.applied(to: appearance.context).map {
                        var again = appearance
                        again.placement.context = $0
                        return again
                    }
                })
        }
        return Array(known.joined())
    }

    private func chain(for appearance: Appearance) -> Chain {
        let context = cause(of: appearance)
        var chain = Chain(
            appearance: appearance, context: context, sendings: sendings(in: context), host: boxes.owner(of: appearance)
        )
        let home = chain.senders.first.flatMap(box(of:))
        let moments = ([appearance.content.birth] + appearance.hops.map(\.context)).filter {
            $0.event == appearance.context.event
        }
        let paths = moments.map(boxes.steps(in:))
        while let box = chain.host, box != home, !chain.started.contains(box) {
            let own = paths.firstResult { $0.first { $0.box == box } }
            let starter = self.starter(of: box, after: chain.started, in: paths, event: appearance.context.event)
            let now = Beginning(event: appearance.context.event, method: own?.entry.function, starter: starter?.type)
            let first = beginnings[box] ?? now
            beginnings[box] = first
            let isNew =
                first.event == now.event
                && (starter != nil || box.object.map { $0.birth.event == now.event } ?? true
                    || context.cause.origin == .entry
                    || appearance.placement.manner.kind == .tab)
            let isAgain = starter != nil && (own == nil || first.method === now.method && first.starter === now.starter)
            guard isNew || isAgain || box.object == nil else { break }
            chain.started.insert(box, at: 0)
            chain.host = starter
        }
        return chain
    }

    /// The coordinator whose code called this one's, or showed what it made.
    private func starter(of box: Box, after inner: [Box], in paths: [[Boxes.Step]], event: Int) -> Box? {
        func isOuter(_ step: Boxes.Step) -> Bool { step.box != box && !inner.contains(step.box) }
        let caller = paths.firstResult { path in
            path.firstIndex { $0.box == box }.flatMap { own in
                path[own...].first(where: isOuter).flatMap { $0.distance == path[own].distance ? $0 : nil }
            }
        }
        let shower = paths.reversed().firstResult { $0.first { isOuter($0) && $0.distance == 0 } }
        let maker = box.object?.birth.event == event ? boxes.maker(of: box) : nil
        let showers = paths.dropFirst().joined().filter { isOuter($0) && $0.distance == 0 }
        let keeper = self.keeper(of: box, among: showers, calledBy: caller, event: event)
        return (keeper ?? caller ?? shower ?? maker).flatMap { isOuter($0) ? $0.box : nil }
    }

    /// A child that is made only to be handed to another coordinator, which keeps and shows it, is that one's.
    private func keeper(of box: Box, among showers: [Boxes.Step], calledBy caller: Boxes.Step?, event: Int)
        -> Boxes.Step?
    {
        guard let child = box.object, caller?.box.object?.holds(child) != true else { return nil }
        return showers.first { $0.box.object.map { $0.birth.event == event && $0.holds(child) } == true }
    }

    /// What a container is filled with as it is set up appears with it, and is nothing that the user does.
    private func cause(of appearance: Appearance) -> Context {
        let placement = appearance.placement
        var context = placement.context
        if isLateStart(placement) { context.cause = Cause(.entry) }
        guard [.tab, .embed].contains(placement.manner.kind), let container = placement.container,
            appearances.first(of: container) != nil,
            context.cause.screen == nil || context.cause.screen === container || context.event == container.birth.event
                || placement.manner.kind == .tab
        else { return context }
        (context.cause, context.link) = (Cause(.screen(container)), nil)
        // The control that opened the bar is none of its tabs.
        if placement.manner.kind == .tab, placement.context.cause.control !== container.birth.cause.control {
            context.cause.control = placement.context.cause.control
        }
        return context
    }

    /// Some apps fill the window only once they are active, or once their state's first value comes.
    private func isLateStart(_ placement: Placement) -> Bool {
        let cause = placement.context.cause
        let activations = ["applicationDidBecomeActive", "sceneDidBecomeActive", "sceneWillEnterForeground"]
        guard placement.manner.kind == .root, cause.followsStart || activations.contains(where: { $0 == cause.method })
        else { return false }
        return !appearances.all.contains { $0.context.cause.origin == .entry && !$0.context.cause.isUnreached }
    }

    /// A placement that is known only by its route takes the causes of the requests for that route, as guesses.
    private func withRequests(_ appearance: Appearance) -> [Appearance] {
        let cause = appearance.context.cause
        guard cause.origin == .unknown, cause.quality == .route else { return [appearance] }
        let asked = simulation.record.requests.filter { $0.route.name == cause.trigger }.map { request in
            var caused = appearance
            caused.placement.context.cause = request.context.cause
            caused.placement.context.cause.guess = .request
            if request.context.cause.screen != nil { caused.placement.context.cause.name(cause.trigger, .route) }
            return caused
        }
        return asked + [appearance]
    }
}
