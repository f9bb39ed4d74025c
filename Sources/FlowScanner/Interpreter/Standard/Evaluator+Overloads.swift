/// What an argument is, as far as that picks an overload.
enum ArgumentSort {
    case unknown
    case nothing
    case plain(Plain)
    case collection(CollectionKind)
    case function
    /// An object, or a case of a known enum.
    case instance(NamedType)
    /// `.name`, whose type the parameter gives.
    case implicitMember(String)
    case metatype
}

extension Evaluator {
    /// The overloads that fit best, from the nearest type that has any. There are several where the values do not tell.
    func select(from methods: [Method], for arguments: [Given], isStatic: Bool? = nil) -> [Method] {
        func isFitting(_ method: Method) -> Bool {
            isStatic.map { $0 == method.declaration.modifiers.contains(.static) } ?? true
                && method.declaration.parameters.fit(arguments)
        }
        guard methods.count > 1 else { return methods.allSatisfy(isFitting) ? methods : [] }
        var fitting = methods.filter(isFitting)
        guard fitting.count > 1 else { return fitting }
        if fitting.contains(where: \.declaration.hasBody) { fitting.removeAll { !$0.declaration.hasBody } }
        // Overrides share one signature, so types decide nothing between them.
        if fitting.dropFirst().allSatisfy({ $0.overridesOrIs(fitting[0]) }) { return [fitting[0]] }
        let scored = fitting.compactMap { method in
            score(of: arguments, for: method).map { (method: method, score: $0) }
        }
        // An overload that calls its own name with what it was given means another, by a cast that no value shows.
        let possible =
            scored.filter { !isRunning($0.method.declaration) }.nonEmpty ?? scored.nonEmpty ?? fitting.map { ($0, 0) }
        let nearest = possible.filter { $0.method.owner === possible[0].method.owner }
        let best = nearest.map(\.score).max()
        let closest = nearest.filter { $0.score == best }.map(\.method)
        let fewest = closest.map(\.declaration.parameters.count).min()
        return closest.filter { $0.declaration.parameters.count == fewest }
    }

    /// Higher for a closer fit; `nil` where an argument cannot go to its parameter.
    private func score(of arguments: [Given], for method: Method) -> Int? {
        let function = method.declaration
        var total = 0
        for (argument, position) in zip(arguments, function.parameters.positions(for: arguments) ?? []) {
            let parameter = function.parameters[position]
            guard let type = parameter.type, !parameter.modifiers.contains(.autoclosure) else { continue }
            guard let score = score(of: argument.value, as: type, in: method) else { return nil }
            total += score > 0 && (parameter.isVariadic || type.isOptional) ? score - 1 : score
        }
        return total
    }

    private func score(of value: Content, as reference: TypeReference, in method: Method) -> Int? {
        let sort = sort(of: value)
        if case .unknown = sort { return 0 }
        if case .collection(let kind) = sort, let layer = reference.layers.first {
            guard (kind == .dictionary) == (layer.kind == .dictionary) else { return nil }
            let element = value.items?.all.first.map { kind == .dictionary ? $0.part(1) : $0 }
            return (element.map { score(of: $0, as: reference.element, in: method) } ?? 0).map {
                $0 + (kind == layer.kind ? 4 : 3)
            }
        }
        if !reference.isCollection, let constraints = method.declaration.constraints(on: reference.name) {
            let scores = constraints.map { score(of: value, as: $0, in: method) }
            return scores.contains(nil) ? nil : scores.contains { $0 != 0 } ? 2 : 0
        }
        switch (sort, reference.form) {
        case (.nothing, _): return reference.isOptional ? 4 : 0
        case (.function, .function), (.metatype, .metatype): return 4
        case (.instance(let type), _) where reference.isCollection || reference.form == .function:
            return type.isExternal || type.keyword != .type || reference.form == .function ? 0 : nil
        case (.implicitMember, _) where reference.isCollection: return 0
        case (_, _) where reference.isCollection, (_, .function): return nil
        case (_, .named): return score(of: value, sort, as: resolve(reference.name, declaredBy: method))
        default: return 0
        }
    }

    private func score(of value: Content, _ sort: ArgumentSort, as type: NamedType) -> Int? {
        let isPlain = type.isExternal && Plain.isType(type.name)
        switch sort {
        case .plain(let plain):
            if plain.typeNames.first == type.name { return 4 }
            if plain.canBe(type.name) { return 3 }
            guard !isPlain else { return nil }
            let isAdopted = plain.typeNames.contains { index.inherits(index.external($0), from: type.simpleName) }
            return isAdopted
                ? 3 : type.isExternal || type.keyword == .alias || index.isExpressibleByLiteral(type) ? 0 : nil
        case .implicitMember(let name):
            let members = index.members(named: name, of: type)
            // A leading dot never means an object's property.
            let isOfObjects =
                members.enumCase == nil && members.methods.isEmpty
                && members.fields.allSatisfy { !$0.declaration.modifiers.contains(.static) }
            return !isOfObjects ? 4 : type.isExternal || name == "init" ? 0 : nil
        case .instance(let actual):
            if actual === type { return 4 }
            return isPlain && !actual.isExternal ? nil : [nil, 0, 3][fit(of: value, to: type).rawValue]
        default: return isPlain || type.keyword == .enum ? nil : 0
        }
    }
}

extension Plain {
    /// Whether the same literal can have that type.
    func canBe(_ type: String) -> Bool {
        switch self {
        case .number: Self.integerTypes.contains(type) || Self.decimalTypes.contains(type)
        case .decimal: Self.decimalTypes.contains(type)
        case .text, .partialText: Self.textTypes.contains(type)
        default: typeNames.first == type
        }
    }
}

extension SymbolIndex {
    func isExpressibleByLiteral(_ type: NamedType) -> Bool {
        possibleAncestors(of: type).contains { $0.hasPrefix("ExpressibleBy") }
    }
}

extension Function {
    /// What one of its generic parameters must be; `nil` for any other name.
    func constraints(on name: String) -> [TypeReference]? {
        generics.first { $0.name == name }.map { generic in
            ((generic.type?.members ?? []) + requirements.filter { $0.subject == name }.flatMap(\.type.members)).filter
            {
                constraint in !generics.contains { $0.name == constraint.name }
            }
        }
    }
}

extension Method {
    fileprivate func overridesOrIs(_ other: Method) -> Bool {
        owner !== other.owner
            && declaration.parameters.elementsEqual(other.declaration.parameters) {
                $0.type?.name == $1.type?.name && $0.type?.isCollection == $1.type?.isCollection
            }
    }
}
