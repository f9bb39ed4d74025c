extension Machine {
    func read(_ name: String, of value: Value) -> Value {
        guard let first = value.firstIndex(where: \.isKnown) else { return value == [.nothing] ? value : [.unknown] }
        return value[(first + 1)...].contains(where: \.isKnown)
            ? value.known.gathering { read(name, of: $0) } : read(name, of: value[first])
    }

    func read(_ name: String, of atom: Atom) -> Value {
        if name == "self" { return [atom] }
        if let answer = outside.read(name, of: atom) { return answer }
        switch atom {
        case .object(let instance): return read(name, ofObject: instance)
        case .type(let type): return read(name, ofType: type)
        case .binding(let slot):
            if name == "wrappedValue" { return read(slot) }
            let objects = read(slot).objects
            return objects.isEmpty || name == "projectedValue" ? [atom] : objects.flatMap { bindings(to: name, of: $0) }
        case .tagged(let tagged):
            if let position = Int(name) ?? tagged.payload.firstIndex(where: { $0.label == name }),
                tagged.name.isEmpty
            {
                return tagged.payload.indices.contains(position) ? tagged.payload[position].value : [.unknown]
            }
            if let type = tagged.type, !type.isExternal, let field = index.members(named: name, of: type).field,
                let getter = field.declaration.getter
            {
                return invokeIfWanted(field.accessor(getter), on: atom, [])
            }
            if name == "rawValue" { return [.text(rawValue(of: tagged))] }
            return StandardLibrary.elementProperties.contains(name) ? [atom, .nothing] : [.unknown]
        default: return StandardLibrary.elementProperties.contains(name) ? [atom, .unknown] : [.unknown]
        }
    }

    func read(_ field: Field, of holder: Instance, as receiver: Atom? = nil) -> Value {
        guard let getter = field.declaration.getter else { return read(slot(for: field, of: holder)) }
        return invokeIfWanted(field.accessor(getter), on: receiver ?? .object(holder), [])
    }

    func read(_ slot: Slot) -> Value {
        if slot.isWrapped, case let bound = slot.value.bindings, !bound.isEmpty, calls.nesting < Limit.nesting {
            calls.nesting += 100
            defer { calls.nesting -= 100 }
            return bound.flatMap { $0 === slot ? [] : read($0) }
        }
        reads?.append(slot)
        if let pinned = slot.pinned { return pinned }
        if let recent = slot.recent, recent.event == context.event, recent.value.carriesRoutes {
            slot.recent?.wasRead = true
            return recent.value
        }
        // What other events put into a queue, they also took out.
        if slot.isQueue && slot.value.carriesRoutes { return [.nothing] }
        if slot.recent?.event != context.event, let known = outside.value(of: slot) { return known }
        guard let field = slot.field else { return slot.value.union([.unknown]) }
        let property = field.declaration
        if !slot.value.contains(where: \.isKnown), let type = property.type, slot.changes.isEmpty || !type.isCollection
        {
            let isStartedEmpty = type.isCollection && property.initializer != nil
            let frame = Frame(of: field, receiver: .object(slot.owner))
            let assumed = isStartedEmpty ? [] : settingUp(slot.owner) { assume(type, in: frame) }
            // A closure or an object that the code has yet to store must not be kept in its place.
            let isLasting = assumed.objects.allSatisfy { $0.result == nil } && (!type.isOptional || slot.isWeak)
            if isLasting { slot.value.formUnion(assumed.known) }
            observer.didAssume(assumed, in: slot)
            return assumed.union([.unknown])
        }
        // No unknown code writes to a struct or a path's element, so it holds the route that it was made with.
        let isExact =
            slot.owner.isCreated && !slot.changes.isEmpty && property.wrappers.isEmpty
            && slot.value.carriesRoutes && slot.owner.type.boxesRoutes
        return isExact || property.modifiers.contains(.constant) && !slot.value.isEmpty
            ? slot.value : slot.value.union([.unknown])
    }

    /// `$name`, of a wrapped property.
    func bindings(to name: String, of instance: Instance) -> Value {
        guard !outside.isClosed(instance), let field = field(named: name, of: instance) else {
            return [.binding(instance.slot(name))]
        }
        if field.declaration.getter != nil {
            return watchingReads { read(field, of: instance) }.slots.suffix(1).map(Atom.binding)
        }
        let slot = slot(for: field, of: instance)
        return slot.value.bindings.isEmpty ? [.binding(slot)] : slot.value.bindings.map(Atom.binding)
    }

    private func read(_ name: String, ofObject instance: Instance) -> Value {
        if let field = field(named: name, of: instance) { return read(field, of: instance) }
        if !instance.type.isExternal && policy.mayEnter(instance, with: [], for: nil) {
            if name.hasPrefix("$") { return bindings(to: String(name.dropFirst()), of: instance) }
            if !index.members(named: name, of: instance.type).methods.isEmpty {
                return [.function(Callable(.method(of: .object(instance), name: name), birth: context))]
            }
        }
        return StandardLibrary.elementProperties.contains(name)
            ? [.object(instance), .unknown] : part(name, of: instance)
    }

    private func read(_ name: String, ofType type: NamedType) -> Value {
        if name == "init" { return [.function(Callable(.method(of: .type(type), name: name), birth: context))] }
        if index.namesType(name) {
            if let inner = index.nested(name, in: type, inheriting: false) {
                return [.type(index.unaliased(inner))]
            }
            if type.isExternal {
                return [
                    .type(index.topLevel(name, inModule: type.name, near: focus.type.file) ?? index.external(name))
                ]
            }
        }
        if policy.mayEnter(type, with: [], for: name) {
            let members = index.members(named: name, of: type)
            if let field = members.field, members.enumCase == nil {
                return read(field, of: staticHolder(for: field.owner), as: .type(type))
            }
            if !members.methods.isEmpty {
                return [.function(Callable(.method(of: .type(type), name: name), birth: context))]
            }
        }
        if type.keyword == .enum {
            return name == "allCases"
                ? assume(type) : [.tagged(Tagged(name: name, type: type, stamp: context.circumstances.stamp))]
        }
        return name.namesSingleton && !type.isExternal ? assume(type) : part(name, of: staticHolder(for: type))
    }

    func rawValue(of tagged: Tagged) -> String {
        guard let type = tagged.type,
            case .text(let text) = index.members(named: tagged.name, of: type).enumCase?.declaration.body.first
        else { return tagged.name }
        return text
    }
}
