extension Machine {
    func assign(
        _ value: Value, manner: Slot.Change.Manner, to target: Expression, in scope: Scope, from source: Written? = nil
    ) {
        defer { assigning = nil }
        switch target {
        case .element(let base, _): assign(value, manner: manner, to: base, in: scope)
        case .member(let base?, let name):
            var holders = evaluate(base, in: scope).known
            // A library may act on a case that carries closures, whatever it is stored in.
            if holders.isEmpty, !value.tags.flatMap(\.payload.values.functions).isEmpty {
                holders = [.object(makeInstance(of: index.unknownType, .assumed))]
            }
            for holder in holders {
                assigning = source
                write(value, manner: manner, to: name, of: holder)
            }
        case .tuple(let targets):
            for (position, part) in targets.enumerated() {
                assign(read("\(position)", of: value), manner: manner, to: part.value, in: scope)
            }
        case .name("self"):
            if !calls.stack.isEmpty { calls.stack[calls.stack.count - 1].returned.formUnion(value) }
        case .name(let name):
            if let (home, position) = scope.find(name) {
                let variable = home.variables[position]
                let typed = coerce(value, to: variable.type, in: scope.frame, isFresh: true)
                // Only an assignment in the variable's own block is sure to have run.
                home.variables[position].value =
                    home === scope && manner == .replace ? typed : variable.value.union(typed)
                home.variables[position].written = nil
                return
            }
            // `_name = Wrapper(…)` sets up the wrapped property.
            let isWrapper = name.hasPrefix("_") && holder(ofMember: name, in: scope.frame) == nil
            let plain = isWrapper ? String(name.dropFirst()) : name
            // In `.init(wrappedValue:)`, the initializer is the wrapper's.
            let wrapped = value.tags.first { isWrapper && $0.name == "init" && $0.type == nil }?.payload.first?.value
            let value = wrapped ?? value
            assigning = source
            if let holder = holder(ofMember: plain, in: scope.frame) {
                write(value, manner: manner, to: plain, of: holder)
            } else if let field = index.globals(named: name, near: scope.frame.file).field {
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
            guard policy.mayEnter(type, with: [Actual(value: value)], for: nil),
                let field = index.members(named: name, of: type).field
            else { return }
            write(value, manner: manner, to: slot(for: field, of: staticHolder(for: field.owner)))
        case .object(let instance):
            let change = Slot.Change(manner: manner, value: value, context: context)
            if outside.handle(change, to: name, of: instance) { return }
            let source = assigning
            assigning = nil
            let field = field(named: name, of: instance, with: [Actual(value: value)])
            let slot = field.map { self.slot(for: $0, of: instance) } ?? instance.slot(name)
            if let source, slot.written.count < Limit.expressionsKept { slot.written.append(source) }
            write(value, manner: manner, to: slot)
        default: break
        }
    }

    func write(_ value: Value, manner: Slot.Change.Manner, to slot: Slot) {
        guard slot.notificationDepth < 2 else { return }
        slot.notificationDepth += 1
        defer { slot.notificationDepth -= 1 }
        if slot.isWrapped, !slot.value.bindings.isEmpty, value.bindings.isEmpty {
            for bound in slot.value.bindings { write(value, manner: manner, to: bound) }
            return
        }
        let isRemoval = manner == .removeOne || manner == .removeAll
        let typed = isRemoval ? [.nothing] : coerce(value, toTypeOf: slot)
        var earlier: Value?
        if !isRemoval && slot.field?.declaration.getter == nil {
            store(typed, in: slot)
            earlier = slot.recent?.event == context.event ? slot.recent?.value : []
            slot.recent = (context.event, (earlier ?? []).union(typed), false)
        } else if manner == .removeOne && slot.recent?.wasRead == true {
            // What a queue held has been dealt with.
            slot.recent = nil
        }
        let change = Slot.Change(manner: manner, value: typed, context: context)
        observer.didWrite(change, to: slot, after: earlier)
        runSetters(of: slot, for: change)
        if slot.changes.count < Limit.writesKept {
            slot.keep(change)
        } else if !typed.tags.isEmpty {
            slot.hasLostRoutes = true
        }
        for listener in slot.listeners { pinning(slot, to: change) { listener(change) } }
    }

    /// Adds to what a property holds, and tells nobody.
    func store(_ value: Value, in slot: Slot) {
        slot.value.formUnion(value)
        guard value.contains(where: \.isKnown) else { return }
        // Past that many, a further store by the same line says nothing new of who holds whom.
        if slot.stores.count < Limit.storesOfEachRun
            || !slot.stores.contains(where: { $0.position == context.position })
        {
            slot.stores.append((value, context.position))
        }
        for case .object(let object) in value where object.keptAs == nil && !slot.name.isEmpty {
            object.keptAs = slot.name
        }
        observer.didStore(value, in: slot)
    }

    /// Runs `work` with the property reading as just what was written.
    func pinning(_ slot: Slot, to change: Slot.Change, _ work: () -> Void) {
        let before = slot.pinned
        observer.didPin(change.value)
        defer { observer.didPin(change.value) }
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
        guard let field = slot.field, !field.declaration.setters.isEmpty, policy.runsSetters(of: slot) else { return }
        for setter in field.declaration.setters {
            // An unknown object would be taken for the latest of its type, which is the new one.
            let old: Value = change.value.objects.contains(where: \.isCreated) ? [.nothing] : [.unknown]
            let argument = Actual(value: setter.name == "didSet" ? old : change.value)
            pinning(slot, to: change) {
                _ = invoke(
                    field.accessor(setter), on: .object(slot.owner),
                    [argument])
            }
        }
    }
}
