import SwiftSyntax

extension Lowering {
    func add(_ items: CodeBlockItemListSyntax, to owner: inout TypeDeclaration.Draft) {
        for item in items {
            if case .decl(let declaration) = item.item { add(declaration, to: &owner) } else { passOver(item) }
        }
    }

    func function(_ node: FunctionDeclSyntax) -> Function {
        Function(
            name: name(node.name), line: line(of: node.name), modifiers: modifiers(node.modifiers, node.attributes),
            parameters: parameters(node.signature.parameterClause), generics: generics(node.genericParameterClause),
            result: node.signature.returnClause.map { type($0.type) }, code: body(of: node.body))
    }

    func modifiers(_ list: DeclModifierListSyntax, _ attributes: AttributeListSyntax? = nil) -> Modifiers {
        var found: Modifiers = []
        for modifier in list {
            switch modifier.name.text {
            case "static", "class": found.insert(.static)
            case "private", "fileprivate": if modifier.detail == nil { found.insert(.private) }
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
            add(group, as: declaration)
        case .typeAliasDecl(let alias):
            let draft = TypeDeclaration.Draft(
                name: qualified(alias.name, in: owner), kind: .alias, line: line(of: alias.name),
                inherited: [type(alias.initializer.value)])
            facts.types.append(TypeDeclaration(draft))
        case .associatedTypeDecl(let associated):
            let constraint = associated.inheritanceClause?.inheritedTypes.first.map { type($0.type) }
            owner.generics.append(Parameter(name: name(associated.name), type: constraint))
        case .functionDecl(let declaration): owner.functions.append(function(declaration))
        case .initializerDecl(let initializer):
            owner.functions.append(
                Function(
                    name: "init", line: line(of: initializer.initKeyword), modifiers: modifiers(initializer.modifiers),
                    parameters: parameters(initializer.signature.parameterClause),
                    generics: generics(initializer.genericParameterClause),
                    code: body(of: initializer.body)))
        case .deinitializerDecl(let deinitializer):
            owner.functions.append(
                Function(
                    name: "deinit", line: line(of: deinitializer), code: body(of: deinitializer.body))
            )
        case .variableDecl(let variable):
            owner.properties += variable.bindings.compactMap { property($0, of: variable) }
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
        clause?.requirements.flatMap { requirement -> [TypeReference] in
            guard case .conformanceRequirement(let conformance) = requirement.requirement,
                type(conformance.leftType).name == "Self"
            else { return [] }
            return type(conformance.rightType).members
        } ?? []
    }

    private func names(of attributes: AttributeListSyntax) -> [String] {
        attributes.compactMap { $0.as(AttributeSyntax.self).map { type($0.attributeName).simpleName } }
    }

    private func parameters(_ clause: FunctionParameterClauseSyntax) -> [Parameter] {
        clause.parameters.map { parameter in
            let first = name(parameter.firstName)
            return Parameter(
                label: first == "_" ? nil : first, name: parameter.secondName.map(name) ?? first,
                type: type(parameter.type), defaultValue: parameter.defaultValue.map { expression($0.value) },
                isVariadic: parameter.ellipsis != nil)
        }
    }

    private func enumCase(_ element: EnumCaseElementSyntax) -> Function {
        let payload = element.parameterClause?.parameters.map {
            Parameter(label: $0.firstName.map(name), name: "", type: type($0.type))
        }
        return Function(
            name: name(element.name), line: line(of: element), parameters: payload ?? [],
            code: element.rawValue.map { .statements([expression($0.value)]) } ?? .absent)
    }

    private func property(_ binding: PatternBindingSyntax, of variable: VariableDeclSyntax) -> Property? {
        guard let token = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier else { return nil }
        let declared = binding.typeAnnotation.map { type($0.type) }
        let (propertyName, start) = (name(token), line(of: token))
        var getter: Function?
        var setters: [Function] = []
        switch binding.accessorBlock?.accessors {
        case .getter(let items):
            getter = binding.accessorBlock.map {
                Function(
                    name: propertyName, line: start, modifiers: .getter, result: declared,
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
                            name: role, line: start, parameters: [Parameter(name: value, type: declared)],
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
