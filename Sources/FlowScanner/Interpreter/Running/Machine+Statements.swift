extension Machine {
    /// Gives the values of all expression statements, which serves a library's result builders and implicit returns alike.
    func run(_ body: [Expression], in scope: Scope, expecting expected: Expectation? = nil) -> Value {
        if body.count == 1, let expected { return evaluate(body[0], in: scope, expecting: expected) }
        var result: Value = []
        var deferred: [(body: [Expression], start: Fork)] = []
        for statement in body where !hasLeft {
            if case .deferred(let block) = statement, body.count > 1 {
                deferred.append((block, fork))
            } else {
                result.formUnion(evaluate(statement, in: scope))
            }
        }
        for (block, start) in deferred.reversed() { runDeferred(block, since: start, in: scope) }
        return result
    }

    func execute(_ statement: Expression, in scope: Scope) {
        switch statement {
        case .assign(let target, let value, let line): assign(value, to: target, line: line, in: scope)
        case .update(let target, let sign, let value, let line): update(target, sign, value, line: line, in: scope)
        case .declare(let pattern, let type, let value, let modifiers):
            declare(pattern, type, value, isMutable: !modifiers.contains(.constant), in: scope)
        case .require(let conditions, let otherwise): require(conditions, otherwise: otherwise, in: scope)
        case .deferred(let block): runDeferred(block, since: fork, in: scope)
        case .result(let value):
            let returned = value.map { evaluate($0, in: scope, expecting: expectedResult(for: $0)) } ?? []
            guard !hasLeft else { return }
            if let last = calls.stack.indices.last {
                calls.stack[last].returned.formUnion(returned)
                calls.stack[last].returns += 1
                if value != nil { calls.stack[last].hasReturnStatement = true }
                calls.flow.exits += 1
            }
            hasLeft = true
        case .raise(let error):
            let thrown = evaluate(error, in: scope)
            if !hasLeft { raise(thrown) }
        case .jump(let jump, let label):
            let target = calls.flow.loops.lastIndex { label == nil ? $0.kind != .once : $0.label == label }
            if let target, jump != .stop {
                if jump == .break {
                    calls.flow.loops[target].breaks += 1
                } else {
                    calls.flow.loops[target].continues += 1
                }
                calls.flow.exits += 1
            }
            hasLeft = true
        default: break
        }
    }

    func choose(among branches: [Branch], in scope: Scope, expecting expected: Expectation? = nil) -> Value {
        let start = fork
        var result: Value = []
        var (allLeave, isDecided, isOpen) = (true, false, false)
        var open: [Condition] = []
        var openLack: Lack?
        for branch in branches {
            guard !isDecided else {
                calls.noteSkipped(branch.body)
                continue
            }
            let (inner, own) = (scope.nested(), fork)
            if isOpen { doubt() }
            scoped {
                let (truth, lack) = test(branch.conditions, in: inner)
                if truth == .maybe {
                    (open, openLack) = (open.isEmpty ? branch.conditions : open + branch.conditions, openLack ?? lack)
                    depend(on: .holds(branch.conditions), lack: lack)
                } else if truth == .yes && !open.isEmpty {
                    depend(on: .fails(open), lack: openLack)
                }
                (isDecided, isOpen) = (truth == .yes, isOpen || truth == .maybe)
                guard truth != .no else { return calls.noteSkipped(branch.body) }
                result.formUnion(runBranch(branch.body, in: inner, expecting: expected, allLeave: &allLeave))
            }
            closeRegions(since: own)
        }
        hasLeft = allLeave && isDecided
        join(at: start)
        return result
    }

    func match(
        _ subject: Value, against cases: [Case], in scope: Scope, named local: String? = nil,
        expecting expected: Expectation? = nil
    ) -> Value {
        let (result, hasMatched, _) = take(
            cases, for: outside.narrowed(subject, by: cases), in: scope, named: local, expecting: expected)
        // A switch is exhaustive, so what matched nothing was no case after all.
        return hasMatched || subject == [.unknown] ? result : match([.unknown], against: cases, in: scope)
    }

    /// Runs the cases that the subject may match, and gives what may have matched none.
    func take(
        _ cases: [Case], for subject: Value, in scope: Scope, named local: String?, expecting expected: Expectation?
    )
        -> (result: Value, hasMatched: Bool, rest: Value)
    {
        let start = fork
        var remaining = subject.isEmpty ? [.unknown] : subject
        var result = Union()
        var (allLeave, hasMatched) = (true, false)
        for item in candidates(among: cases, for: subject) {
            let fits = item.patterns.map { pattern in remaining.map { fit(of: $0, to: pattern, in: scope) } }
            guard fits.contains(where: { $0.contains { $0 != .no } }) else {
                calls.noteSkipped(item.body)
                continue
            }
            let (inner, own, candidates) = (scope.nested(), fork, remaining)
            scoped {
                // Inside a case, a constant that may be several is just those that match.
                if let local, candidates.count > 1 {
                    inner.declare(
                        local,
                        candidates.indices.filter { at in fits.contains { $0[at] != .no } }.map { candidates[$0] })
                }
                let filter = bind(candidates, to: item, fits, in: inner)
                guard filter != .no else { return calls.noteSkipped(item.body) }
                if filter == .yes {
                    remaining = candidates.indices.filter { at in !fits.contains { $0[at] == .yes } }.map {
                        candidates[$0]
                    }
                }
                if hasMatched || !remaining.isEmpty {
                    doubt()
                    if subject.tags.isEmpty { depend(on: .matches(item), lack: subject.lack) }
                }
                hasMatched = true
                noteAssumption(that: subject, matches: item.patterns)
                result.add(runBranch(item.body, in: inner, expecting: expected, allLeave: &allLeave))
            }
            closeRegions(since: own)
        }
        hasLeft = allLeave && hasMatched
        join(at: start)
        return (result.value, hasMatched, remaining)
    }

    /// Of a long switch, only those that the subject may match.
    private func candidates(among cases: [Case], for subject: Value) -> [Case] {
        guard cases.count >= SwitchTable.fewestCases, subject.count == 1, let tagged = subject[0].tagged,
            let type = tagged.type, !tagged.name.isEmpty
        else { return cases }
        let key = SwitchTable.Key(cases: cases.withUnsafeBufferPointer { Int(bitPattern: $0.baseAddress) }, type: type)
        let table = switchTables[key] ?? SwitchTable(cases, on: type, index: index)
        switchTables[key] = table
        calls.noteRun(of: table)
        return table.candidates(for: tagged.name)
    }

    /// Binds what the conditions bind into `scope`. From the first that is open, the code is in doubt.
    func test(_ conditions: [Condition], in scope: Scope) -> (truth: Truth, lack: Lack?) {
        var truth: Truth = .yes
        var lack: Lack?
        for condition in conditions where truth != .no {
            let value = evaluate(condition.value, in: scope)
            // It threw, which the body that is then skipped passes on.
            guard !hasLeft else { return (truth, lack) }
            if let pattern = condition.pattern { noteAssumption(that: value, matches: [pattern]) }
            let own = condition.pattern.map { bind(value, to: $0, in: scope) } ?? self.truth(of: value)
            if own == .maybe {
                if case .unwrap = condition.pattern { observer.didUnwrap(value) }
                if truth == .yes { doubt() }
                lack = lack ?? value.lack
            }
            truth = min(truth, own)
        }
        return (truth, lack)
    }

    private func declare(
        _ pattern: Pattern, _ type: TypeReference?, _ value: Expression?, isMutable: Bool, in scope: Scope
    ) {
        var initial: Value = type?.isOptional == true && isMutable ? [.nothing] : []
        if let value {
            let expected = type.flatMap { value.needsExpectation ? Expectation($0, in: scope.frame) : nil }
            initial = coerce(
                evaluate(value, in: scope, expecting: expected), to: type, in: scope.frame, isFresh: value.isCall)
        }
        let count = scope.variables.count
        if case .bind(let name) = pattern {
            var written = type
            if type == nil, case .call(.type(let made), _, _) = value, made.isCollection { written = made }
            scope.variables.append(
                Scope.Variable(
                    name: name, storage: .constant(initial), type: written,
                    written: keepsHistory ? value.map { ($0, nil) } : nil))
        } else {
            _ = bind(initial, to: pattern, in: scope)
        }
        for position in count..<scope.variables.count where isMutable || value == nil {
            scope.variables[position].storage = .cell(makeCell(scope.variables[position].value), isMutable: isMutable)
        }
    }

    private func require(_ conditions: [Condition], otherwise: [Expression], in scope: Scope) {
        let (start, before, outer) = (fork, context, scope.variables.count)
        let (truth, lack) = test(conditions, in: scope)
        guard !hasLeft else { return }
        if truth != .yes {
            closeRegions(since: start)
            let (after, bound) = (context, scope.variables[outer...])
            context = before
            scope.variables.removeSubrange(outer...)
            if truth == .maybe {
                depend(on: .fails(conditions), lack: lack)
                perhaps { _ = run(otherwise, in: scope.nested()) }
            } else {
                _ = run(otherwise, in: scope.nested())
            }
            context = after
            scope.variables += bound
        }
        if truth == .maybe { depend(on: .holds(conditions), lack: lack) }
        // What follows a guard has no storage of its own, so its `else` stands for it.
        if truth == .no { calls.noteSkipped(otherwise) } else { calls.noteTaken(otherwise) }
        hasLeft = truth == .no
    }

    /// It runs for every path that has left the block since it was reached.
    private func runDeferred(_ block: [Expression], since start: Fork, in scope: Scope) {
        let hadLeft = hasLeft
        closeRegions(since: start)
        hasLeft = false
        let last = calls.stack.indices.last
        if let last { calls.stack[last].isInDeferredBlock = true }
        _ = run(block, in: scope.nested())
        if let last { calls.stack[last].isInDeferredBlock = false }
        hasLeft = hadLeft
        join(at: start)
    }

    /// Declares the variables of whichever patterns fit, and gives the truth of the `where` clause.
    private func bind(_ candidates: Value, to item: Case, _ fits: [[Truth]], in scope: Scope) -> Truth {
        let (before, count) = (context.hostPart, scope.variables.count)
        var outcomes: [AnyObject?] = []
        for (pattern, fit) in zip(item.patterns, fits) {
            let matching = zip(candidates, fit).filter { $1 != .no }.map(\.0)
            guard !matching.isEmpty else { continue }
            context.hostPart = before
            let bound = scope.variables.count
            _ = matches(matching, pattern, in: PatternScope(scope: scope, binds: true))
            for position in bound..<scope.variables.count {
                let variable = scope.variables[position]
                guard let twin = scope.variables[count..<bound].last(where: { $0.name == variable.name }) else {
                    continue
                }
                scope.variables[position].storage = .constant(twin.value.union(variable.value))
            }
            outcomes.append(context.hostPart)
        }
        if item.patterns.count > 1 { observer.didHold(oneOf: outcomes) }
        return item.filter.map { truth(of: evaluate($0, in: scope)) } ?? .yes
    }

    private func depend(on test: Guard.Test, lack: Lack?) {
        if let stated = Guard(test, within: context.guards, lack: lack) { context.guards = stated }
    }

    private func runBranch(
        _ body: [Expression], in scope: Scope, expecting expected: Expectation?, allLeave: inout Bool
    )
        -> Value
    {
        calls.noteTaken(body)
        let value = run(body, in: scope, expecting: expected)
        observer.didTakeBranch(giving: value)
        allLeave = allLeave && hasLeft
        hasLeft = false
        return value
    }
}
