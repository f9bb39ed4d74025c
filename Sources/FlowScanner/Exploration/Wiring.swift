/// Which objects and closures can reach an agent.
struct Wiring: SimulationPart {
    unowned let simulation: Simulation

    func isWired(_ value: Value, depth: Int = 3) -> Bool { value.contains { isWired($0, depth: depth) } }

    func isWired(_ atom: Atom, depth: Int = 3) -> Bool {
        switch atom {
        case .object(let instance):
            instance.isRouter || instance.isWired && (instance.steers || passesWiringOn(instance))
        case .function(let callable): isWired(callable, depth: depth)
        case .tagged(let tagged): depth > 0 && isWired(tagged.payload.values, depth: depth - 1)
        case .list(let list): isWired(list.contents, depth: depth)
        case .binding(let slot): slot.owner.isWired
        default: false
        }
    }

    /// An agent itself, or one of its closures.
    func isHandedAgent(_ value: Value) -> Bool {
        value.contains { $0.object?.steers == true } || isWired(value.filter { $0.object == nil }, depth: 0)
    }

    func noteStore(of value: Value, in slot: Slot) {
        if isWired(value) { for whole in slot.owner.wholes { whole.isWired = true } }
        guard slot.owner.steers else { return }
        // What an agent keeps, such as a router or a path, may be watched for changes.
        for object in value.objects where object.isOwn && index.hasInterface(object.type) { object.isWired = true }
    }

    /// The same for screens on which each tap does the same: they are given the same cases, closures of the same
    /// source, and objects of the same types, which in turn report to the same.
    func signature(of screen: Instance) -> Likeness {
        var (parts, seen): (Set<Likeness>, Set<Instance>) = ([], [screen])
        func gather(_ holder: Instance, isUpward: Bool, depth: Int) {
            let held = holder.held + holder.slots.flatMap { $0.value.tags.flatMap(\.payload.values) }
            for atom in held {
                switch atom {
                case .function(let closure):
                    let maker = closure.receiver
                    guard closure.birth.actor != .screen(screen), maker !== holder,
                        !isUpward || maker?.birthTime ?? 0 <= holder.birthTime
                    else { continue }
                    parts.insert(atom.likeness)
                    if let maker, maker.steers { follow(maker, from: holder, isUpward: isUpward, depth: depth) }
                case .tagged(let tagged)
                where !isUpward && depth < 2 && tagged.type?.keyword == .enum
                    && (depth == 0 || holder.arguments.values.contains(atom)):
                    parts.insert(Likeness(of: tagged.name, 0))
                case .binding(let slot): parts.insert(Likeness([Likeness(identityOf: slot.owner.type), atom.likeness]))
                case .object(let object): follow(object, from: holder, isUpward: isUpward, depth: depth)
                default: break
                }
            }
        }
        func follow(_ object: Instance, from holder: Instance, isUpward: Bool, depth: Int) {
            guard object.isCreated, !object.type.isExternal, !isUpward || object.birthTime <= holder.birthTime,
                seen.insert(object).inserted
            else { return }
            let isWithin =
                !isUpward && !object.steers && role(of: object) == .other && object.birth.event == screen.birth.event
            guard object.steers || role(of: object).isInteractive || isWithin && !object.isShared else { return }
            if !isWithin || index.hasInterface(object.type) { parts.insert(Likeness(identityOf: object.type)) }
            if depth < 4 && (isWithin || object.steers && !isUpward) {
                gather(object, isUpward: !isWithin, depth: depth + 1)
            }
        }
        gather(screen, isUpward: false, depth: 0)
        return Likeness(
            (parts.sorted { $0.quickHash < $1.quickHash }) + screen.typeArguments.map(Likeness.init(identityOf:)))
    }

    private func isWired(_ callable: Callable, depth: Int) -> Bool {
        guard callable.birth.actor.screen?.isFrame ?? true else { return false }
        switch callable.target {
        case .builtIn: return true
        case .method(let receiver, _): return receiver.object?.isWired ?? true
        case .closure(_, let scope):
            if let receiver = scope.frame.receiver?.object, receiver.isWired || receiver.isFrame { return true }
            return depth > 0
                && sequence(first: scope, next: \.parent).contains {
                    $0.variables.contains { isWired($0.value, depth: 0) }
                }
        }
    }

    /// A service that an agent listens to would otherwise wire all that uses it, and so the whole app.
    private func passesWiringOn(_ instance: Instance) -> Bool {
        // A screen hands itself to its subviews as their delegate, but its delegate methods are run anyway.
        guard context.actor != .screen(instance) || role(of: instance) != .page else { return false }
        if instance.type.isExternal { return instance.wholes.allSatisfy { $0.type.isExternal || $0.isOwn } }
        return instance.isModel(in: index) || instance.isOwn && index.hasInterface(instance.type)
            || !instance.isShared && (instance.isCreated || index.hasInterface(instance.type))
                && isHandedAgent(instance.held)
    }
}
