extension Machine {
    func type(of atom: Atom) -> NamedType? {
        switch atom {
        case .object(let instance): instance.type
        case .type(let type): type
        case .tagged(let tagged): tagged.type
        default: nil
        }
    }

    /// Gives literals and `.member` their type, and an unknown value what its declared type says.
    func coerce(_ value: Value, to reference: TypeReference?, in frame: Frame, isFresh: Bool = false) -> Value {
        guard let reference else { return value }
        if isVague(value) {
            if value.objects.contains(where: outside.isInput), reference.form == .named,
                index.inherits(index.external("String"), from: reference.name)
            {
                return value
            }
            let assumed = assume(reference, in: frame, isFresh: isFresh)
            // A part of something keeps its tie to the whole, unless the type says more.
            let isPart =
                !value.objects.isEmpty && assumed.elements.known.allSatisfy { $0.object?.type.isExternal ?? false }
            return (isPart ? retyped(value, as: assumed) : assumed).union(value.lack.map { [.lacking($0)] } ?? [])
        }
        guard value.contains(where: { needsType($0, reference) }) else { return value }
        return value.gathering { atom in
            guard needsType(atom, reference) else { return [atom] }
            switch atom {
            case .tagged(let tagged): return coerce(tagged, to: reference, in: frame)
            case .list(let list): return coerce(list, to: reference, in: frame)
            case .object(let instance):
                instance.typeArguments = reference.arguments.map { resolve($0.name, in: frame) }
                return [atom]
            default: return coerce(literal: atom, to: resolve(reference.name, in: frame))
            }
        }
    }

    func cast(_ value: Value, to reference: TypeReference, in frame: Frame) -> Value {
        if isVague(value) { return coerce(value, to: reference, in: frame, isFresh: true).union([.unknown]) }
        return value.gathering { atom in
            switch isInstance(atom, of: reference, in: frame) {
            case .yes: return [atom]
            case .no: return [.nothing]
            case .maybe where atom.object?.isValue == true: return [atom, .nothing]
            case .maybe:
                let isLoose = atom.object.map { !$0.isCreated } ?? false
                let narrowed: Value =
                    isLoose
                    ? assume(reference, in: frame).filter { $0.list != nil || $0.object?.type.isExternal == false } : []
                return (narrowed.isEmpty || outside.isSignificant(atom) ? [atom] : narrowed).union([.unknown])
            }
        }
    }

    func isInstance(_ atom: Atom, of reference: TypeReference, in frame: Frame) -> Truth {
        if atom == .nothing { return .no }
        if reference.name == "Any" && !reference.isCollection { return atom.isKnown ? .yes : .maybe }
        if let list = atom.list, reference.isCollection {
            let fits = list.items.all.map { element in
                let value = list.items.kind == .dictionary ? element.part(1) : element
                return Truth(all: value.map { isInstance($0, of: reference.element, in: frame) })
            }
            return fits.prefix(list.items.elements.count).contains(.no)
                ? .no : fits.allSatisfy { $0 == .yes } ? .yes : .maybe
        }
        if atom.isData && reference.isCollection { return .no }
        if reference.form == .composition {
            return reference.members.map { isInstance(atom, of: $0, in: frame) }.min() ?? .maybe
        }
        return reference.form == .named ? isInstance(atom, of: resolve(reference.name, in: frame)) : .maybe
    }

    func isInstance(_ atom: Atom, of wanted: NamedType) -> Truth {
        let isStandard = wanted.isExternal && Plain.isType(wanted.name)
        if let actual = standardType(of: atom) {
            if index.inherits(actual, from: wanted.simpleName) { return .yes }
            if atom.plain?.text != nil && outside.knowledge(of: wanted) == .text { return .yes }
            // Any number that has been through Objective-C is every kind of number.
            let mayBeBridged = atom.plain?.canBe(wanted.name) == true && wanted.name != "Double"
            return !mayBeBridged && (isStandard || !wanted.isExternal && wanted.keyword != .alias) ? .no : .maybe
        }
        guard let actual = type(of: atom), !actual.isExternal else { return .maybe }
        if index.inherits(actual, from: wanted.simpleName) { return .yes }
        let isExact = atom.object.map { $0.isCreated || index.descendants(of: actual).isEmpty } ?? true
        return isExact && wanted.keyword != .alias
            && (!wanted.isExternal || isStandard || outside.knowledge(of: wanted) == .exact)
            ? .no : .maybe
    }

    /// Whether nothing is known beyond that it came from somewhere unknown.
    func isVague(_ value: Value) -> Bool {
        !value.isEmpty && value != [.nothing]
            && value.allSatisfy { atom in
                guard let object = atom.object else { return !atom.isKnown }
                return object.type.name.isEmpty && !outside.isSignificant(atom)
            }
    }

    static func elements(of tuple: TypeReference) -> [(label: String?, type: TypeReference)] {
        zip(tuple.name.split(separator: ",", omittingEmptySubsequences: false), tuple.arguments).map {
            ($0.isEmpty ? nil : String($0), $1)
        }
    }

    func implicitMember(_ tagged: Tagged, of type: NamedType, typeArguments: [NamedType] = []) -> Value {
        if tagged.name == "init" { return construct(type, tagged.payload, typeArguments: typeArguments) }
        if type.isExternal, let constant = Self.standardConstant(tagged.name, of: type.name) { return Value(constant) }
        let isPlain = plainTypes.contains(type.name)
        guard
            !isPlain && policy.mayEnter(type, with: tagged.payload, for: nil)
                || type.keyword != .enum && policy.mayEnter(type, with: tagged.payload, for: tagged.name)
        else {
            return type.keyword == .type && !type.isExternal
                ? assume(type)
                : [
                    .tagged(
                        type.isExternal && !isPlain || type.keyword == .enum
                            ? tagged.with(type: type, payload: tagged.payload) : tagged)
                ]
        }
        let members = index.members(named: tagged.name, of: type)
        if let declared = members.enumCase {
            return [.tagged(tagged.with(type: type, payload: withDefaults(tagged.payload, of: declared)))]
        }
        if members.isEmpty {
            return staticMember(tagged, ofAdopterOf: type) ?? [
                .tagged(isPlain ? tagged : tagged.with(type: type, payload: tagged.payload))
            ]
        }
        return members.methods.isEmpty || members.field != nil && tagged.payload.isEmpty
            ? read(tagged.name, of: .type(type)) : send(tagged.name, to: [.type(type)], tagged.payload)
    }

    /// `.name` takes the type of what it stands beside.
    func typed(_ value: Value, like other: Value) -> Value {
        guard value.contains(where: \.isImplicitMember),
            let type = other.firstResult({ $0.isType ? nil : type(of: $0) }), !type.isExternal,
            type.declaration?.kind != .class
        else { return value }
        return value.gathering { atom in
            guard atom.isImplicitMember, let tagged = atom.tagged,
                tagged.name == "init" || !index.members(named: tagged.name, of: type).isEmpty
            else { return [atom] }
            return implicitMember(tagged, of: type)
        }
    }

    /// The elements of a literal, one of which may name the type for all.
    func ofOneType(_ values: [Value]) -> [Value] {
        guard values.contains(where: { $0.contains(where: \.isImplicitMember) }),
            let named = values.first(where: { $0.contains { type(of: $0) != nil } })
        else { return values }
        return values.map { typed($0, like: named) }
    }

    /// A case of the one enum that adopts the protocol and has it.
    private func staticMember(_ tagged: Tagged, ofAdopterOf type: NamedType) -> Value? {
        guard type.keyword == .protocol else { return nil }
        let enums = index.descendants(of: type).filter {
            $0.keyword == .enum && index.members(named: tagged.name, of: $0).enumCase != nil
        }
        return enums.count == 1 ? [.tagged(tagged.with(type: enums[0], payload: tagged.payload))] : nil
    }

    private func needsType(_ atom: Atom, _ reference: TypeReference) -> Bool {
        switch atom {
        case .tagged(let tagged): tagged.type == nil
        case .list(let list): !list.isTyped
        case .number: reference.form == .named && reference.name != "Int"
        case .text, .boolean: reference.form == .named && !plainTypes.contains(reference.name)
        case .object(let instance):
            !reference.arguments.isEmpty && instance.typeArguments.isEmpty && instance.isCreated
                && !instance.type.isExternal && instance.type.name == reference.name
        default: false
        }
    }

    private func coerce(_ tagged: Tagged, to reference: TypeReference, in frame: Frame) -> Value {
        if reference.form == .tuple && tagged.name.isEmpty && tagged.payload.count == reference.arguments.count {
            let payload = zip(tagged.payload, Self.elements(of: reference)).map {
                Actual(label: $1.label, value: coerce($0.value, to: $1.type, in: frame))
            }
            return [.tagged(Tagged(name: "", payload: payload))]
        }
        if tagged.name == "none" && reference.isOptional { return [.nothing] }
        if tagged.name == "init" && reference.isCollection { return construct(reference, tagged.payload, in: frame) }
        guard reference.form == .named, !tagged.name.isEmpty else { return [.tagged(tagged)] }
        if reference.name == "Result", let position = ["success", "failure"].firstIndex(of: tagged.name),
            position < reference.arguments.count, let payload = tagged.payload.first
        {
            let typed = coerce(payload.value, to: reference.arguments[position], in: frame)
            return [.tagged(typed == payload.value ? tagged : tagged.with(type: nil, payload: [Actual(value: typed)]))]
        }
        let arguments = tagged.name == "init" ? reference.arguments.map { resolve($0.name, in: frame) } : []
        return implicitMember(tagged, of: resolve(reference.name, in: frame), typeArguments: arguments)
    }

    private func coerce(_ list: List, to reference: TypeReference, in frame: Frame) -> Value {
        let layer = reference.layers.first
        if layer == nil {
            if let kind = CollectionKind(typeName: reference.name) { return Value(converted(list.items, to: kind)) }
            if let indexes = [Atom.list(list)].plain, let path = Plain(type: reference.name, [("indexes", indexes)]) {
                return Value(path)
            }
            // Only an alias of a collection, or an option set, says what the elements are.
            guard reference.form == .named, case let type = resolve(reference.name, in: frame), !type.isExternal,
                frame.generics[reference.name] == nil
            else { return [.list(list)] }
            if list.items.isExact, hasInitializer(type, labelled: "arrayLiteral") {
                return construct(
                    type,
                    list.items.elements.enumerated().map { Actual(label: $0 == 0 ? "arrayLiteral" : nil, value: $1) })
            }
        }
        let element = reference.element
        var items = list.items.map { value in
            guard list.items.kind == .dictionary else { return coerce(value, to: element, in: frame) }
            let (key, old) = (value.part(0), value.part(1))
            let (typedKey, typed) = (
                key.tags.isEmpty ? key : coerce(key, to: layer?.key.map { TypeReference(name: $0) }, in: frame),
                coerce(old, to: element, in: frame)
            )
            return typedKey == key && typed == old ? value : Value(key: typedKey, value: typed)
        }
        if layer?.kind == .set { items = converted(items, to: .set) }
        let isTyped = !items.all.contains { $0.contains(where: \.isImplicitMember) }
        return [.list(List(items, isTyped: isTyped))]
    }

    func coerce(literal atom: Atom, to type: NamedType) -> Value {
        if type.isExternal {
            guard case .number(let number) = atom, Plain.decimalTypes.contains(type.name) else { return [atom] }
            return Value(.decimal(Double(number)))
        }
        let label =
            atom.plain?.text != nil ? "stringLiteral" : atom.plain?.number != nil ? "integerLiteral" : "booleanLiteral"
        return hasInitializer(type, labelled: label) ? construct(type, [Actual(label: label, value: [atom])]) : [atom]
    }

    private func hasInitializer(_ type: NamedType, labelled label: String) -> Bool {
        index.isExpressibleByLiteral(type)
            && index.members(named: "init", of: type).methods.contains {
                $0.declaration.parameters.first?.label == label
            }
    }

    private func retyped(_ parts: Value, as assumed: Value) -> Value {
        guard let type = assumed.objects.first?.type,
            [.followed, .exact].contains(outside.knowledge(of: type))
        else { return parts }
        return parts.objects.map { .object(makeInstance(of: type, .part(of: $0, name: ""))) }
    }
}
