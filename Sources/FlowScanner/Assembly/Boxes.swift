import FlowGraph
import FlowSupport

/// One coordinator of the run: an object, or a type of which only static code ran.
struct Box: Hashable {
    let type: NamedType
    let object: Instance?
}

/// Works out which objects were coordinators from what they did, and whose each screen is.
///
/// Where several objects had a hand in a screen, one that is named as coordinators are is preferred.
final class Boxes {
    /// The calls of one coordinator among those that led somewhere.
    struct Step {
        let box: Box
        /// Its line that led on.
        let line: SourcePosition
        /// The call through which it was entered.
        var entry: Trace
        /// How many screens' code lies between it and the end.
        let distance: Int
    }

    private let simulation: Simulation
    private let appearances: Appearances
    private var types: Set<NamedType>
    private let objects: [NamedType: [Instance]]
    /// For each screen, the agents that were made with it by the same call that made it.
    private var takers: [Instance: [Instance]] = [:]
    private var standIns: [Instance: Instance?] = [:]

    init(_ simulation: Simulation, appearances: Appearances) {
        (self.simulation, self.appearances) = (simulation, appearances)
        let candidates = CoordinatorCandidates(index: simulation.index, configured: simulation.options.coordinators)
        let named = Set(candidates.likely + candidates.possible)
        let relevant = simulation.machine.instances.filter {
            $0.isAgent || !$0.type.isExternal && named.contains($0.type)
        }
        objects = Dictionary(grouping: relevant, by: \.type)
        types = Set(candidates.likely)
        for taker in relevant where named.contains(taker.type) && taker.isAgent {
            for screen in taker.arguments.values.objects
            where simulation.role(of: screen) == .tabs
                && screen.birth.calls.contains(where: { $0 === taker.birth.trace })
            {
                takers[screen, default: []].append(taker)
            }
        }
        let likely = confirmed().union(
            candidates.likely.filter { type in
                simulation.options.coordinators.contains { $0 == type.name || $0 == type.simpleName }
            })
        let tools = Set(likely.flatMap { objects[$0] ?? [] }.flatMap(\.held.objects).map(\.type))
        choose(likely.union(candidates.possible.filter { !tools.contains($0) && !isScreensHelper($0) }))
        choose(likely.union(confirmed()))
        choose(types.union(unnamed().subtracting(tools)))
    }

    private func choose(_ chosen: Set<NamedType>) {
        (types, standIns) = (chosen, [:])
    }

    /// Innermost first.
    func steps(in context: Context) -> [Step] {
        guard !types.isEmpty else { return [] }
        var (steps, line, distance): ([Step], SourcePosition, Int) = ([], context.position, 0)
        for call in context.calls {
            if let box = box(running: call, in: context.event) {
                if steps.last?.box == box && steps.last?.distance == distance {
                    if call.function != nil { steps[steps.count - 1].entry = call }
                } else {
                    steps.append(Step(box: box, line: line, entry: call, distance: distance))
                }
            } else if isScreens(call) {
                distance += 1
            }
            line = call.calledAt
        }
        return steps
    }

    /// `nil` for a screen that another shows by itself.
    func owner(of appearance: Appearance) -> Box? {
        let content = appearance.content
        if let own = [content.owner, content].compactMap(\.self).first(where: { types.contains($0.type) }) {
            return Box(type: own.type, object: own)
        }
        let maker = nearest(in: content.birth)
        // A factory may make a coordinator along with the screen that it is for.
        let companion = content.helpers.first {
            types.contains($0.type) && $0.birth.event == content.birth.event
                && $0.birthTime > (maker?.box.object?.birthTime ?? 0)
                && $0.homes.first === content && $0.type !== maker?.box.type
        }
        if let companion = companion ?? takers[content]?.first(where: { types.contains($0.type) }) {
            return Box(type: companion.type, object: companion)
        }
        return maker?.box ?? appearance.hops.firstResult { self.nearest(in: $0.context) }?.box
    }

    /// The coordinator that made it.
    func maker(of box: Box) -> Step? {
        box.object.flatMap { object in steps(in: object.birth).first { $0.box != box } }.flatMap {
            $0.distance == 0 ? $0 : nil
        }
    }

    private func nearest(in context: Context) -> Step? {
        steps(in: context).first.flatMap { $0.distance == 0 ? $0 : nil }
    }

    private func box(running call: Trace, in event: Int) -> Box? {
        if case .type(let type) = call.frame.receiver, types.contains(type) {
            return Box(
                type: type, object: objects[type]?.first { $0.birth.event == event && $0.birth.calls.contains(call) })
        }
        guard let receiver = call.receiver,
            let object = types.contains(receiver.type) ? receiver : standIn(for: receiver)
        else { return nil }
        return Box(type: object.type, object: object)
    }

    /// A view that only frames screens acts for the one coordinator that it holds.
    private func standIn(for frame: Instance) -> Instance? {
        guard frame.isFrame else { return nil }
        if let known = standIns[frame] { return known }
        let held =
            [frame.arguments.values, frame.held].lazy.map {
                $0.objects.filter { self.types.contains($0.type) && $0 !== frame }
            }.first { !$0.isEmpty } ?? []
        let only = Set(held.map(\.type)).count == 1 ? held.first : nil
        standIns[frame] = .some(only)
        return only
    }

    private func isScreens(_ call: Trace) -> Bool {
        guard let receiver = call.receiver, call.frame.owner?.isExternal == false else { return false }
        let role = simulation.role(of: receiver)
        return (role == .page || role == .view) && !appearances.isFrame(receiver)
    }

    /// Those of the present types that make a screen which appears, or make one that does.
    private func confirmed() -> Set<NamedType> {
        var found: Set<Box> = []
        var (showing, serving): (Set<Box>, Set<NamedType>) = ([], [])
        for appearance in appearances.all where appearance.content.type.libraryName != "TabView" {
            let content = appearance.content
            if let owner = content.owner, types.contains(owner.type) {
                found.insert(Box(type: owner.type, object: owner))
            }
            for case let owner? in appearance.hops.map(\.container?.owner) where types.contains(owner.type) {
                found.insert(Box(type: owner.type, object: owner))
            }
            let makers = steps(in: content.birth).filter { $0.distance == 0 }
            let showers = appearance.hops.compactMap { nearest(in: $0.context) }
            guard let box = makers.first?.box else {
                showing.formUnion(showers.prefix(1).map(\.box))
                continue
            }
            let starters = sequence(first: box) { self.maker(of: $0)?.box }.prefix(8).map(\.type)
            serving.formUnion(showers.map(\.box.type).filter { !starters.contains($0) })
            // An object that only makes a view for a screen is that screen's helper.
            if simulation.role(of: content) != .view || !showers.isEmpty || makers.count > 1 { found.insert(box) }
        }
        // One that shows the screens of flows that it did not start is their stack.
        found.formUnion(showing.filter { !serving.contains($0.type) })
        var pending = Array(found)
        while let next = pending.popLast() {
            if let parent = maker(of: next)?.box, found.insert(parent).inserted { pending.append(parent) }
        }
        return Set(found.map(\.type))
    }

    /// A router that its view controller makes for itself, as in Clean Swift.
    private func isScreensHelper(_ type: NamedType) -> Bool {
        objects[type]?.allSatisfy { object in
            object.birth.actor.screen.map { simulation.role(of: $0) == .page && object.holds($0) } ?? false
        } ?? false
    }

    /// The classes that make and show screens which no named coordinator has, and that go on from one of them to the
    /// next, start another such class, or are started by one.
    private func unnamed() -> Set<NamedType> {
        var deciders: [Instance: Instance] = [:]
        var (leading, found): (Set<Instance>, Set<NamedType>) = ([], [])
        for appearance in appearances.all
        where owner(of: appearance) == nil && simulation.role(of: appearance.content) != .alert {
            let showing = Set(appearance.hops.flatMap(\.context.calls).compactMap(\.receiver))
            let decider = appearance.content.birth.calls.prefix { !isScreens($0) }.compactMap(\.receiver).first {
                $0.isAgent && showing.contains($0) && $0.homes.isEmpty && $0.type.declaration?.kind == .class
            }
            guard let decider, !simulation.index.isLaunchType(decider.type), !decider.birth.isShared || decider.steers,
                !simulation.index.inherits(decider.type, from: "UIResponder"),
                !simulation.index.inherits(decider.type, from: "UIWindowSceneDelegate")
            else { continue }
            deciders[appearance.content] = decider
            if simulation.index.steers(decider.type), leading.insert(decider).inserted,
                let parent = starter(of: decider, showing: appearance, among: leading)
            {
                found.formUnion([parent.type, decider.type])
            }
            if appearance.context.cause.screen.flatMap({ deciders[$0] }) === decider { found.insert(decider.type) }
        }
        return found
    }

    /// The one whose code has had the object made and its first screen shown, in one event.
    private func starter(of child: Instance, showing appearance: Appearance, among parents: Set<Instance>) -> Instance?
    {
        guard child.birth.event == appearance.context.event, !child.birth.isShared else { return nil }
        return appearance.content.birth.calls.prefix { !isScreens($0) }.compactMap(\.receiver).first {
            $0.type !== child.type && parents.contains($0)
        }
    }
}
