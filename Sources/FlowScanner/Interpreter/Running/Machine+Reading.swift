extension Machine {
    func read(_ name: String, of value: Value) -> Value {
        guard value.count != 1 else { return read(name, of: value[0]) }
        let known = value.known
        guard !known.isEmpty else { return value.nonEmpty ?? [.unknown] }
        var result = eachOf(known, isSure: true) { read(name, of: $0) }
        if value.contains(.nothing), extensions(named: name, of: .nothing) != nil {
            result.formUnion(read(name, ofData: .nothing))
            return completing(result, for: value.unwrapped)
        }
        if known.allSatisfy({ $0.object?.existingSlot(name)?.pinned != nil }) { return result }
        let mayDiffer = known.contains {
            $0.object?.isValue == true && ($0.object?.existingSlot(name)?.isConstant != true || result == [.nothing])
        }
        return completing(result, for: value, mayDiffer: mayDiffer)
    }

    func read(_ name: String, of atom: Atom) -> Value {
        if name == "self" || atom == .unknown { return [atom] }
        if let answer = outside.read(name, of: atom) { return answer }
        switch atom {
        case .object(let instance): return read(name, ofObject: instance)
        case .type(let type): return read(name, ofType: type)
        case .binding(let slot):
            if name == "wrappedValue" { return read(slot) }
            let objects = read(slot).compactMap(\.object)
            return objects.isEmpty || name == "projectedValue" ? [atom] : objects.flatMap { bindings(to: name, of: $0) }
        case .tagged(let tagged): return read(name, ofCase: tagged)
        case _ where atom == .nothing || atom.isData: return read(name, ofData: atom)
        default: return Self.elementProperties.contains(name) ? [atom, .unknown] : [.unknown]
        }
    }

    func read(_ field: Field, of holder: Instance, as receiver: Atom? = nil) -> Value {
        guard let getter = field.declaration.getter else { return read(slot(for: field, of: holder)) }
        return invokeIfWanted(field.accessor(getter), on: receiver ?? .object(holder), [])
    }

    func read(_ storage: Scope.Variable.Storage) -> Value {
        switch storage {
        case .constant(let value): return value
        case .alias(let location, _): return read(refreshed(location))
        case .cell(let cell, let isMutable):
            if let exact = read(cell) { return exact }
            // A closure that runs later may have changed it any number of times.
            return isMutable && cell.all.contains { $0.isData || $0 == .nothing }
                ? cell.all.union([.unknown]) : cell.all
        }
    }

    func read(_ slot: Slot) -> Value {
        if slot.isWrapped, case let bound = slot.value.bindings, !bound.isEmpty, calls.nesting < Limits.nesting {
            calls.nesting += 100
            defer { calls.nesting -= 100 }
            return bound.flatMap { $0 === slot ? [] : read($0) }
        }
        reads?.append(slot)
        if let pinned = slot.pinned { return pinned }
        if let known = wrappedValue(of: slot) ?? exactValue(of: slot) ?? slot.observed { return known }
        let value = outside.value(of: slot) ?? allValues(of: slot)
        // Whatever changes such a struct later changes it in place, where an earlier read would not see that.
        if value.contains(.unknown) || slot.owner.isSummary { for object in value.objects { object.isSummary = true } }
        return value
    }

    /// What the running moment knows it to hold.
    func exactValue(of slot: Slot) -> Value? {
        guard let cell = currentCell(of: slot) else { return nil }
        let value = read(cell) ?? (slot.owner.isValue && !slot.isWrapped ? cell.settled : nil)
        return value.flatMap { $0 == [.nothing] || $0.contains(where: \.isKnown) ? $0 : nil }
    }

    /// `nil` where unseen code has had the chance to write since.
    func currentCell(of slot: Slot) -> Cell? {
        slot.cell.flatMap { slot.owner.isValue || $0.lastWrite >= max(slot.owner.lastUnseen, lastUnseen) ? $0 : nil }
    }

    /// `$name`, of a wrapped property.
    func bindings(to name: String, of instance: Instance) -> Value {
        guard let field = field(named: name, of: instance) else {
            return [.binding(instance.slot(name))]
        }
        instance.isSummary = true
        if field.declaration.getter != nil {
            return watchingReads { read(field, of: instance) }.slots.suffix(1).map(Atom.binding)
        }
        let slot = slot(for: field, of: instance)
        return slot.value.bindings.isEmpty ? [.binding(slot)] : slot.value.bindings.map(Atom.binding)
    }

    /// All that was ever written, and whatever unseen code may have.
    private func allValues(of slot: Slot) -> Value {
        guard let field = slot.field else { return slot.value.union([.unknown]) }
        if !slot.value.contains(where: \.isKnown), let type = field.declaration.type {
            let frame = Frame(of: field, receiver: .object(slot.owner))
            let assumed = settingUp(slot.owner) { assume(type, in: frame) }
            // A closure or an object that the code has yet to store must not be kept in its place.
            let isLasting =
                assumed.objects.allSatisfy { $0.result == nil }
                && (!type.isOptional || slot.isWeak || field.declaration.wrapper("IBOutlet") != nil)
            if isLasting { slot.value.formUnion(assumed.known) }
            observer.didAssume(assumed, in: slot)
            return assumed.union(slot.value.spoiled)
        }
        return slot.isConstant && !slot.value.isEmpty && hasSeenFirstValue(of: slot, field)
            || hasSeenAllWrites(to: slot, field)
            ? slot.value : slot.value.union([.unknown])
    }

    /// Of an object whose making was not seen, only one initializer runs.
    private func hasSeenFirstValue(of slot: Slot, _ field: Field) -> Bool {
        let owner = slot.owner
        return owner.isCreated && !owner.hasUnknownArguments || field.declaration.initializer != nil
            || slot.value.allSatisfy { $0.object != nil } || initializers(of: owner.type).count < 2
    }

    /// Only collections and structs are worth reading the code for, since their parts are told apart.
    private func hasSeenAllWrites(to slot: Slot, _ field: Field) -> Bool {
        let hasParts = slot.value.contains {
            $0.list?.isEmpty == false
                || $0.object.map { $0.isCreated && !$0.type.isExternal && $0.type.declaration?.kind == .struct } == true
        }
        let isStaticCase =
            field.declaration.modifiers.contains(.static) && slot.value.count == 1 && slot.value[0].isTagged
        guard hasParts || isStaticCase, case .byLiterals(let lines) = index.rewriting(of: field) else { return false }
        return lines == Set(slot.changes.map(\.context.position.line))
    }

    private func read(_ name: String, ofCase tagged: Tagged) -> Value {
        if tagged.name.isEmpty, let position = tagged.payload.firstIndex(where: { $0.label == name }) ?? Int(name) {
            return tagged.payload.indices.contains(position) ? tagged.payload[position].value : [.unknown]
        }
        if let type = tagged.type, !type.isExternal, case let members = index.members(named: name, of: type) {
            if let field = members.field, let getter = field.declaration.getter {
                return invokeIfWanted(field.accessor(getter), on: .tagged(tagged), [])
            }
            if !members.methods.isEmpty {
                return [.function(Callable(.method(of: .tagged(tagged), name: name), birth: context))]
            }
        }
        if name == "rawValue" { return Value(tagged.type?.rawValue(ofCase: tagged.name) ?? .text(tagged.name)) }
        return Self.elementProperties.contains(name) ? [.tagged(tagged), .nothing] : [.unknown]
    }

    private func read(_ name: String, ofObject instance: Instance) -> Value {
        let atom = Atom.object(instance)
        if let field = field(named: name, of: instance) {
            let overloads = index.members(named: name, of: instance.type).fields
            let isConstrained =
                overloads.count > 1
                && overloads.contains {
                    $0.owner === field.owner && $0.declaration.getter?.requirements.isEmpty == false
                }
            return read(isConstrained ? applicable(overloads, to: atom) ?? field : field, of: instance)
        }
        if !instance.type.isExternal && policy.mayEnter(instance, with: [], for: nil) {
            if name.hasPrefix("$") { return projectedValue(of: String(name.dropFirst()), in: instance) }
            if !index.members(named: name, of: instance.type).methods.isEmpty {
                return [.function(Callable(.method(of: atom, name: name), birth: context))]
            }
            if let found = callDynamicMember(Function.subscriptGetter, named: name, of: instance) { return found }
        }
        return Self.elementProperties.contains(name) ? [atom, .unknown] : part(name, of: instance)
    }

    /// `nil` where the type has no such accessor.
    func callDynamicMember(_ accessor: String, named name: String, of instance: Instance, with values: [Actual] = [])
        -> Value?
    {
        guard policy.mayEnter(instance, with: values, for: nil) else { return nil }
        let method = index.members(named: accessor, of: instance.type).methods.first {
            $0.declaration.parameters.last?.label == "dynamicMember" && $0.declaration.hasBody
        }
        return method.map {
            let key: Atom =
                $0.declaration.parameters.last?.type?.name == "String" ? .text(name) : .keyPath(root: nil, member: name)
            return invokeIfWanted($0, on: .object(instance), values + [Actual(label: "dynamicMember", value: [key])])
        }
    }

    private func read(_ name: String, ofType type: NamedType) -> Value {
        if name == "init" { return [.function(Callable(.method(of: .type(type), name: name), birth: context))] }
        if index.namesType(name) {
            if let inner = index.nested(name, in: type, inheriting: false) {
                return [.type(index.unaliased(inner))]
            }
            if type.isExternal {
                return [
                    .type(
                        index.topLevel(name, inModule: type.name, near: context.trace?.frame.file)
                            ?? index.external(name))
                ]
            }
        }
        if policy.mayEnter(type, with: [], for: name) {
            let members = index.members(named: name, of: type)
            if let field = members.field, members.enumCase == nil {
                return read(field, of: staticHolder(for: field.owner), as: .type(type))
            }
            if !members.methods.isEmpty && members.enumCase == nil {
                return [.function(Callable(.method(of: .type(type), name: name), birth: context))]
            }
        }
        if type.keyword == .enum {
            guard name == "allCases" else {
                return [.tagged(Tagged(name: name, type: type, hostPart: context.hostPart))]
            }
            let isListed = index.members(named: name, of: type).field == nil
            return Value(
                isListed ? Items(elements: cases(of: type).map { [.tagged($0)] }) : Items(others: [assume(type)]))
        }
        if type.isExternal, let constant = Self.standardConstant(name, of: type.name) { return Value(constant) }
        return index.isSingleton(name, of: type) ? assume(type) : part(name, of: staticHolder(for: type))
    }

    static func standardConstant(_ name: String, of type: String) -> Plain? {
        switch name {
        case "zero":
            Plain.integerTypes.contains(type) ? .number(0) : Plain.decimalTypes.contains(type) ? .decimal(0) : nil
        case "max" where type == "Int": .number(.max)
        case "min" where type == "Int": .number(.min)
        default: nil
        }
    }
}
