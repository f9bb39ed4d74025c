extension Simulation {
    func assign(_ value: Value, manner: Slot.Change.Manner, to target: Expression, in scope: Scope) {
        switch target {
        case .element(let base, _): assign(value, manner: manner, to: base, in: scope)
        case .member(let base?, let name):
            var holders = evaluate(base, in: scope).known
            // A library may act on a case that carries closures, whatever it is stored in.
            if holders.isEmpty, !value.tags.flatMap(\.payload.values.functions).isEmpty {
                holders = [.object(makeInstance(of: index.unknownType, .assumed))]
            }
            for holder in holders { write(value, manner: manner, to: name, of: holder) }
        case .name("self"):
            if !calls.stack.isEmpty { calls.stack[calls.stack.count - 1].returned.formUnion(value) }
        case .name(let name):
            if let (home, position) = scope.find(name) {
                let variable = home.variables[position]
                let typed = coerce(value, to: variable.type, in: scope.frame, isFresh: true)
                // Only an assignment in the variable's own block is sure to have run.
                home.variables[position].value =
                    home === scope && manner == .replace ? typed : variable.value.union(typed)
                return
            }
            // `_name = State(…)` sets up the wrapped property.
            let isWrapper = name.hasPrefix("_") && holder(ofMember: name, in: scope.frame) == nil
            let plain = isWrapper ? String(name.dropFirst()) : name
            if let holder = holder(ofMember: plain, in: scope.frame) {
                write(value, manner: manner, to: plain, of: holder)
            } else if let field = globals(named: name, in: scope.frame).field {
                write(value, manner: manner, to: slot(for: field, of: staticHolder(for: nil)))
            } else if let receiver = scope.frame.receiver {
                write(value, manner: manner, to: name, of: receiver)
            }
        default: break
        }
    }

    func write(_ value: Value, manner: Slot.Change.Manner = .replace, to name: String, of holder: Atom) {
        switch holder {
        case .binding(let slot): if name == "wrappedValue" { write(value, manner: manner, to: slot) }
        case .type(let type):
            guard mayEnter(type, with: [Actual(value: value)]),
                let field = index.members(named: name, of: type).field
            else { return }
            write(value, manner: manner, to: slot(for: field, of: staticHolder(for: field.owner)))
        case .object(let instance):
            let change = Slot.Change(manner: manner, value: value, context: context)
            if frameworks.contains(where: { $0.handle(change, to: name, of: instance) }) { return }
            let field = field(named: name, of: instance, with: [Actual(value: value)])
            write(value, manner: manner, to: field.map { slot(for: $0, of: instance) } ?? instance.slot(name))
        default: break
        }
    }

    func write(_ value: Value, manner: Slot.Change.Manner, to slot: Slot) {
        guard slot.notificationDepth < 2 else { return }
        slot.notificationDepth += 1
        defer { slot.notificationDepth -= 1 }
        if slot.field?.declaration.wrapper("Binding") != nil, !slot.value.bindings.isEmpty, value.bindings.isEmpty {
            for bound in slot.value.bindings { write(value, manner: manner, to: bound) }
            return
        }
        let isRemoval = manner == .removeOne || manner == .removeAll
        let typed = isRemoval ? [.nothing] : coerce(value, toTypeOf: slot)
        if !isRemoval && slot.field?.declaration.getter == nil {
            store(typed, in: slot)
            let earlier = slot.recent?.event == context.event ? slot.recent?.value ?? [] : []
            slot.recent = (context.event, earlier.union(typed))
            if isNews(typed, beside: earlier) { repeats.changes += 1 }
        }
        let change = Slot.Change(manner: manner, value: typed, context: context)
        ownership.didWrite(change, to: slot, in: self)
        runSetters(of: slot, for: change)
        if slot.changes.count < Limit.writesKept {
            slot.changes.append(change)
        } else if !typed.tags.isEmpty {
            slot.hasLostRoutes = true
        }
        for listener in slot.listeners { pinning(slot, to: change) { listener(change) } }
    }

    /// Adds to what a property holds, and tells nobody.
    func store(_ value: Value, in slot: Slot) {
        slot.value.formUnion(value)
        guard !value.known.isEmpty else { return }
        if slot.stores.count < 64 { slot.stores.append((value, context.position)) }
        for object in value.objects where object.keptAs == nil && !slot.name.isEmpty { object.keptAs = slot.name }
        let wires = isWired(value)
        if wires { for whole in slot.owner.wholes { whole.isWired = true } }
        // What the coordinator keeps, such as a router or a path, may be watched for changes.
        if slot.owner === subject {
            for object in value.objects where object.isCreated && index.topics(of: object.type).contains(.navigation) {
                object.isWired = true
            }
        }
        for callable in value.functions {
            escape(callable, into: slot.owner, name: slot.name, isStored: slot.field != nil)
        }
    }

    /// Calls `listener` for each write to the slot, also for those made so far.
    func listen(to slot: Slot, _ work: @escaping (Slot.Change) -> Void) {
        var lastSignal: Repeats.Signal?
        let listener: (Slot.Change) -> Void = { [unowned self] change in
            let signal = signal(of: change)
            guard signal == nil || signal != lastSignal else { return }
            lastSignal = signal
            work(change)
        }
        guard slot.listeners.count < Limit.listeners else {
            return cutOff("over \(Limit.listeners) closures watch one value")
        }
        if slot.hasLostRoutes { cutOff("a value is written over \(Limit.writesKept) times before it is watched") }
        slot.listeners.append(listener)
        for whole in slot.owner.wholes where context.actor.isCoordinator { whole.isWired = true }
        for change in slot.changes {
            agenda.replays.append { [unowned self] in
                within(change.context) { pinning(slot, to: change) { listener(change) } }
            }
        }
    }

    private func pinning(_ slot: Slot, to change: Slot.Change, _ work: () -> Void) {
        let before = slot.pinned
        let step = isMessage(change.value) ? 1 : 0
        repeats.changes += step
        defer { repeats.changes += step }
        slot.pinned = change.value
        scoped(work)
        slot.pinned = before
    }

    private func coerce(_ value: Value, toTypeOf slot: Slot) -> Value {
        guard let field = slot.field else { return value }
        let frame = Frame(of: field, receiver: .object(slot.owner))
        return coerce(
            value, to: field.declaration.type ?? Self.elementType(of: field.declaration.initializer), in: frame)
    }

    /// The `Route` of `[Route]()` or of `Route.home`.
    private static func elementType(of initializer: Expression?) -> TypeReference? {
        switch initializer {
        case .call(.oneOf(let elements), _, _):
            elements.first?.lastName.map { TypeReference(name: $0, isCollection: true) }
        case .member(.name(let name), _) where name.looksLikeType: TypeReference(name: name)
        default: nil
        }
    }

    private func runSetters(of slot: Slot, for change: Slot.Change) {
        guard let field = slot.field, !field.declaration.setters.isEmpty, !isOtherCoordinator(slot.owner) else {
            return
        }
        for setter in field.declaration.setters {
            let argument = Actual(value: setter.name == "didSet" ? [.unknown] : change.value)
            pinning(slot, to: change) {
                _ = invoke(
                    field.accessor(setter), on: .object(slot.owner),
                    [argument])
            }
        }
    }
}
