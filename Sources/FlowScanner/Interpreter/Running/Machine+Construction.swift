extension Machine {
    func construct(_ type: NamedType, _ arguments: [Actual], typeArguments: [NamedType] = []) -> Value {
        if let known = outside.construct(type, arguments) ?? constructStandard(type, arguments) { return known }
        if type.keyword == .enum { return constructCase(of: type, arguments) }
        let instance = makeInstance(of: type, .created)
        (instance.arguments, instance.typeArguments, instance.region) = (arguments, typeArguments, region)
        observer.didConstruct(instance)
        if !instance.isInitialized || type.isExternal { calls.flow.hasUnseenCall = true }
        return hasLeft ? [] : instance.presence == .no ? [.nothing] : [.object(instance)]
    }

    func construct(_ reference: TypeReference, _ arguments: [Actual], in frame: Frame) -> Value {
        if let layer = reference.layers.first {
            return coerce(collection(of: layer.kind, arguments), to: reference, in: frame)
        }
        if reference.isOptional { return arguments.first?.value ?? [.nothing] }
        return construct(
            resolve(reference.name, in: frame), arguments,
            typeArguments: reference.arguments.map { resolve($0.name, in: frame) })
    }

    /// Runs the initializer that was put off, in the circumstances of the object's creation.
    func initialize(_ instance: Instance) {
        guard !instance.isInitialized else { return }
        instance.isInitialized = true
        guard instance.isCreated || !instance.type.isExternal else { return }
        let isKnown = instance.isCreated && !instance.hasUnknownArguments && !instance.type.isExternal
        scoped {
            context = instance.birth
            observer.willInitialize(instance)
            let runs = policy.runsInitializer(of: instance)
            if !runs || !isKnown { instance.region = nil }
            guard runs else { return }
            guard instance.isCreated, !instance.hasUnknownArguments else { return runInitializer(ofUnseen: instance) }
            asOfBirth(of: instance) {
                if isKnown {
                    instance.region = region
                    instance.isStruct = instance.type.declaration?.kind == .struct && !outside.keepsIdentity(instance)
                }
                instance.isBeingMade = true
                let presence = runInitializer(of: instance)
                (instance.isBeingMade, instance.presence) = (false, isKnown ? presence : .maybe)
            }
        }
    }

    /// For an object whose creation was not seen, with what the parameters' types allow.
    private func runInitializer(ofUnseen instance: Instance) {
        let usable = initializers(of: instance.type).filter {
            $0.declaration.parameters.first?.label != "coder" && $0.owner?.isExternal == false
        }
        // Those with few parameters are conveniences, which hand real values to the others.
        let simplest = usable.filter { $0.owner === usable[0].owner }.min {
            $0.declaration.parameters.count < $1.declaration.parameters.count
        }
        if let simplest { atAnyTime { _ = invoke(simplest, on: .object(instance), nil) } }
    }

    /// A struct's memberwise initializer, or one that the source does not have.
    func initializeWithoutCode(_ instance: Instance, _ arguments: [Actual]) {
        guard instance.type.declaration?.kind == .struct else { return outside.initialize(instance, arguments) }
        let fields = storedFields(of: instance.type)
        var next = 0
        for argument in arguments {
            let position: Int? =
                argument.label.flatMap { label in fields.firstIndex { $0.declaration.name == label } }
                ?? fields[next...].firstIndex {
                    $0.declaration.type?.form == .function || hasResultBuilder($0)
                }
                ?? fields[next...].lastIndex { $0.declaration.initializer == nil }
            guard let position else { continue }
            next = position + 1
            let (field, property) = (fields[position], fields[position].declaration)
            let isBuilt = hasResultBuilder(field) && property.type?.form != .function
            let slot = instance.slot(property.name)
            (slot.hasInitialValue, slot.written) = (true, isBuilt ? [] : argument.written.map { [$0] } ?? [])
            let given = applying(builder: property.wrappers.last?.lastName, to: argument, declaredIn: Frame(of: field))
            let value = isBuilt ? call(given, []) : given
            write(Update(value), to: self.slot(for: field, of: instance), runsObservers: false)
            wrap(slot, around: value)
        }
    }

    func storedFields(of type: NamedType) -> [Field] {
        index.fields(declaredIn: type).filter {
            $0.declaration.getter == nil && !$0.declaration.modifiers.contains(.static)
        }
    }

    /// For `Type.init` as a closure.
    func memberwiseLabelled(_ arguments: [Actual], for type: NamedType) -> [Actual] {
        let labels =
            switch type.declaration?.kind {
            case .enum: ["rawValue"]
            case .struct:
                storedFields(of: type).filter {
                    !$0.declaration.modifiers.contains(.constant) || $0.declaration.initializer == nil
                }.map(\.declaration.name)
            default: type.name == "URL" ? ["string"] : [String]()
            }
        return arguments.enumerated().map { Actual(label: labels.dropFirst($0).first, value: $1.value) }
    }

    /// With one of the app's initializers for an enum or for the standard library's data; `nil` where none fits.
    func constructByAssignment(_ type: NamedType, _ arguments: [Actual]) -> Value? {
        guard !type.isExternal || policy.mayEnter(type, with: arguments, for: "init"),
            let method = select(from: initializers(of: type).filter { !isRunning($0.declaration) }, for: arguments)
                .first,
            !type.isExternal || arguments.first?.label != nil
                || arguments.first.map({ !$0.value.contains(where: \.isData) }) == true
        else { return nil }
        return invoke(method, on: .type(type), arguments).nonEmpty ?? [.unknown]
    }

    func cases(of type: NamedType) -> [Tagged] {
        (type.declaration?.cases ?? []).map { Tagged(name: $0.name, type: type, hostPart: context.hostPart) }
    }

    /// Runs `work` for an object whose setting up was put off, as if no time had passed.
    func asOfBirth<Result>(of instance: Instance, _ work: () -> Result) -> Result {
        guard let birth = instance.region, birth.moment === region.moment else { return atAnyTime(work) }
        guard birth !== region || instance.birthTime != clock else { return work() }
        let (outer, flow) = (region, calls.flow)
        (region, calls.flow) = (birth, CallState.Flow())
        defer {
            closeRegions(since: Fork(region: birth, exits: 0))
            (region, calls.flow) = (outer, flow)
        }
        return work()
    }

    /// Says whether there is an object afterwards.
    private func runInitializer(of instance: Instance) -> Truth {
        if instance.arguments.isEmpty, let implied = outside.impliedArguments(for: instance) {
            instance.arguments = implied
        }
        guard
            let method = choose(from: initializers(of: instance.type), on: .object(instance), instance.arguments).first
        else {
            initializeWithoutCode(instance, instance.arguments)
            return .yes
        }
        let result = invoke(method, on: .object(instance), instance.arguments)
        var delegates: Bool { method.declaration.body.containsPart { $0.isCall && $0.lastName == "init" } }
        // A class's initializer that calls no other ends with `super.init()`.
        if instance.type.declaration?.kind == .class, let owner = method.owner, index.classChain(of: owner).count > 1,
            !delegates
        {
            _ = sendToSuper("init", [], in: Frame(of: method, receiver: .object(instance)))
        }
        guard method.declaration.modifiers.contains(.failable) else { return .yes }
        return result == [.nothing] ? .no : result.count == 1 && result.objects.count == 1 && !delegates ? .yes : .maybe
    }

    func initializers(of type: NamedType) -> [Method] {
        index.members(named: "init", of: type).methods.filter { $0.declaration.hasBody }
    }

    /// An enum's initializer picks a case, as one that parses a URL does.
    private func constructCase(of type: NamedType, _ arguments: [Actual]) -> Value {
        if let own = constructByAssignment(type, arguments) {
            return own.known.isEmpty && own != [.nothing] ? assume(type) + [.nothing] : own
        }
        guard let raw = arguments.first?.value, raw.allSatisfy({ $0.plain?.isPartial == false }), !raw.isEmpty else {
            return assume(type) + [.nothing]
        }
        let all = cases(of: type)
        return raw.gathering { atom in
            [all.first { atom.plain?.equals(type.rawValue(ofCase: $0.name)) == .yes }.map(Atom.tagged) ?? .nothing]
        }
    }
}
