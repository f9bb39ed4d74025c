import FlowGraph
import FlowSupport

/// Finds the loops of strong references through a coordinator, its children and its screens.
struct LoopSearch {
    private let simulation: Simulation
    private let heap: Heap
    private let screens: [Instance]
    private var objects: [Instance: StrongLoop.Object] = [:]

    init(_ simulation: Simulation, heap: Heap) {
        self.simulation = simulation
        self.heap = heap
        screens = simulation.record.placements.filter(simulation.placer.isCoordinated).map(\.content).uniqued().filter {
            !simulation.isOtherCoordinator($0) && simulation.role(of: $0).isInteractive && !$0.isShell
        }
        for screen in screens {
            for link in heap.links(from: screen)
            where link.closure == nil && link.to.type.isViewModel {
                objects[link.to] = objects[link.to] ?? .viewModel(ofScreen: screen.type.name)
            }
            objects[screen] = .screen(screen.type.name)
        }
        for coordinator in [simulation.subject] + simulation.machine.instances.filter(simulation.isOtherCoordinator) {
            objects[coordinator] = .coordinator(coordinator.type.name)
        }
    }

    var loops: [StrongLoop] {
        let anchors = ([simulation.subject] + simulation.record.children + screens)
            .uniqued(by: \.origin)
        return anchors.flatMap(loops(through:)).compactMap(loop).uniqued { Set($0.steps) }
    }

    /// For each link back to the anchor, the shortest way there.
    private func loops(through anchor: Instance) -> [[Heap.Link]] {
        let isSubject = anchor === simulation.subject
        let reached = heap.reach(from: anchor) { !isSubject && $0 === simulation.subject }
        let arrivals = Dictionary(uniqueKeysWithValues: reached.map { ($0.to, $0) })
        return ([anchor] + reached.map(\.to)).filter { isSubject || $0 !== simulation.subject }
            .flatMap(heap.links(from:)).filter { $0.to === anchor }
            .map { last in sequence(first: last) { arrivals[$0.from] }.reversed() }
            .filter { links in
                let hasChild = links.contains { simulation.isOtherCoordinator($0.to) }
                return (!screens.contains(anchor) || isOfCoordinatorsMaking(links)) && !mayBeStandIn(links)
                    && !links.contains { isPassing($0) || !hasChild && isNavigationState($0) }
            }
    }

    /// What a screen does among its own views is no matter of navigation, and a stack lets go of what it pops.
    private func isOfCoordinatorsMaking(_ links: [Heap.Link]) -> Bool {
        links.contains { $0.closure?.birth.actor.isCoordinator == true } && links.allSatisfy { $0.slot != nil }
    }

    /// A helper that takes any coordinator is given the simulated one wherever its real argument is not known.
    private func mayBeStandIn(_ links: [Heap.Link]) -> Bool {
        guard links.allSatisfy({ $0.closure == nil }), links.dropLast().allSatisfy({ objects[$0.to] == nil }),
            let field = links.last?.slot?.field, links.last?.to === simulation.subject,
            let type = field.declaration.type.flatMap({
                simulation.index.topLevel($0.simpleName, near: field.file)
            })
        else { return false }
        return simulation.index.descendants(of: type).count > 1
    }

    /// A callback that is cleared once it has run holds nothing for long. Nor does a router that clears up after a pop.
    private func isPassing(_ link: Heap.Link) -> Bool {
        guard let slot = link.slot else { return false }
        guard link.closure != nil || link.from === link.to else {
            return objects[link.from] == nil && removals(from: slot).contains { $0.context.cause.exit != nil }
        }
        return !removals(from: slot).isEmpty || simulation.index.type(slot.owner.type, empties: slot.name)
    }

    /// A property that says what is showing, which SwiftUI or the code clears again.
    private func isNavigationState(_ link: Heap.Link) -> Bool {
        guard let slot = link.slot, link.to !== simulation.subject,
            slot.isCollection || slot.field?.declaration.type?.isOptional == true
        else { return false }
        return !removals(from: slot).isEmpty || !slot.listeners.isEmpty
    }

    private func removals(from slot: Slot) -> [OwnershipObserver.Removal] {
        simulation.ownership.removals.filter { $0.slot.field?.declaration === slot.field?.declaration }
    }

    /// Objects that a graph cannot name become part of the way between those that it can.
    private func loop(of links: [Heap.Link]) -> StrongLoop? {
        guard var from = links.first.flatMap({ objects[$0.from] }) else { return nil }
        let presenter = links.map(\.to).first { objects[$0] == nil && simulation.role(of: $0).isFrame }
        var steps: [StrongLoop.Step] = []
        var way: [Heap.Link] = []
        for link in links {
            way.append(link)
            let isOwnPresenter = link.to === presenter && from == .coordinator(simulation.subject.type.name)
            guard let to = isOwnPresenter ? .presenter : objects[link.to] else { continue }
            steps.append(StrongLoop.Step(from: from, to: to, via: via(way), source: source(of: way) ?? link.position))
            (from, way) = (to, [])
        }
        let hasLaterScreen = links.contains { link in
            link.slot == nil
                && simulation.record.placements.filter { $0.content === link.to && $0.container === link.from }
                    .allSatisfy {
                        $0.context.cause.origin != .entry
                    }
        }
        return StrongLoop(steps: steps, hasLaterScreen: hasLaterScreen)
    }

    private func via(_ way: [Heap.Link]) -> String? {
        let names = way.compactMap(\.slot?.name)
        guard !names.isEmpty else { return nil }
        return (way.allSatisfy { $0.closure == nil } ? "" : "a closure in ") + names.joined(separator: ".")
    }

    /// Where `weak` would go: in the closure, or on the last property.
    private func source(of way: [Heap.Link]) -> SourcePosition? {
        if let closure = way.compactMap(\.closure).last {
            guard case .closure(let function, let scope) = closure.target else { return closure.birth.position }
            return scope.frame.file.position(function.line)
        }
        let fields = way.compactMap(\.slot?.field)
        // A loop that comes back through a shared container is best broken in the holder's own file.
        let isRoundTrip = way.first?.from === way.last?.to
        let own = isRoundTrip ? fields.last { $0.file === way.first?.from.type.file } : nil
        return (own ?? fields.last).map { $0.file.position($0.declaration.line) }
    }
}
