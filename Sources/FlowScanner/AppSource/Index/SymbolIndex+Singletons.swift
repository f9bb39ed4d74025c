extension SymbolIndex {
    /// Whether it is a static member that gives an object of its own type, and takes nothing to do so.
    func isSingleton(_ name: String, of type: NamedType) -> Bool {
        !type.isExternal && type.keyword == .type
            && type.remembered(\.singletons) { singletons(of: type) }.contains(name)
    }

    /// Whether the class keeps an object of its own type for all to use.
    func hasSingleton(_ type: NamedType) -> Bool {
        fields(declaredIn: type).contains { $0.declaration.getter == nil && isSingleton($0.declaration.name, of: type) }
    }

    /// Several such members of a struct are constants, and each is another value.
    private func singletons(of type: NamedType) -> [String] {
        let chain = classChain(of: type)
        let own = Set(["Self"] + chain.map(\.simpleName))
        let fields = chain.flatMap(fields(declaredIn:)).map(\.declaration).filter {
            $0.modifiers.contains(.static) && $0.isOne(of: own)
        }
        let methods = chain.flatMap(methods(declaredIn:)).map(\.declaration).filter { method in
            method.modifiers.contains(.static) && method.parameters.isEmpty
                && method.result.map { !$0.isCollection && own.contains($0.simpleName) } == true
        }
        let stored = fields.filter { $0.getter == nil }.map(\.name)
        guard type.declaration?.kind == .class else { return fields.count == 1 ? fields.map(\.name) : [] }
        // One that is computed makes a new object, unless it gives one that is stored.
        let givers =
            (fields.compactMap { field in field.getter.map { (field.name, $0) } } + methods.map { ($0.name, $0) })
            .filter {
                !$0.1.body.containsPart { $0.isCall(ofOneOf: own) }
                    || !$0.1.body.mentionedNames.isDisjoint(with: stored)
            }
        return stored + givers.map(\.0)
    }

    /// The property's evident type, or that of the singleton which it starts as.
    func evidentTypeName(of field: Field) -> String? {
        if let name = field.declaration.evidentTypeName { return name }
        guard case .member(.name(let base)?, let member) = field.declaration.initializer?.unmarked, base.looksLikeType
        else { return nil }
        // A library's type has only its name for it to go by.
        let isOne = topLevel(base, near: field.file).map { isSingleton(member, of: $0) } ?? (member == "shared")
        return isOne ? base : nil
    }
}

extension Property {
    fileprivate func isOne(of types: Set<String>) -> Bool {
        if let type, type.isCollection || type.form != .named { return false }
        if let type, types.contains(type.simpleName) { return true }
        return switch initializer?.unmarked {
        case .call(.closure(let maker), _, _):
            maker.body.containsPart { $0.isCall(ofOneOf: types) }
        case let made?: made.isCall(ofOneOf: types)
        case nil: false
        }
    }
}

extension Expression {
    fileprivate func isCall(ofOneOf types: Set<String>) -> Bool {
        switch self {
        case .call(.member(.name(let name)?, "init"), _, _), .call(.name(let name), _, _): types.contains(name)
        default: false
        }
    }
}
