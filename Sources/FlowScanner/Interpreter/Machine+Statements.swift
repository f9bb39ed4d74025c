extension Machine {
    /// Gives the values of all expression statements, which serves result builders and implicit returns alike.
    func run(_ body: [Expression], in scope: Scope) -> Value {
        var result: Value = []
        for statement in body where !calls.hasLeft { result.formUnion(evaluate(statement, in: scope)) }
        return result
    }

    func execute(_ statement: Expression, in scope: Scope) {
        switch statement {
        case .assign(let target, let value, let line):
            let assigned = evaluate(value, in: scope)
            move(to: line, in: scope.frame)
            if case .number(let number) = value { context.assignedNumber = number }
            defer { context.assignedNumber = nil }
            assign(
                assigned, manner: manner(ofAssigning: value, to: target), to: target, in: scope,
                from: keepsExpressions ? (value, scope) : nil)
        case .declare(let pattern, let type, let value, let isWeak):
            let initial =
                value.map { coerce(evaluate($0, in: scope), to: type, in: scope.frame, isFresh: $0.isCall) } ?? []
            if case .bind(let name) = pattern {
                scope.variables.append(
                    Scope.Variable(
                        name: name, value: initial, type: type, isWeak: isWeak,
                        written: keepsExpressions ? value.map { ($0, nil) } : nil))
            } else {
                _ = bind(initial, to: pattern, in: scope)
            }
        case .require(let conditions, let otherwise):
            let before = context
            let truth = test(conditions, in: scope)
            if truth != .yes {
                within(before) {
                    if truth == .maybe { depend(on: .fails(conditions)) }
                    _ = run(otherwise, in: scope.nested())
                }
            }
            if truth == .maybe { depend(on: .holds(conditions)) }
            // What follows a guard has no storage of its own, so its `else` stands for it.
            if truth == .no { calls.noteSkipped(otherwise) } else { calls.noteTaken(otherwise) }
            calls.hasLeft = truth == .no
        case .loop(let conditions, let body):
            let inner = scope.nested()
            scoped { if test(conditions, in: inner) != .no { _ = run(body, in: inner) } }
            calls.hasLeft = false
        case .result(let value):
            let returned = value.map { evaluate($0, in: scope) } ?? []
            if !calls.stack.isEmpty {
                calls.stack[calls.stack.count - 1].returned.formUnion(returned)
                if value != nil { calls.stack[calls.stack.count - 1].hasReturnStatement = true }
            }
            calls.hasLeft = true
        default: calls.hasLeft = true
        }
    }

    func choose(among branches: [Branch], in scope: Scope) -> Value {
        var result: Value = []
        var allLeave = true
        var open: [Condition] = []
        for (number, branch) in branches.enumerated() {
            let inner = scope.nested()
            let truth = scoped {
                let truth = test(branch.conditions, in: inner)
                if truth == .maybe {
                    open = open.isEmpty ? branch.conditions : open + branch.conditions
                    depend(on: .holds(branch.conditions))
                } else if truth == .yes && !open.isEmpty {
                    depend(on: .fails(open))
                }
                if truth != .no { result.formUnion(runBranch(branch.body, in: inner, allLeave: &allLeave)) }
                return truth
            }
            if truth == .no { calls.noteSkipped(branch.body) }
            if truth == .yes {
                for later in branches[(number + 1)...] { calls.noteSkipped(later.body) }
                calls.hasLeft = allLeave
                break
            }
        }
        return result
    }

    func match(_ subject: Value, against cases: [Case], in scope: Scope, named local: String? = nil) -> Value {
        var remaining = subject.isEmpty ? [.unknown] : subject
        var result: Value = []
        var allLeave = true
        var hasMatched = false
        for item in cases {
            guard remaining.contains(where: { atom in item.patterns.contains { matches(atom, $0, in: scope) != .no } })
            else {
                calls.noteSkipped(item.body)
                continue
            }
            let inner = scope.nested()
            scoped {
                // Inside a case, a variable that may be several is just those that match.
                if let local, subject.tags.count > 1 {
                    inner.declare(
                        local,
                        remaining.filter { atom in item.patterns.contains { matches(atom, $0, in: scope) != .no } })
                }
                var truth: Truth = .no
                let before = context.circumstances
                var outcomes: [Circumstances] = []
                for pattern in item.patterns {
                    let matching = remaining.filter { matches($0, pattern, in: scope) != .no }
                    guard !matching.isEmpty else { continue }
                    if !outcomes.isEmpty { context.circumstances = before }
                    _ = bind(matching, to: pattern, in: inner)
                    if item.patterns.count > 1 { outcomes.append(context.circumstances) }
                    let filter = item.filter.map { Truth(evaluate($0, in: inner)) } ?? .yes
                    truth = max(truth, filter)
                    if filter == .yes { remaining.removeAll { matches($0, pattern, in: scope) == .yes } }
                }
                guard truth != .no else { return calls.noteSkipped(item.body) }
                hasMatched = true
                if !outcomes.isEmpty { observer.didHold(oneOf: outcomes) }
                if subject.tags.isEmpty { depend(on: .matches(item)) }
                noteAssumption(that: subject, matches: item.patterns)
                result.formUnion(runBranch(item.body, in: inner, allLeave: &allLeave))
            }
        }
        // A switch is exhaustive, so what matched nothing was no case after all.
        guard hasMatched || subject == [.unknown] else { return match([.unknown], against: cases, in: scope) }
        calls.hasLeft = allLeave && hasMatched
        return result
    }

    private func depend(on test: Guard.Test) {
        if let stated = Guard(test, within: context.guards) { context.guards = stated }
    }

    /// Binds what the conditions bind into `scope`.
    private func test(_ conditions: [Condition], in scope: Scope) -> Truth {
        var truth: Truth = .yes
        for condition in conditions where truth != .no {
            let value = evaluate(condition.value, in: scope)
            if let pattern = condition.pattern { noteAssumption(that: value, matches: [pattern]) }
            truth = min(truth, condition.pattern.map { bind(value, to: $0, in: scope) } ?? Truth(value))
        }
        return truth
    }

    private func runBranch(_ body: [Expression], in scope: Scope, allLeave: inout Bool) -> Value {
        calls.noteTaken(body)
        let value = run(body, in: scope)
        allLeave = allLeave && calls.hasLeft
        calls.hasLeft = false
        return value
    }

    /// Tells emptying and filtering from storing something new.
    private func manner(ofAssigning value: Expression, to target: Expression) -> Slot.Change.Manner {
        switch (value, target) {
        case (.nothing, .element): .removeOne
        case (_, .element): .add
        case (.nothing, _), (.member(nil, "none"), _): .removeAll
        case (.oneOf(let elements), _) where elements.isEmpty: .removeAll
        case (.call(.name(let name), let arguments, _), _)
        where arguments.isEmpty && name.looksLikeType && outside.knowledge(of: index.external(name)) == .collection:
            .removeAll
        case (.call(.member(let base?, let name), _, _), _)
        where ["filter", "dropLast"].contains(name) && base.lastName == target.lastName:
            .removeOne
        default: .replace
        }
    }
}
