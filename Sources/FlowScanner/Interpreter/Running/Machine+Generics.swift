/// What generic parameters are bound to, and which overloads that leaves.
extension Machine {
    func resolve(_ name: String, in frame: Frame) -> NamedType {
        let dynamic = frame.receiver.flatMap(type(of:))
        if name == "Self", let type = dynamic ?? frame.owner { return type }
        if !frame.generics.isEmpty, let bound = frame.generics[name] { return bound }
        if let dynamic, dynamic !== frame.owner, !dynamic.isExternal,
            let witness = frame.owner?.keyword == .protocol
                ? index.witness(for: name, in: dynamic) : index.nested(name, in: dynamic)
        {
            return index.unaliased(witness)
        }
        if name == "Element", let list = frame.receiver, list.list != nil,
            let type = binding(of: name, in: list, owner: nil)
        {
            return type
        }
        return generic(name, in: frame) ?? associatedType(name, in: frame)
            ?? index.meaning(of: name, from: frame.owner, in: frame.file)
    }

    /// Through a variable of a protocol's type, only the overloads that the protocol requires are seen.
    func witnesses(among methods: [Method], calledAt site: CallSite) -> [Method] {
        guard methods.count > 1, let declared = site.location.flatMap(declaredType(of:)),
            case let contract = resolve(declared.reference.name, in: declared.frame), contract.keyword == .protocol
        else { return methods }
        func signature(_ method: Method) -> [String?] { method.declaration.parameters.map(\.type?.simpleName) }
        let required = index.members(named: methods[0].declaration.name, of: contract).methods.map(signature)
        return methods.filter { required.contains(signature($0)) }.nonEmpty ?? methods
    }

    /// The overloads that the arguments, the receiver's generic arguments and the expected result leave.
    func choose(
        from methods: [Method], on receiver: Atom?, _ arguments: [Actual], expecting expected: Expectation? = nil
    )
        -> [Method]
    {
        let isStatic = receiver.map(\.isType)
        guard methods.count > 1 else { return select(from: methods, for: arguments, isStatic: isStatic) }
        var offered = methods
        if let receiver, methods.contains(where: { !$0.declaration.requirements.isEmpty }) {
            let fits = methods.map { meets($0.declaration.requirements, receiver, declaredBy: $0) }
            // One that is known to be for just this receiver beats one that is for all.
            let special = zip(methods, fits).filter { $1 == .yes && !$0.declaration.requirements.isEmpty }.map(\.0)
            offered =
                select(from: special, for: arguments, isStatic: isStatic).nonEmpty
                ?? zip(methods, fits).filter { $1 != .no }.map(\.0).nonEmpty ?? methods
        }
        if let expected,
            offered.contains(where: { $0.declaration.result?.name != offered[0].declaration.result?.name }),
            select(from: offered, for: arguments, isStatic: isStatic).count > 1, let wanted = expected.type
        {
            offered = offered.filter { gives($0, wanted) }.nonEmpty ?? offered
        }
        return select(from: offered, for: arguments, isStatic: isStatic)
    }

    /// Of several extensions' properties with one name, the one whose `where` clause the receiver meets.
    func applicable(_ fields: [Field], to receiver: Atom) -> Field? {
        let fits = fields.map { meets($0.declaration.getter?.requirements ?? [], receiver, declaredBy: $0) }
        let special = zip(fields, fits).first { $1 == .yes && $0.declaration.getter?.requirements.isEmpty == false }
        return (special ?? zip(fields, fits).first { $1 != .no })?.0
    }

    func bindGenerics(of function: Function, to given: [Actual?], expecting expected: Expectation?, in frame: Frame) {
        for generic in function.generics {
            var bound = inferred(generic.name, from: zip(function.parameters.map(\.type), given.map { $0?.value }))
            for (parameter, actual) in zip(function.parameters, given) where bound == nil {
                if let type = parameter.type, let actual {
                    bound = argument(generic.name, of: type, in: actual.value, frame)
                }
            }
            let isResult = function.result?.name == generic.name
            if bound == nil, isResult, let wanted = expected?.type, wanted.reference.form == .named,
                wanted.reference.layers.count == function.result?.layers.count
            {
                bound = resolve(wanted.reference.name, in: wanted.frame)
            }
            // An unbound result must stay unknown, so that the caller's type can say what it is.
            let constraint = isResult ? nil : function.constraints(on: generic.name)?.first
            frame.generics[generic.name] = bound ?? resolve(constraint?.name ?? "Any", in: frame)
        }
    }

    /// The one type that the values have where their declarations name the generic parameter.
    private func inferred(_ name: String, from given: some Sequence<(TypeReference?, Value?)>) -> NamedType? {
        given.firstResult { declared, value in
            guard let declared, declared.name == name, let value else { return nil }
            let atoms = (declared.isCollection ? value.elements : value).known
            let types = atoms.map { type(of: $0) ?? ($0.list == nil ? standardType(of: $0) : nil) }
            return types.allSatisfy { $0 === types[0] } ? types.first ?? nil : nil
        }
    }

    /// The `T` of a `Box<T>`, going by the box or by the static member that gives it.
    private func argument(_ name: String, of box: TypeReference, in value: Value, _ frame: Frame) -> NamedType? {
        guard box.form == .named, !box.isCollection, value.count == 1,
            let position = box.arguments.firstIndex(where: { $0.name == name }),
            case let type = resolve(box.name, in: frame), !type.isExternal
        else { return nil }
        guard let member = value[0].tagged?.name else {
            return value[0].object.flatMap { $0.type === type ? $0.typeArguments.dropFirst(position).first : nil }
        }
        let members = index.members(named: member, of: type)
        let given =
            members.field.map { ($0.declaration.type, Frame(of: $0)) }
            ?? members.methods.first.map { ($0.declaration.result, Frame(of: $0)) }
        guard let (written, home) = given, let argument = written?.arguments.dropFirst(position).first else {
            return nil
        }
        return index.topLevel(argument.name, near: home.file)
    }

    /// A generic parameter of the enclosing type: its argument where that is known, else its constraint.
    private func generic(_ name: String, in frame: Frame) -> NamedType? {
        guard let owner = frame.owner, let generics = owner.declaration?.generics,
            let position = generics.firstIndex(where: { $0.name == name })
        else { return nil }
        if let known = frame.receiver?.object.flatMap({ argument(position, of: owner, in: $0) }) { return known }
        let stated = calls.stack.last.flatMap { $0.scope.frame === frame ? $0.function : nil }?.requirements
        let constraint =
            stated?.first { $0.subject == name && $0.isSameType }?.type ?? generics[position].type?.members.first
        return index.meaning(of: constraint?.name ?? "Any", from: nil, in: frame.file)
    }

    private func argument(_ position: Int, of owner: NamedType, in instance: Instance) -> NamedType? {
        guard owner.keyword != .protocol else { return nil }
        let written =
            instance.type === owner
            ? instance.typeArguments : index.inheritedArguments(of: instance.type, for: owner.simpleName)
        if written.indices.contains(position) { return written[position] }
        guard instance.type === owner, let name = owner.declaration?.generics[position].name else { return nil }
        let methods = index.members(named: "init", of: owner).methods
        if let parameters = methods.first(where: { $0.declaration.parameters.fit(instance.arguments) })?.declaration
            .parameters
        {
            return inferred(
                name,
                from: zip(
                    parameters.map(\.type), (Self.pair(instance.arguments, with: parameters) ?? []).map { $0?.value }))
        }
        return inferred(
            name,
            from: instance.arguments.map { argument in
                (argument.label.flatMap { index.members(named: $0, of: owner).field?.declaration.type }, argument.value)
            })
    }

    /// `Item.Editor`, where `Item` is a generic parameter or `Self`.
    private func associatedType(_ name: String, in frame: Frame) -> NamedType? {
        guard let qualifier = name.beforeLastDot,
            qualifier == "Self" || frame.generics[qualifier] != nil || generic(qualifier, in: frame) != nil
        else { return nil }
        return index.witness(for: name.afterLastDot, in: resolve(qualifier, in: frame)).map(index.unaliased)
    }

    private func meets(_ requirements: [Requirement], _ receiver: Atom, declaredBy member: Member<some Sendable>)
        -> Truth
    {
        let frame = Frame(of: member)
        return requirements.reduce(.yes) { truth, requirement in
            guard let actual = binding(of: requirement.subject, in: receiver, owner: member.owner) else {
                return min(truth, .maybe)
            }
            let fits = requirement.type.members.map { written -> Truth in
                let wanted = resolve(written.name, in: frame)
                if actual === wanted || !requirement.isSameType && index.inherits(actual, from: wanted.simpleName) {
                    return .yes
                }
                let isNumber = actual.name == "Int" && Plain.number(0).canBe(wanted.name)
                return !isNumber
                    && (requirement.isSameType && wanted.keyword == .type && Plain.isType(wanted.name)
                        || !wanted.isExternal)
                    ? .no : .maybe
            }
            return min(truth, fits.min() ?? .maybe)
        }
    }

    /// What a name in a `where` clause is for the receiver.
    private func binding(of name: String, in receiver: Atom, owner: NamedType?) -> NamedType? {
        if name == "Self" { return type(of: receiver) }
        if let items = receiver.list?.items, let element = items.all.first {
            let part =
                name == "Element" ? element : name == "Key" ? element.part(0) : name == "Value" ? element.part(1) : []
            return part.firstResult { type(of: $0) ?? ($0.list == nil ? standardType(of: $0) : nil) }
        }
        guard let type = type(of: receiver), let owner else { return nil }
        if let witness = index.witness(for: name, in: type) { return index.unaliased(witness) }
        return owner.declaration?.generics.firstIndex { $0.name == name }.flatMap { position in
            receiver.object.flatMap { argument(position, of: owner, in: $0) }
        }
    }

    private func gives(_ method: Method, _ wanted: Expectation.Written) -> Bool {
        guard let result = method.declaration.result, result.layers.count == wanted.reference.layers.count else {
            return false
        }
        let (given, type) = (resolve(result.name, declaredBy: method), resolve(wanted.reference.name, in: wanted.frame))
        return given === type || index.inherits(given, from: type.simpleName)
    }
}
