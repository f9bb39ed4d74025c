import FlowGraph

/// Who holds whom among the objects of a finished simulation.
final class Heap {
    /// A strong reference that the source proves.
    final class Link {
        let from: Instance
        let to: Instance
        /// Absent where a container holds a screen.
        let slot: Slot?
        /// The stored closure that captures `to`.
        let closure: Callable?
        /// Where it was stored.
        let position: SourcePosition

        init(from: Instance, to: Instance, slot: Slot?, closure: Callable?, position: SourcePosition) {
            (self.from, self.to, self.slot, self.closure, self.position) = (from, to, slot, closure, position)
        }
    }

    /// Property wrappers that hold their value as a plain property does.
    private static let strongWrappers: Set<String> = [
        "Published", "State", "StateObject", "ObservedObject", "Bindable", "IBOutlet", "MainActor",
        "ObservationIgnored",
    ]

    private unowned let simulation: Simulation
    private let contents: [Instance?: [Placement]]
    private var known: [Instance: [Link]] = [:]
    private var possibleCaptures: [Callable: [Instance]] = [:]

    init(_ simulation: Simulation) {
        self.simulation = simulation
        contents = Dictionary(grouping: simulation.record.placements.filter { !$0.isHandOver }, by: \.container)
    }

    func links(from holder: Instance) -> [Link] {
        if let links = known[holder] { return links }
        let links = holder.slots.filter(Self.isStrong).flatMap(links(in:)) + containment(by: holder)
        known[holder] = links
        return links
    }

    /// For each object that `start` keeps alive, the last link of the shortest way to it; in the order found.
    func reach(from start: Instance, stoppingAt isEnd: (Instance) -> Bool = { _ in false }) -> [Link] {
        var seen: Set<Instance> = [start]
        var found = links(from: start).filter { seen.insert($0.to).inserted }
        var next = 0
        while next < found.count {
            if !isEnd(found[next].to) { found += links(from: found[next].to).filter { seen.insert($0.to).inserted } }
            next += 1
        }
        return found
    }

    /// Whether anything at all may hold the object strongly, proven or not.
    func mayBeHeld(_ object: Instance) -> Bool {
        // A call on a child, such as `configured()`, may give the child itself.
        func isObject(_ other: Instance) -> Bool {
            other === object || other.whole === object && other.partName?.hasSuffix("()") == true
        }
        func holds(_ value: Value) -> Bool {
            value.contains { atom in
                switch atom {
                case .object(let other): isObject(other)
                case .tagged(let tagged): tagged.payload.values.objects.contains(where: isObject)
                case .function(let callable): captures(callable, object)
                default: false
                }
            }
        }
        return simulation.agenda.ownCallbacks.contains { captures($0.callable, object) }
            || simulation.ownership.handedOut.contains { value, context in
                // Once its first event is over, an object that nothing held is gone.
                context.event <= max(object.birth.event, 1) ? holds(value) : holds(value.functions.map(Atom.function))
            }
            || simulation.machine.instances.contains { holder in
                holder.arguments.contains { holds($0.value) }
                    && (holder.type.isExternal ? !holder.arguments.hasSelector : !holder.isInitialized)
                    || holds(holder.contents) && !holder.arguments.hasSelector
                    || holder.slots.contains { $0.stores.contains { holds($0.value) } && !Self.isWeak($0) }
            }
    }

    /// Apple's delegates and data sources are weak.
    static func isWeak(_ slot: Slot) -> Bool {
        slot.isWeak || slot.field == nil && ["delegate", "source", "target"].contains(slot.name.words.last)
    }

    private static func isStrong(_ slot: Slot) -> Bool {
        guard let property = slot.field?.declaration else { return false }
        return !slot.isWeak && property.getter == nil
            && property.wrappers.allSatisfy { strongWrappers.contains($0.lastName ?? "") }
    }

    /// A selector's target is a method here too, but is not captured.
    private func captures(_ callable: Callable, _ object: Instance) -> Bool {
        if case .method(_, let name) = callable.target,
            simulation.index.members(named: name, of: object.type).methods.contains(where: {
                $0.declaration.modifiers.contains(.exposed)
            })
        {
            return false
        }
        let captured = possibleCaptures[callable] ?? callable.possibleCaptures.objects
        possibleCaptures[callable] = captured
        return captured.contains(object)
    }

    private func links(in slot: Slot) -> [Link] {
        let holder = slot.owner
        return slot.stores.flatMap { value, position -> [Link] in
            // An object from outside was set up with stand-ins, and one of them may be the coordinator.
            let isGuess = !holder.isCreated && position.file == slot.field?.file.path
            let held = value.carriedObjects.filter { !isGuess || $0 !== simulation.subject }.map {
                Link(from: holder, to: $0, slot: slot, closure: nil, position: position)
            }
            return held
                + value.functions.flatMap { closure in
                    closure.strongCaptures.objects.map {
                        Link(from: holder, to: $0, slot: slot, closure: closure, position: position)
                    }
                }
        }
    }

    private func containment(by container: Instance) -> [Link] {
        guard [.stack, .tabs, .split, .pager, .hosting, .page].contains(simulation.role(of: container)) else {
            return []
        }
        return contents[container, default: []].filter {
            $0.manner.kind != .present && !simulation.isOtherCoordinator($0.content)
        }.map { Link(from: container, to: $0.content, slot: nil, closure: nil, position: $0.context.site) }
    }
}
