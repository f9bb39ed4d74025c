extension Machine {
    func type(of atom: Atom) -> NamedType? {
        switch atom {
        case .object(let instance): instance.type
        case .type(let type): type
        case .tagged(let tagged): tagged.type
        default: nil
        }
    }

    func resolve(_ name: String, in frame: Frame) -> NamedType {
        let dynamic = frame.receiver.flatMap(type(of:))
        if name == "Self", let type = dynamic ?? frame.owner { return type }
        if let bound = frame.generics[name] { return bound }
        if let dynamic, dynamic !== frame.owner, !dynamic.isExternal,
            let witness = index.nested(name, in: dynamic)
        {
            return index.unaliased(witness)
        }
        return generic(name, in: frame) ?? index.meaning(of: name, from: frame.owner, in: frame.file)
    }

    /// Gives `.member` its type, and an unknown value what its declared type says.
    func coerce(_ value: Value, to reference: TypeReference?, in frame: Frame, isFresh: Bool = false) -> Value {
        guard let reference else { return value }
        if isVague(value) {
            let assumed = assume(reference, in: frame, isFresh: isFresh)
            // A part of something keeps its tie to the whole, unless the type says more.
            return !value.objects.isEmpty && assumed.known.allSatisfy({ $0.object?.type.isExternal ?? false })
                ? retyped(value, as: assumed) : assumed
        }
        guard value.contains(where: { if case .tagged(let tagged) = $0 { tagged.type == nil } else { false } }) else {
            return value
        }
        return value.gathering { atom in
            guard case .tagged(let tagged) = atom, tagged.type == nil else { return [atom] }
            if reference.form == .tuple && tagged.name.isEmpty && tagged.payload.count == reference.arguments.count {
                let payload = zip(tagged.payload, Self.elements(of: reference)).map {
                    Actual(label: $1.label, value: coerce($0.value, to: $1.type, in: frame))
                }
                return [.tagged(Tagged(name: "", payload: payload))]
            }
            guard reference.form == .named, !tagged.name.isEmpty else { return [atom] }
            if tagged.name == "none" && reference.isOptional { return [.nothing] }
            if tagged.name == "init" && tagged.payload.isEmpty && reference.isCollection { return [] }
            return implicitMember(tagged, of: resolve(reference.name, in: frame))
        }
    }

    func cast(_ value: Value, to reference: TypeReference, in frame: Frame) -> Value {
        if isVague(value) { return coerce(value, to: reference, in: frame, isFresh: true).union([.unknown]) }
        return value.gathering { atom in
            switch isInstance(atom, of: reference, in: frame) {
            case .yes: return [atom]
            case .no: return [.nothing]
            case .maybe:
                let isLoose = atom.object.map { !$0.isCreated && $0 !== focus } ?? false
                let narrowed: Value =
                    isLoose ? assume(reference, in: frame).filter { $0.object?.type.isExternal == false } : []
                return (narrowed.isEmpty || outside.isSignificant(atom) ? [atom] : narrowed) + [.unknown]
            }
        }
    }

    func isInstance(_ atom: Atom, of reference: TypeReference, in frame: Frame) -> Truth {
        if atom == .nothing { return .no }
        guard let actual = type(of: atom), !actual.isExternal, reference.form == .named else {
            return .maybe
        }
        let wanted = resolve(reference.name, in: frame)
        if index.inherits(actual, from: wanted.simpleName) { return .yes }
        let isExact = atom.object.map { $0.isCreated || index.descendants(of: actual).isEmpty } ?? true
        return isExact && wanted.keyword != .alias && (!wanted.isExternal || outside.knowledge(of: wanted) == .exact)
            ? .no : .maybe
    }

    /// Whether nothing is known beyond that it came from somewhere unknown.
    private func isVague(_ value: Value) -> Bool {
        !value.isEmpty && value != [.nothing]
            && value.allSatisfy { atom in
                guard let object = atom.object else { return atom == .unknown || atom == .nothing }
                return object.type.name.isEmpty && !outside.isSignificant(atom)
            }
    }

    private func retyped(_ parts: Value, as assumed: Value) -> Value {
        guard let type = assumed.objects.first?.type,
            [.followed, .exact].contains(outside.knowledge(of: type))
        else { return parts }
        return parts.objects.map { .object(makeInstance(of: type, .part(of: $0, name: ""))) }
    }

    static func elements(of tuple: TypeReference) -> [(label: String?, type: TypeReference)] {
        zip(tuple.name.split(separator: ",", omittingEmptySubsequences: false), tuple.arguments).map {
            ($0.isEmpty ? nil : String($0), $1)
        }
    }

    /// A generic parameter of the enclosing type: its argument where that is known, else its constraint.
    private func generic(_ name: String, in frame: Frame) -> NamedType? {
        guard let owner = frame.owner, let generics = owner.declaration?.generics,
            let position = generics.firstIndex(where: { $0.name == name })
        else { return nil }
        var arguments: [NamedType] = []
        if let receiver = frame.receiver?.object {
            arguments =
                receiver.type === owner
                ? receiver.typeArguments : index.inheritedArguments(of: receiver.type, for: owner.simpleName)
        }
        if owner.keyword != .protocol && arguments.indices.contains(position) { return arguments[position] }
        return index.meaning(of: generics[position].type?.members.first?.name ?? "Any", from: nil, in: frame.file)
    }

    private func implicitMember(_ tagged: Tagged, of type: NamedType) -> Value {
        if tagged.name == "init" { return construct(type, tagged.payload) }
        let typed: Value = [
            .tagged(
                Tagged(
                    name: tagged.name, type: type, payload: tagged.payload, stamp: tagged.stamp,
                    position: tagged.position
                ))
        ]
        guard !plainTypes.contains(type.name), policy.mayEnter(type, with: tagged.payload, for: nil) else {
            return type.keyword == .type && !type.isExternal
                ? assume(type)
                : type.isExternal && !plainTypes.contains(type.name) || type.keyword == .enum
                    ? typed : [.tagged(tagged)]
        }
        let members = index.members(named: tagged.name, of: type)
        if members.enumCase != nil || members.isEmpty { return typed }
        return members.methods.isEmpty
            ? read(tagged.name, of: .type(type)) : send(tagged.name, to: [.type(type)], tagged.payload)
    }
}
