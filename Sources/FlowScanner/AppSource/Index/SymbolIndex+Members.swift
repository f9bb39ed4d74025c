import FlowSupport

extension SymbolIndex {
    /// The files that declare or extend a type, its own first.
    func files(of type: NamedType) -> [SourceFile] { type.remembered(\.files) { files(of: type) { _ in true } } }

    func files(of type: NamedType, where isWanted: (WordIndex.Heading) -> Bool) -> [SourceFile] {
        var found = type.file.map { [$0] } ?? []
        let all = listings[type.simpleName] ?? []
        let isAmbiguous = type.name == type.simpleName && all.count { $0.heading.keyword != .extension } > 1
        for (file, heading) in all where heading.keyword == .extension && isWanted(heading) {
            guard found.last !== file, file !== type.file else { continue }
            if isAmbiguous, let meant = topLevel(type.name, near: file), meant !== type { continue }
            found.append(file)
        }
        return found
    }

    /// The type's declaration and its extensions.
    func parts(of type: NamedType, in files: [SourceFile]? = nil) -> [Member<TypeDeclaration>] {
        (files ?? self.files(of: type)).flatMap { file in
            file.facts.types.filter {
                $0.name == type.name || type.isExternal && $0.kind == .extension && $0.name.afterLastDot == type.name
            }
            .map { Member(declaration: $0, file: file, owner: type) }
        }
    }

    /// A protocol that is never extended has no code, and is left unparsed.
    func methods(declaredIn type: NamedType) -> [Method] {
        guard
            type.keyword != .protocol
                || listings[type.simpleName]?.contains(where: { $0.heading.keyword == .extension }) == true
        else { return [] }
        return parts(of: type).flatMap { part in
            part.declaration.functions.filter { !$0.isSubscript }.map {
                Method(declaration: $0, file: part.file, owner: type)
            }
        }
    }

    /// The type's own methods that none of its others calls or passes on.
    func uncalledMethods(of type: NamedType) -> [Method] {
        type.remembered(\.uncalledMethods) {
            let methods = methods(declaredIn: type).filter(\.declaration.hasBody)
            let accessors = fields(declaredIn: type).flatMap {
                $0.declaration.setters + [$0.declaration.getter].compactMap(\.self)
            }
            let uses = OwnMemberUses(in: methods.map(\.declaration) + accessors)
            return methods.filter { method in
                let function = method.declaration
                return function.name != "init" && !function.modifiers.contains(.static)
                    && (function.isCalledBySystem || !uses.contains(function))
            }
        }
    }

    /// Whether no class of the app's first declares the method.
    func overridesLibrary(_ function: Function, in type: NamedType) -> Bool {
        members(named: function.name, of: type).methods.allSatisfy {
            $0.declaration.signature != function.signature || $0.declaration.modifiers.contains(.override)
        }
    }

    func fields(declaredIn type: NamedType) -> [Field] {
        parts(of: type).flatMap { part in
            part.declaration.properties.map { Field(declaration: $0, file: part.file, owner: type) }
        }
    }

    /// The type and the superclasses that the app declares.
    func classChain(of type: NamedType) -> [NamedType] {
        type.remembered(\.classChain) {
            // Headings settle it for most types, with no parsing.
            let mayHaveSuperclass = possibleAncestors(of: type).contains {
                topLevel($0, near: type.file).map { $0.keyword != .protocol }
                    ?? (listings[$0]?.contains { $0.heading.keyword == .type } ?? false)
            }
            return (mayHaveSuperclass ? lineage(of: type) : [type]).filter {
                !$0.isExternal && ($0.keyword == .type || $0 === type)
            }
        }
    }

    private func files(of owner: NamedType, thatMayDeclare name: String, _ hash: UInt32) -> [SourceFile] {
        if name == Function.subscriptGetter || name == Function.subscriptSetter {
            return files(of: owner).filter { $0.words.mentions(Function.subscriptGetter) }
        }
        if name.isOperator { return files(of: owner).filter { $0.words.declaresOperators && $0.contains(name) } }
        let isNamedBare = name == "init" || name == "deinit" || owner.keyword == .enum

        return files(of: owner).filter { file in
            isNamedBare
                ? file.words.mentions(hash: hash)
                : owner.isNested
                    ? file.words.mayDeclareMember(hash) : file.words.mayDeclareMember(hash, in: owner.nameHash)
        }
    }

    func members(named name: String, of type: NamedType) -> Members {
        if type === unknownType { return .none }
        if let known = type.memo.withLock({ $0.members[name] }) { return known }
        let found = findMembers(named: name, of: type)
        type.memo.withLock { $0.members.insert(found, for: name) }
        return found
    }

    private func findMembers(named name: String, of type: NamedType) -> Members {
        let hash = WordSet.hash(name)
        let ancestors = lineage(of: type)
        var (methods, fields, enumCase): ([Method], [Field], Method?) = ([], [], nil)
        for owner in ancestors where name != "init" || owner.keyword != .protocol {
            for part in parts(of: owner, in: files(of: owner, thatMayDeclare: name, hash)) {
                let declaration = part.declaration
                let applies = declaration.constraints.allSatisfy { constraint in
                    type.keyword == .protocol || ancestors.contains { $0.simpleName == constraint.simpleName }
                }
                guard applies else { continue }
                for function in declaration.functions where function.name == name {
                    methods.append(Method(declaration: function, file: part.file, owner: owner))
                }
                for property in declaration.properties where property.name == name {
                    fields.append(Field(declaration: property, file: part.file, owner: owner))
                }
                if let item = declaration.cases.first(where: { $0.name == name }) {
                    enumCase = Method(declaration: item, file: part.file, owner: owner)
                }
            }
        }
        return Members(methods: methods, fields: fields, enumCase: enumCase)
    }

    /// The methods that the class and its superclasses name in a `#selector`.
    func selectors(in type: NamedType) -> Set<String> {
        type.remembered(\.selectors) {
            var names: Set<String> = []
            for statement in classChain(of: type).flatMap({ parts(of: $0) }).flatMap(\.declaration.code) {
                statement.forEachPart { if case .selector(let name) = $0 { names.insert(name) } }
            }
            return names
        }
    }
}
