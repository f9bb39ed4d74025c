extension SymbolIndex {
    /// The statements of a type, its superclasses and its protocols' extensions.
    func code(of type: NamedType) -> [Expression] {
        lineage(of: type).filter { !$0.isExternal }.flatMap { parts(of: $0) }.flatMap(\.declaration.code)
    }

    /// Whether the code of the type or of a superclass has one of the names.
    func type(_ type: NamedType, mentions names: [String]) -> Bool {
        classChain(of: type).contains { owner in
            let homes = files(of: owner).filter { names.contains(where: $0.words.mentions) }
            return !parts(of: owner, in: homes).flatMap(\.declaration.code).mentionedNames.isDisjoint(with: names)
        }
    }

    /// Whether it inherits from a library, whose code may keep and release objects unseen.
    func hasUnseenCode(_ type: NamedType) -> Bool {
        let plain: Set<String> = [
            "NSObject", "AnyObject", "class", "Sendable", "Hashable", "Equatable", "Identifiable",
        ]
        return type.declaration?.attributes.contains("Observable") == true
            || lineage(of: type).contains { ancestor in
                ancestor.isExternal && !plain.contains(ancestor.simpleName) && !ancestor.simpleName.hasPrefix("UI")
                    && !ancestor.simpleName.hasSuffix(in: ["Delegate", "DataSource"])
            }
    }

    /// Whether the type's own code ever empties one of its properties.
    func type(_ type: NamedType, empties property: String) -> Bool {
        code(of: type).containsPart { part in
            switch part {
            case .assign(let target, .nothing, _), .assign(let target, .oneOf, _): target.propertyName == property
            case .call(.member(let base?, let name), _, _):
                base.propertyName == property && StandardLibrary.manner(of: name, []).map { $0 != .add } == true
            default: false
            }
        }
    }
}

extension Expression {
    /// The last name, also in `name[key]`.
    fileprivate var propertyName: String? { if case .element(let base, _) = self { base.lastName } else { lastName } }
}
