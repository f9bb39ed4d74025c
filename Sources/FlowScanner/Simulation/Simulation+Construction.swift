extension Simulation {
    func construct(_ type: NamedType, _ arguments: [Actual], typeArguments: [NamedType] = []) -> Value {
        if type.keyword == .enum { return constructCase(of: type, arguments) }
        if type === subject.type && agenda.isSubjectBeingMade { return [.object(subject)] }
        if let known = askFrameworks({ $0.construct(type, arguments) }) { return known }
        let instance = makeInstance(of: type, .created)
        instance.arguments = arguments
        instance.typeArguments = typeArguments
        instance.isWired = isWired(arguments.values)
        if isOtherCoordinator(instance) {
            adopt(child: instance)
        } else if type.isExternal || !index.topics(of: type).isEmpty && isFramingType(instance)
            || instance.isWired
                && mayEnter(instance)
                && (context.actor.isCoordinator || isWired(arguments.values.objects.map(Atom.object)))
        {
            initialize(instance)
        } else {
            // Its code may never be read, so the closures that it was given must run without it.
            for argument in arguments {
                for callable in argument.value.functions { escape(callable, into: instance, name: argument.label) }
            }
        }
        agenda.created.append(instance)
        return [.object(instance)]
    }

    /// Runs the initializer that was put off, in the circumstances of the object's creation.
    func initialize(_ instance: Instance) {
        guard !instance.isInitialized else { return }
        instance.isInitialized = true
        guard instance.isCreated || !instance.type.isExternal else { return }
        var changed = instance.birth
        changed.isRendering = false
        if isOtherCoordinator(instance) { changed.actor = .child(instance) }
        within(changed) {
            if !instance.isCreated || instance.hasUnknownArguments {
                runInitializers(of: instance)
            } else if let method = select(from: initializers(of: instance.type), for: instance.arguments).first {
                _ = invoke(method, on: .object(instance), instance.arguments)
            } else if instance.type.declaration?.kind == .struct {
                assignMemberwise(instance)
            } else {
                initializeExternalPart(of: instance, instance.arguments)
            }
        }
    }

    /// An initializer from outside the source: that of an external type, or `super.init`.
    func initializeExternalPart(of instance: Instance, _ arguments: [Actual]) {
        guard !frameworks.contains(where: { $0.initialize(instance, arguments) }) else { return }
        instance.contents.formUnion(arguments.values.known)
        escapeActions(in: arguments, into: instance)
    }

    /// Containers put screens in place as they are made, so they cannot wait.
    private func isFramingType(_ instance: Instance) -> Bool {
        guard context.actor.isCoordinator, index.topics(of: instance.type).contains(.controllers) else { return false }
        let ancestors = [instance.type.simpleName] + index.possibleAncestors(of: instance.type)
        return ancestors.contains { ![.other, .system].contains(TypeRole(external: $0)) }
            || instance.arguments.values.objects.contains { role(of: $0) != .other }
    }

    private func initializers(of type: NamedType) -> [Method] {
        index.members(named: "init", of: type).methods.filter { $0.declaration.hasBody }
    }

    /// For an object whose creation was not seen, with what the parameters' types allow.
    func runInitializers(of instance: Instance) {
        let usable = initializers(of: instance.type).filter {
            $0.declaration.parameters.first?.label != "coder" && $0.owner?.isExternal == false
        }
        let nearest = usable.filter { $0.owner === usable[0].owner }
        // Those with few parameters are conveniences, which hand real values to the others.
        for method in nearest.sorted(by: { $0.declaration.parameters.count < $1.declaration.parameters.count }) {
            if instance === subject ? !calls.hasRun(method.declaration) : method.declaration === nearest[0].declaration
            {
                _ = invoke(method, on: .object(instance), nil)
            }
        }
    }

    private func assignMemberwise(_ instance: Instance) {
        let fields = index.fields(declaredIn: instance.type).filter {
            $0.declaration.getter == nil && !$0.declaration.modifiers.contains(.static)
        }
        var next = 0
        for argument in instance.arguments {
            let position: Int? =
                argument.label.flatMap { label in fields.firstIndex { $0.declaration.name == label } }
                ?? fields[next...].firstIndex {
                    $0.declaration.type?.form == .function || $0.declaration.wrapper("ViewBuilder") != nil
                }
                ?? fields[next...].lastIndex { $0.declaration.initializer == nil }
            guard let position else { continue }
            next = position + 1
            let property = fields[position].declaration
            let isBuilt = property.wrapper("ViewBuilder") != nil && property.type?.form != .function
            instance.slot(property.name).hasInitialValue = true
            write(
                isBuilt ? call(argument.value, []) : argument.value, manner: .replace,
                to: slot(for: fields[position], of: instance))
        }
    }

    /// An enum's initializer picks a case, as one that parses a URL does.
    private func constructCase(of type: NamedType, _ arguments: [Actual]) -> Value {
        guard !index.topics(of: type).isEmpty || type.file?.words.mentions("URL") == true,
            let method = select(from: index.members(named: "init", of: type).methods, for: arguments).first,
            let file = type.file
        else { return assume(type) }
        let cases = invoke(method, on: .type(type), arguments)
        return coerce(
            cases.known.nonEmpty ?? [.unknown], to: TypeReference(name: "Self"),
            in: Frame(receiver: nil, owner: type, file: file))
    }
}
