extension Machine {
    func construct(_ type: NamedType, _ arguments: [Actual], typeArguments: [NamedType] = []) -> Value {
        if let known = outside.construct(type, arguments) { return known }
        if type.keyword == .enum { return constructCase(of: type, arguments) }
        let instance = makeInstance(of: type, .created)
        instance.arguments = arguments
        instance.typeArguments = typeArguments
        observer.didConstruct(instance)
        return [.object(instance)]
    }

    /// Runs the initializer that was put off, in the circumstances of the object's creation.
    func initialize(_ instance: Instance) {
        guard !instance.isInitialized else { return }
        instance.isInitialized = true
        guard instance.isCreated || !instance.type.isExternal else { return }
        within(instance.birth) {
            observer.willInitialize(instance)
            guard policy.runsInitializer(of: instance) else { return }
            if !instance.isCreated || instance.hasUnknownArguments {
                runInitializers(of: instance)
            } else if let method = select(from: initializers(of: instance.type), for: instance.arguments).first {
                _ = invoke(method, on: .object(instance), instance.arguments)
            } else if instance.type.declaration?.kind == .struct {
                assignMemberwise(instance)
            } else {
                outside.initialize(instance, instance.arguments)
            }
        }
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
            if instance === focus ? !calls.hasRun(method.declaration) : method.declaration === nearest[0].declaration {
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
                    $0.declaration.type?.form == .function || $0.declaration.hasResultBuilder
                }
                ?? fields[next...].lastIndex { $0.declaration.initializer == nil }
            guard let position else { continue }
            next = position + 1
            let property = fields[position].declaration
            let isBuilt = property.hasResultBuilder && property.type?.form != .function
            instance.slot(property.name).hasInitialValue = true
            instance.slot(property.name).written = isBuilt ? [] : argument.written.map { [$0] } ?? []

            write(
                isBuilt ? call(argument.value, []) : argument.value, manner: .replace,
                to: slot(for: fields[position], of: instance))
        }
    }

    /// An enum's initializer picks a case, as one that parses a URL does.
    private func constructCase(of type: NamedType, _ arguments: [Actual]) -> Value {
        guard let method = select(from: index.members(named: "init", of: type).methods, for: arguments).first,
            let file = type.file
        else { return assume(type) }
        let cases = invoke(method, on: .type(type), arguments)
        return coerce(
            cases.known.nonEmpty ?? [.unknown], to: TypeReference(name: "Self"),
            in: Frame(receiver: nil, owner: type, file: file))
    }
}
