import SwiftParser
import SwiftSyntax

extension Lowering {
    func expression(_ node: ExprSyntax) -> Expression {
        descending(into: node) { shallowExpression(node) } ?? .unknown
    }

    func arguments(_ list: LabeledExprListSyntax) -> [Argument] {
        list.map { Argument(label: $0.label.map(name), value: expression($0.expression)) }
    }

    private func shallowExpression(_ node: ExprSyntax) -> Expression {
        switch node.as(ExprSyntaxEnum.self) {
        case .declReferenceExpr(let reference):
            let written = name(reference.baseName)
            if written.utf8.first == UInt8(ascii: "$"), let position = Int(written.dropFirst()), position < 16 {
                shorthandCount = max(shorthandCount, position + 1)
            }
            return labelled(.name(written), as: reference)
        case .superExpr: return .name("super")
        case .memberAccessExpr(let access):
            let member = Expression.member(access.base.map(expression), name(access.declName.baseName))
            return if case .member(.name("self"), _) = member { labelled(member, as: access.declName) } else { member }
        case .functionCallExpr(let call): return self.call(call)
        case .subscriptCallExpr(let call):
            return .element(of: expression(call.calledExpression), arguments(call.arguments))
        case .closureExpr(let closure): return self.closure(closure)
        case .sequenceExpr(let sequence): return fold(sequence)
        case .infixOperatorExpr(let infix): return operation(infix)
        case .ternaryExpr(let ternary): return choice(ternary)
        case .asExpr(let cast): return .cast(expression(cast.expression), type(cast.type))
        case .isExpr(let test):
            return .operation(.notEqual, [.cast(expression(test.expression), type(test.type)), .nothing])
        case .unsafeExpr(let wrapped): return expression(wrapped.expression)
        case .consumeExpr(let wrapped): return expression(wrapped.expression)
        case .copyExpr(let wrapped): return expression(wrapped.expression)
        case .ifExpr(let choice): return self.choice(choice)
        case .switchExpr(let written): return match(written)
        case .optionalChainingExpr(let wrapped): return marked(.chained, wrapped.expression)
        case .forceUnwrapExpr(let wrapped): return marked(.forced, wrapped.expression)
        case .tryExpr(let wrapped):
            switch wrapped.questionOrExclamationMark?.tokenKind {
            case nil: return .marked(.try, expression(wrapped.expression))
            case .exclamationMark: return expression(wrapped.expression)
            default: return .marked(.tryOptional, expression(wrapped.expression))
            }
        case .packExpansionExpr(let pack): return expression(pack.repetitionPattern)
        case .packElementExpr(let element): return expression(element.pack)
        case .awaitExpr(let wrapped): return expression(wrapped.expression)
        case .inOutExpr(let wrapped): return .marked(.inout, expression(wrapped.expression))
        case .discardAssignmentExpr: return .unknown
        case .postfixIfConfigExpr(let wrapped): return chain(wrapped)
        case .nilLiteralExpr: return .nothing
        case .booleanLiteralExpr(let literal): return .boolean(literal.literal.text == "true")
        case .stringLiteralExpr(let literal): return text(literal)
        case .integerLiteralExpr(let literal): return literal.representedLiteralValue.map(Expression.number) ?? .unknown
        case .floatLiteralExpr(let literal): return literal.representedLiteralValue.map(Expression.decimal) ?? .unknown
        case .arrayExpr(let array): return .array(array.elements.map { expression($0.expression) })
        case .dictionaryExpr(let dictionary):
            let entries = dictionary.content.as(DictionaryElementListSyntax.self).map(Array.init) ?? []
            return .dictionary(keys: entries.map { expression($0.key) }, values: entries.map { expression($0.value) })
        case .tupleExpr(let tuple):
            let elements = arguments(tuple.elements)
            return elements.count == 1 ? elements[0].value : .tuple(elements)
        case .prefixOperatorExpr(let prefixed): return operation(prefixed)
        case .postfixOperatorExpr(let postfixed): return operation(postfixed)
        case .typeExpr(let written): return .type(type(written.type))
        case .genericSpecializationExpr(let generic):
            guard let written = dottedName(expression(generic.expression)) else { break }
            let arguments = typeArguments(generic.genericArgumentClause)
            return .type(Self.standardType(written, arguments) ?? TypeReference(name: written, arguments: arguments))
        case .keyPathExpr(let path):
            let members = path.components.compactMap { $0.component.as(KeyPathPropertyComponentSyntax.self) }
            guard !members.isEmpty,
                !path.components.contains(where: { $0.component.is(KeyPathSubscriptComponentSyntax.self) })
            else { return .unsupported("a key path with a subscript", line: line(of: node)) }
            return .keyPath(
                root: path.root.map { type($0).name },
                member: members.map { name($0.declName.baseName) }.joined(separator: "."))
        case .macroExpansionExpr(let macro) where macro.macroName.text == "selector":
            let method = macro.arguments.first?.expression
            let reference =
                method?.as(MemberAccessExprSyntax.self)?.declName ?? method?.as(DeclReferenceExprSyntax.self)
            return reference.map { .selector(name($0.baseName)) } ?? .unknown
        case .macroExpansionExpr(let macro):
            if macro.trailingClosure == nil, let key = arguments(macro.arguments).first, key.label == nil,
                case .text = key.value
            {
                return .call(.name(Expression.textMacro), [key], line: line(of: node))
            }
            return .unsupported("the macro #\(macro.macroName.text)", line: line(of: node))
        case .regexLiteralExpr(let literal):
            return .call(.name("Regex"), [Argument(label: nil, value: .text(literal.regex.text))], line: line(of: node))
        default: break
        }
        return .unknown
    }

    /// The labels in `open(shelf:)` pick the overload, so it stands for the closure `{ open(shelf: $0) }`.
    private func labelled(_ function: Expression, as reference: DeclReferenceExprSyntax) -> Expression {
        let labels =
            reference.argumentNames?.arguments.map { $0.name.tokenKind == .wildcard ? nil : name($0.name) } ?? []
        guard labels.contains(where: { $0 != nil }), function.lastName != "init" else { return function }
        let passed = labels.enumerated().map { Argument(label: $1, value: .name("$\($0)")) }
        return .closure(
            Function(
                name: "", line: line(of: reference), parameters: labels.indices.map { Parameter(name: "$\($0)") },
                code: .statements([.call(function, passed, line: line(of: reference))])))
    }

    /// A weak `self` is taken to be there.
    private func marked(_ mark: Mark, _ node: ExprSyntax) -> Expression {
        let operand = expression(node)
        return if case .name("self") = operand { operand } else { .marked(mark, operand) }
    }

    private func text(_ literal: StringLiteralExprSyntax) -> Expression {
        if let whole = literal.representedLiteralValue { return .text(whole) }
        return .interpolation(
            literal.segments.map { segment in
                guard case .expressionSegment(let inserted) = segment else {
                    return literal.with(\.segments, [segment]).representedLiteralValue.map(Expression.text) ?? .unknown
                }
                let values = arguments(inserted.expressions)
                guard values.count == 1, values[0].label == nil else {
                    return .unsupported("a formatted interpolation", line: line(of: segment))
                }
                return values[0].value
            })
    }

    /// The type that `[Item]` or `[Key: Item?]` is before the parentheses of an initializer.
    private func writtenType(_ expression: Expression) -> TypeReference? {
        switch expression {
        case .type(let type): return type
        case .array(let elements) where elements.count == 1: return writtenType(elements[0])?.collected(in: .array)
        case .dictionary(let keys, let values) where keys.count == 1:
            return writtenType(values[0])?.collected(in: .dictionary, key: dottedName(keys[0]))
        case .marked(.chained, let wrapped): return writtenType(wrapped).flatMap { Self.standardType("Optional", [$0]) }
        case .tuple(let parts):
            return TypeReference(
                name: parts.map { $0.label ?? "" }.joined(separator: ","),
                arguments: parts.compactMap { writtenType($0.value) }, form: .tuple)
        default: return TypeReference(name: dottedName(expression) ?? "")
        }
    }

    /// Modifiers inside `#if`. Those of every clause that iOS may compile are applied, one after the other.
    private func chain(_ node: PostfixIfConfigExprSyntax) -> Expression {
        let links = IOSBuild.clauses(of: node.config).possible.compactMap { $0.elements?.as(ExprSyntax.self) }
        return links.map(expression).reduce(node.base.map(expression) ?? .member(nil, "self")) { $1.applied(to: $0) }
    }

    private func dottedName(_ expression: Expression) -> String? {
        switch expression {
        case .name(let name): name
        case .member(let base?, let name): dottedName(base).map { "\($0).\(name)" }
        default: nil
        }
    }

    private func call(_ node: FunctionCallExprSyntax) -> Expression {
        let called = node.calledExpression
        var callee = expression(called).unmarked
        switch callee {
        case .name("fatalError"), .name("preconditionFailure"): return .jump(.stop, label: nil)
        case .array, .dictionary: callee = writtenType(callee).map(Expression.type) ?? .unknown
        default: break
        }

        var all = arguments(node.arguments)
        if let trailing = node.trailingClosure {
            all.append(Argument(label: nil, value: closure(trailing), isTrailing: true))
            all += node.additionalTrailingClosures.map {
                Argument(label: name($0.label), value: closure($0.closure), isTrailing: true)
            }
        }
        // In a chain over several lines, the call is where its own name stands.
        let place = called.as(MemberAccessExprSyntax.self).map { line(of: $0.period) } ?? line(of: called)
        return .call(callee, all, line: place)
    }

    private func closure(_ node: ClosureExprSyntax) -> Expression {
        let signature = node.signature
        var parameters: [Parameter] = []
        switch signature?.parameterClause {
        case .simpleInput(let names): parameters = names.map { Parameter(name: name($0.name)) }
        case .parameterClause(let clause):
            parameters = clause.parameters.map {
                Parameter(name: name($0.secondName ?? $0.firstName), type: $0.type.map(type))
            }
        default: break
        }
        let captures = signature?.capture?.items.map { item in
            let captured = name(item.name)
            return Capture(
                name: captured, value: item.initializer.map { expression($0.value) } ?? .name(captured),
                isWeak: item.specifier != nil)
        }
        let outer = shorthandCount
        shorthandCount = 0
        defer { shorthandCount = outer }
        let code = body(node.statements, after: node.leftBrace)
        return .closure(
            Function(
                name: "", line: line(of: node),
                parameters: parameters.nonEmpty ?? (0..<shorthandCount).map { Parameter(name: "$\($0)") },
                captures: captures ?? [], result: signature?.returnClause.map { type($0.type) }, code: code))
    }
}

extension Expression {
    /// What any macro that is given a literal is called, since that may be the key of one of the app's strings.
    static let textMacro: String = "Macro#"

    /// A chain that begins with a dot, with `base` before that dot.
    fileprivate func applied(to base: Expression) -> Expression {
        switch self {
        case .member(let inner, let name): .member(inner?.applied(to: base) ?? base, name)
        case .call(let callee, let arguments, let line): .call(callee.applied(to: base), arguments, line: line)
        case .element(let inner, let arguments): .element(of: inner.applied(to: base), arguments)
        case .marked(let mark, let inner): .marked(mark, inner.applied(to: base))
        default: base
        }
    }
}
