import SwiftSyntax

extension Lowering {
    func add(_ items: CodeBlockItemListSyntax, to owner: inout TypeDeclaration.Draft) {
        for item in items {
            if case .decl(let declaration) = item.item { add(declaration, to: &owner) } else { passOver(item) }
        }
    }

    func function(_ node: FunctionDeclSyntax, requiring outer: [Requirement] = []) -> Function {
        var listed = parameters(node.signature.parameterClause)
        for position in listed.indices where name(node.name).isOperator { listed[position].label = nil }
        return Function(
            name: name(node.name), line: line(of: node.name), modifiers: modifiers(node.modifiers, node.attributes),
            parameters: listed, generics: generics(node.genericParameterClause),
            requirements: outer + requirements(node.genericWhereClause), builder: builder(among: node.attributes),
            result: node.signature.returnClause.map { type($0.type) }, code: body(of: node.body))
    }

    func modifiers(_ list: DeclModifierListSyntax, _ attributes: AttributeListSyntax? = nil) -> Modifiers {
        var found: Modifiers = []
        for modifier in list {
            switch modifier.name.text {
            case "static", "class": found.insert(.static)
            case "private", "fileprivate": found.insert(modifier.detail == nil ? .private : .privateSetter)
            case "mutating": found.insert(.mutating)
            case "override": found.insert(.override)
            case "weak", "unowned": found.insert(.weak)
            case "lazy": found.insert(.lazy)
            default: break
            }
        }
        if let attributes, names(of: attributes).contains(where: { $0 == "objc" || $0.hasPrefix("IB") }) {
            found.insert(.exposed)
        }
        return found
    }

    private func add(_ node: DeclSyntax, to owner: inout TypeDeclaration.Draft) {
        switch node.as(DeclSyntaxEnum.self) {
        case .classDecl(let group): add(group, .class, group.name, group.genericParameterClause, in: owner)
        case .actorDecl(let group): add(group, .class, group.name, group.genericParameterClause, in: owner)
        case .structDecl(let group): add(group, .struct, group.name, group.genericParameterClause, in: owner)
        case .enumDecl(let group): add(group, .enum, group.name, group.genericParameterClause, in: owner)
        case .protocolDecl(let group): add(group, .protocol, group.name, nil, in: owner)
        case .extensionDecl(let group):
            var declaration = TypeDeclaration.Draft(
                name: type(group.extendedType).name, kind: .extension, line: line(of: group.extendedType))
            declaration.constraints = constraintsOnSelf(group.genericWhereClause)
            declaration.requirements = requirements(group.genericWhereClause)
            add(group, as: declaration)
        case .typeAliasDecl(let alias):
            let draft = TypeDeclaration.Draft(
                name: qualified(alias.name, in: owner), kind: .alias, line: line(of: alias.name),
                inherited: [type(alias.initializer.value)])
            facts.types.append(TypeDeclaration(draft))
        case .associatedTypeDecl(let associated):
            let constraint = associated.inheritanceClause?.inheritedTypes.first.map { type($0.type) }
            owner.generics.append(Parameter(name: name(associated.name), type: constraint))
        case .functionDecl(let declaration):
            owner.functions.append(function(declaration, requiring: owner.requirements))
        case .subscriptDecl(let declaration): owner.functions += accessors(of: declaration)
        case .initializerDecl(let initializer):
            owner.functions.append(
                Function(
                    name: "init", line: line(of: initializer.initKeyword),
                    modifiers: modifiers(initializer.modifiers).union(initializer.optionalMark == nil ? [] : .failable),
                    parameters: parameters(initializer.signature.parameterClause),
                    generics: generics(initializer.genericParameterClause),
                    requirements: owner.requirements + requirements(initializer.genericWhereClause),
                    code: body(of: initializer.body)))
        case .deinitializerDecl(let deinitializer):
            owner.functions.append(
                Function(
                    name: "deinit", line: line(of: deinitializer), code: body(of: deinitializer.body))
            )
        case .variableDecl(let variable):
            owner.properties += variable.bindings.compactMap {
                property($0, of: variable, requiring: owner.requirements)
            }
        case .enumCaseDecl(let cases): owner.cases += cases.elements.map(enumCase)
        case .ifConfigDecl(let conditional):
            let possible = IOSBuild.clauses(of: conditional).possible
            for clause in possible {
                switch clause.elements {
                case .decls(let members): for member in members { add(member.decl, to: &owner) }
                case .statements(let items): add(items, to: &owner)
                default: break
                }
            }
            for clause in conditional.clauses where !possible.contains(clause) { passOver(clause) }
        case .macroExpansionDecl: passOver(node)
        default: break
        }
    }

    private func add(
        _ group: some DeclGroupSyntax, _ kind: TypeDeclaration.Kind, _ token: TokenSyntax,
        _ clause: GenericParameterClauseSyntax?, in owner: TypeDeclaration.Draft
    ) {
        var declaration = TypeDeclaration.Draft(
            name: qualified(token, in: owner), kind: kind, line: line(of: token))
        declaration.generics = generics(clause)
        declaration.attributes = names(of: group.attributes)
        declaration.summary = group.leadingTrivia.docSummary
        declaration.inherited = constraintsOnSelf(group.genericWhereClause)
        add(group, as: declaration)
    }

    private func add(_ group: some DeclGroupSyntax, as header: TypeDeclaration.Draft) {
        var declaration = header
        let listed = group.inheritanceClause?.inheritedTypes.flatMap { type($0.type).members } ?? []
        declaration.inherited = listed + header.inherited
        guard !listed.contains(where: { $0.name == "PreviewProvider" }) else { return passOver(group) }
        descending(into: group) {
            for member in group.memberBlock.members { add(member.decl, to: &declaration) }
        }
        facts.types.append(TypeDeclaration(declaration))
    }

    private func qualified(_ token: TokenSyntax, in owner: TypeDeclaration.Draft) -> String {
        owner.name.isEmpty ? name(token) : "\(owner.name).\(name(token))"
    }

    private func constraintsOnSelf(_ clause: GenericWhereClauseSyntax?) -> [TypeReference] {
        requirements(clause).filter { $0.subject == "Self" && !$0.isSameType }.flatMap(\.type.members)
    }

    private func names(of attributes: AttributeListSyntax) -> [String] {
        attributes.compactMap { $0.as(AttributeSyntax.self).map { type($0.attributeName).simpleName } }
    }

    /// Attributes of the language's own begin with no capital, and the others are told apart when they are looked up.
    private func builder(among attributes: AttributeListSyntax) -> String? {
        names(of: attributes).last {
            $0.looksLikeType && $0 != "MainActor" && $0 != "ViewBuilder" && !$0.hasPrefix("IB")
        }
    }

    /// A subscript's parameter has a label only where it has two names.
    private func parameters(_ clause: FunctionParameterClauseSyntax, ofSubscript: Bool = false) -> [Parameter] {
        clause.parameters.map { parameter in
            let first = name(parameter.firstName)
            var flags: Modifiers =
                parameter.ellipsis == nil && !parameter.type.is(PackExpansionTypeSyntax.self) ? [] : .variadic
            if let attributed = parameter.type.as(AttributedTypeSyntax.self) {
                if attributed.specifiers.contains(where: { $0.trimmedDescription == "inout" }) { flags.insert(.inout) }
                if names(of: attributed.attributes).contains("autoclosure") { flags.insert(.autoclosure) }
            }
            return Parameter(
                label: first == "_" || ofSubscript && parameter.secondName == nil ? nil : first,
                name: parameter.secondName.map(name) ?? first, type: type(parameter.type),
                defaultValue: parameter.defaultValue.map { expression($0.value) }, modifiers: flags,
                builder: builder(among: parameter.attributes))
        }
    }

    private func accessors(of node: SubscriptDeclSyntax) -> [Function] {
        let (keys, result) = (parameters(node.parameterClause, ofSubscript: true), type(node.returnClause.type))
        func accessor(_ items: CodeBlockItemListSyntax?, setter: AccessorDeclSyntax? = nil) -> Function {
            let value = setter.map {
                [Parameter(name: $0.parameters.map { name($0.name) } ?? "newValue", type: result)]
            }
            return Function(
                name: setter == nil ? Function.subscriptGetter : Function.subscriptSetter, line: line(of: node),
                modifiers: modifiers(node.modifiers).union(setter?.isMutating == true ? .mutating : []),
                parameters: (value ?? []) + keys, generics: generics(node.genericParameterClause),
                result: setter == nil ? result : nil, code: items.map { .statements(body($0)) } ?? .absent)
        }
        switch node.accessorBlock?.accessors {
        case .getter(let items): return [accessor(items)]
        case .accessors(let all):
            return all.filter { ["get", "set"].contains($0.accessorSpecifier.text) }.map {
                accessor($0.body?.statements, setter: $0.accessorSpecifier.text == "set" ? $0 : nil)
            }
        default: return []
        }
    }

    private func enumCase(_ element: EnumCaseElementSyntax) -> Function {
        let payload = element.parameterClause?.parameters.map {
            let label = $0.firstName.map(name).flatMap { $0 == "_" ? nil : $0 }
            return Parameter(
                label: label, name: label ?? "", type: type($0.type),
                defaultValue: $0.defaultValue.map { expression($0.value) })
        }
        return Function(
            name: name(element.name), line: line(of: element), parameters: payload ?? [],
            code: element.rawValue.map { .statements([expression($0.value)]) } ?? .absent)
    }

    private func property(
        _ binding: PatternBindingSyntax, of variable: VariableDeclSyntax, requiring requirements: [Requirement]
    ) -> Property? {
        guard let token = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier else { return nil }
        let declared = binding.typeAnnotation.map { type($0.type) }
        let (propertyName, start) = (name(token), line(of: token))
        var getter: Function?
        var setters: [Function] = []
        switch binding.accessorBlock?.accessors {
        case .getter(let items):
            getter = binding.accessorBlock.map {
                Function(
                    name: propertyName, line: start, modifiers: .getter, requirements: requirements,
                    builder: builder(among: variable.attributes), result: declared,
                    code: body(items, after: $0.leftBrace))
            }
        case .accessors(let accessors):
            for accessor in accessors {
                guard let items = accessor.body?.statements else { continue }
                let role = accessor.accessorSpecifier.text
                if role == "get" {
                    getter = Function(
                        name: propertyName, line: start, modifiers: .getter, result: declared,
                        code: .statements(body(items)))
                } else {
                    let value =
                        accessor.parameters.map { name($0.name) } ?? (role == "didSet" ? "oldValue" : "newValue")
                    setters.append(
                        Function(
                            name: role, line: start, modifiers: accessor.isMutating ? .mutating : [],
                            parameters: [Parameter(name: value, type: declared)],
                            code: .statements(body(items))))
                }
            }
        default: break
        }
        var flags = modifiers(variable.modifiers)
        if variable.bindingSpecifier.text == "let" { flags.insert(.constant) }
        let wrappers: [Expression] = variable.attributes.compactMap { element in
            guard case .attribute(let attribute) = element else { return nil }
            let list = attribute.arguments?.as(LabeledExprListSyntax.self)
            return .call(.type(type(attribute.attributeName)), list.map(arguments) ?? [], line: start)
        }
        return Property(
            name: propertyName, line: start, modifiers: flags, type: declared,
            initializer: binding.initializer.map { expression($0.value) }, getter: getter, setters: setters,
            wrappers: wrappers)
    }
}

extension AccessorDeclSyntax {
    /// In a struct or an enum.
    fileprivate var isMutating: Bool {
        accessorSpecifier.text == "set" && firstToken(viewMode: .sourceAccurate)?.text != "nonmutating"
    }
}
