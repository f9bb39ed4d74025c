import SwiftSyntax

extension Lowering {
    /// Keywords, so that no label of the app's is the same.
    private static let switchLabel: String = "switch"
    private static let fallthroughLabel: String = "fallthrough"

    /// Local functions come first, since they may be called before they are declared.
    func body(_ items: CodeBlockItemListSyntax) -> [Expression] {
        var functions: [Expression] = []
        var statements: [Expression] = []
        for item in items {
            switch item.item {
            case .expr(let node): statements.append(expression(node))
            case .stmt(let node): statements.append(descending(into: node) { statement(node) } ?? .unknown)
            default:
                let node = item.item
                if let variable = node.as(VariableDeclSyntax.self) {
                    statements += variable.bindings.map {
                        local($0, of: variable)
                    }
                } else if let declaration = node.as(FunctionDeclSyntax.self) {
                    let lowered = function(declaration)
                    functions.append(.declare(.bind(lowered.name), nil, .closure(lowered), .constant))
                } else if let alias = node.as(TypeAliasDeclSyntax.self), case let meant = type(alias.initializer.value),
                    meant.form == .named
                {
                    functions.append(.declare(.bind(name(alias.name)), nil, .type(meant), .constant))
                } else if let conditional = node.as(IfConfigDeclSyntax.self) {
                    statements += branches(of: conditional)
                }
            }
        }
        return functions + statements
    }

    func choice(_ node: IfExprSyntax) -> Expression {
        var branches: [Branch] = []
        var next: IfExprSyntax? = node
        while let current = next {
            branches.append(Branch(conditions: conditions(current.conditions), body: body(current.body.statements)))
            next = current.elseBody?.as(IfExprSyntax.self)
            if case .codeBlock(let block) = current.elseBody {
                branches.append(Branch(conditions: [], body: body(block.statements)))
            }
        }
        return .choice(branches)
    }

    func match(_ node: SwitchExprSyntax) -> Expression {
        let subject = expression(node.subject)
        let outer = switchIsLeft
        switchIsLeft = false
        defer { switchIsLeft = outer }
        var all = cases(node.cases, of: node.subject.wording)
        for position in all.indices.dropLast().reversed() {
            let item = all[position]
            guard case .jump(.continue, Self.fallthroughLabel) = item.body.last else { continue }
            all[position] = Case(
                patterns: item.patterns, filter: item.filter, body: item.body.dropLast() + all[position + 1].body,
                wording: item.wording)
        }
        return switchIsLeft == true
            ? .loop(Loop(kind: .once, label: Self.switchLabel, body: [.match(subject, all)])) : .match(subject, all)
    }

    /// A `break` at the very end does nothing.
    private func caseBody(_ items: CodeBlockItemListSyntax) -> [Expression] {
        let wasLeft = switchIsLeft
        let statements = body(items)
        guard case .jump(.break, Self.switchLabel) = statements.last else { return statements }
        switchIsLeft =
            wasLeft == true
            || statements.dropLast().containsPart {
                if case .jump(.break, Self.switchLabel) = $0 { true } else { false }
            }
        return statements.dropLast()
    }

    private func cases(_ list: SwitchCaseListSyntax, of subject: Wording) -> [Case] {
        list.flatMap { element -> [Case] in
            switch element {
            case .switchCase(let item):
                guard case .case(let label) = item.label else {
                    return [Case(patterns: [.anything], filter: nil, body: caseBody(item.statements))]
                }
                let filter = label.caseItems.lazy.compactMap(\.whereClause?.condition).first
                return [
                    Case(
                        patterns: label.caseItems.map { pattern($0.pattern) }, filter: filter.map(expression),
                        body: caseBody(item.statements),
                        wording: Wording(subject: subject, case: label.caseItems.wording))
                ]
            default:
                let clauses = element.as(IfConfigDeclSyntax.self).map(IOSBuild.clauses)?.possible ?? []
                return clauses.flatMap {
                    $0.elements?.as(SwitchCaseListSyntax.self).map { cases($0, of: subject) } ?? []
                }
            }
        }
    }

    private func branches(of conditional: IfConfigDeclSyntax) -> [Expression] {
        let (clauses, isExhaustive) = IOSBuild.clauses(of: conditional)
        let bodies = clauses.compactMap { $0.elements?.as(CodeBlockItemListSyntax.self).map(body) }
        // `#if` opens no scope, so what it declares stays visible after it.
        let declares = bodies.joined().contains { if case .declare = $0 { true } else { false } }
        guard !declares && !(isExhaustive && clauses.count == 1) else { return Array(bodies.joined()) }
        return [.choice(bodies.map { Branch(conditions: [undecided], body: $0) })]
    }

    private var undecided: Condition { Condition(pattern: nil, value: .unknown) }

    private func local(_ binding: PatternBindingSyntax, of variable: VariableDeclSyntax) -> Expression {
        let computed: Expression? = binding.accessorBlock.flatMap { block in
            guard binding.initializer == nil else { return nil }
            // A builder's views are the same whenever it runs, so once is enough.
            guard case .getter(let items) = block.accessors,
                binding.typeAnnotation?.type.is(SomeOrAnyTypeSyntax.self) == true
            else { return .unsupported("a computed local variable", line: line(of: block)) }
            return .call(
                .closure(Function(name: "", line: line(of: block), code: .statements(body(items)))), [],
                line: line(of: block))
        }
        return .declare(
            pattern(binding.pattern), binding.typeAnnotation.map { type($0.type) },
            binding.initializer.map { expression($0.value) } ?? computed,
            modifiers(variable.modifiers).union(variable.bindingSpecifier.text == "let" ? .constant : []))
    }

    private func statement(_ node: StmtSyntax) -> Expression {
        switch node.as(StmtSyntaxEnum.self) {
        case .expressionStmt(let wrapped): return expression(wrapped.expression)
        case .returnStmt(let exit): return .result(exit.expression.map(expression))
        case .guardStmt(let check):
            return .require(conditions(check.conditions), otherwise: body(check.body.statements))
        case .forStmt(let written):
            let sequence = expression(written.sequence)
            let element = Condition(
                pattern: pattern(written.pattern), value: written.tryKeyword == nil ? sequence : .marked(.try, sequence)
            )
            let filter = written.whereClause.map { [Condition(pattern: nil, value: expression($0.condition))] } ?? []
            return loop(.each, [element] + filter, written.body)
        case .whileStmt(let written): return loop(.while, conditions(written.conditions), written.body)
        case .repeatStmt(let written):
            return loop(.repeat, [Condition(pattern: nil, value: expression(written.condition))], written.body)
        case .deferStmt(let deferred): return .deferred(body(deferred.body.statements))
        case .doStmt(let attempt):
            let statements = body(attempt.body.statements)
            return attempt.catchClauses.isEmpty
                ? .choice([Branch(conditions: [], body: statements)])
                : .attempt(statements, catching: attempt.catchClauses.map(handler))
        case .labeledStmt(let labeled):
            let inner = statement(labeled.statement)
            guard case .loop(var loop) = inner, loop.kind != .once else {
                return .loop(Loop(kind: .once, label: name(labeled.label), body: [inner]))
            }
            loop.label = name(labeled.label)
            return .loop(loop)
        case .throwStmt(let exit): return .raise(expression(exit.expression))
        case .continueStmt(let exit): return .jump(.continue, label: exit.label.map(name))
        case .fallThroughStmt: return .jump(.continue, label: Self.fallthroughLabel)
        case .breakStmt(let exit):
            guard exit.label == nil, switchIsLeft != nil else { return .jump(.break, label: exit.label.map(name)) }
            switchIsLeft = true
            return .jump(.break, label: Self.switchLabel)
        default: return .deferred([])
        }
    }

    private func loop(_ kind: Loop.Kind, _ conditions: [Condition], _ block: CodeBlockSyntax) -> Expression {
        let outer = switchIsLeft
        switchIsLeft = nil
        defer { switchIsLeft = outer }
        return .loop(Loop(kind: kind, conditions: conditions, body: body(block.statements)))
    }

    private func handler(_ clause: CatchClauseSyntax) -> Case {
        Case(
            patterns: clause.catchItems.compactMap { $0.pattern.map(pattern) }.nonEmpty ?? [.bind("error")],
            filter: clause.catchItems.lazy.compactMap(\.whereClause?.condition).first.map(expression),
            body: body(clause.body.statements))
    }

    private func conditions(_ list: ConditionElementListSyntax) -> [Condition] {
        list.map { element in
            var lowered = condition(element.condition)
            lowered.wording = element.condition.wording
            return lowered
        }
    }

    private func condition(_ node: ConditionElementSyntax.Condition) -> Condition {
        switch node {
        case .expression(let test): return Condition(pattern: nil, value: expression(test))
        case .matchingPattern(let match):
            return Condition(pattern: pattern(match.pattern), value: expression(match.initializer.value))
        case .optionalBinding(let binding):
            let bound = pattern(binding.pattern)
            var value = binding.initializer.map { expression($0.value) } ?? .unknown
            if binding.initializer == nil, case .bind(let shadowed) = bound { value = .name(shadowed) }
            if let annotation = binding.typeAnnotation?.type { value = .cast(value, type(annotation)) }
            return Condition(pattern: .unwrap(bound), value: value)
        default: return undecided
        }
    }
}
