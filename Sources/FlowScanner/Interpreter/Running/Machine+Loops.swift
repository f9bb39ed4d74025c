extension Machine {
    /// Gives the values of its body's expression statements, as a library's result builder would collect them.
    func run(_ loop: Loop, in scope: Scope) -> Value {
        let (start, depth) = (fork, calls.flow.loops.count)
        var result: Value = []
        calls.flow.loops.append(CallState.OpenLoop(kind: loop.kind, label: loop.label))
        func round(in inner: Scope) { result.formUnion(runRound(loop.body, in: inner, ofLoopAt: depth)) }
        switch loop.kind {
        case .once: round(in: scope.nested())
        case .each: runEach(loop, in: scope, round)
        case .while: runWhile(loop.conditions, in: scope, round)
        case .repeat:
            scoped { round(in: scope.nested()) }
            runWhile(loop.conditions, in: scope, round)
        }
        let breaks = calls.flow.loops.removeLast().breaks
        calls.flow.exits -= breaks
        if breaks > 0 { hasLeft = false }
        join(at: start)
        return loop.kind == .once ? result : []
    }

    func forEach(of items: Items<Value>, _ work: (Value, _ position: Int?) -> Bool) {
        let end = calls.steps + limits.stepsOfALoop
        var (others, count) = (items.others, Count(self))
        for (position, element) in items.elements.enumerated() {
            let isNumber = element.count == 1 && element[0].plain?.number != nil
            guard calls.steps < end, !isNumber || count.goesOn(in: self) else {
                others = (isNumber ? [[.unknown]] : items.elements[position...]) + others
                break
            }
            let row = calls.row
            defer { calls.row = row }
            if position > 0 { calls.row = calls.steps }
            guard work(element, position), !hasLeft else { return }
        }
        guard !others.isEmpty else { return }
        repeatedly {
            for (position, other) in others.enumerated() {
                let isLast = calls.steps >= end
                let element = isLast ? others[position...].reduce(into: Union()) { $0.add($1) }.value : other
                perhaps { _ = work(element, nil) }
                if isLast { break }
            }
        }
    }

    /// What a loop over a value goes through. An object from outside stands for what it holds.
    func sequence(of value: Value) -> Items<Value> {
        if value == [.nothing] { return Items() }
        guard value.items == nil, value.plain?.elements == nil else { return value.sequence }
        let elements = value.unwrapped.gathering { atom in
            let isOwnSequence = atom.object.map {
                index.libraryNames(of: $0.type).contains { $0.hasSuffix(in: ["Sequence", "Collection"]) }
            }
            return atom.isData || isOwnSequence == true ? [.unknown] : [atom]
        }
        return Items(others: [elements.nonEmpty ?? [.unknown]])
    }

    private func runRound(_ body: [Expression], in scope: Scope, ofLoopAt depth: Int) -> Value {
        let start = fork
        let result = run(body, in: scope)
        let continues = calls.flow.loops[depth].continues
        guard continues > 0 else { return result }
        (calls.flow.loops[depth].continues, hasLeft) = (0, false)
        calls.flow.exits -= continues
        join(at: start)
        return result
    }

    private func runEach(_ loop: Loop, in scope: Scope, _ round: (Scope) -> Void) {
        guard let first = loop.conditions.first, let pattern = first.pattern else { return }
        let value = evaluate(first.value, in: scope)
        guard !hasLeft, !subscribe(loop, pattern, to: value, in: scope) else { return }
        forEach(of: yielded(by: value) ?? sequence(of: value)) { element, _ in
            let (inner, start) = (scope.nested(), fork)
            scoped {
                var truth = bind(element, to: pattern, in: inner)
                // Only `for case` can fail to match.
                if truth == .maybe && pattern.isIrrefutable { truth = .yes }
                if truth == .maybe { doubt() }
                if truth != .no { truth = min(truth, test(Array(loop.conditions.dropFirst()), in: inner).truth) }
                if truth != .no { round(inner) }
                guard truth != .yes else { return }
                hasLeft = false
                join(at: start)
            }
            return true
        }
    }

    /// Runs round after round for as long as the conditions surely hold.
    private func runWhile(_ conditions: [Condition], in scope: Scope, _ round: (Scope) -> Void) {
        func attempt() -> Truth {
            let (inner, start) = (scope.nested(), fork)
            return scoped {
                let truth = test(conditions, in: inner).truth
                if truth != .no { round(inner) }
                guard truth != .yes else { return truth }
                hasLeft = false
                join(at: start)
                return truth
            }
        }
        let (end, start) = (calls.steps + limits.stepsOfALoop, region)
        var truth: Truth = .yes
        var count = Count(self)
        let hasPlainTests = !conditions.map(\.value).containsPart(where: \.isCall)
        while truth == .yes && !hasLeft && region === start && calls.steps < end && count.goesOn(in: self)
            && !isExhausted
        {
            calls.steps += 1
            let isOpen = hasPlainTests && scoped { perhaps { test(conditions, in: scope.nested()).truth == .maybe } }
            truth = isOpen ? .maybe : attempt()
        }
        if truth != .no && !hasLeft { repeatedly { _ = attempt() } }
    }

    private func subscribe(_ loop: Loop, _ pattern: Pattern, to value: Value, in scope: Scope) -> Bool {
        guard let stream = value.firstResult(\.object), stream.type.isExternal, !value.holdsList else { return false }
        let round = Loop(
            kind: .each, label: loop.label,
            conditions: [Condition(pattern: pattern, value: .array([.name("$0")]))] + loop.conditions.dropFirst(),
            body: loop.body)
        let key = loop.body.withUnsafeBufferPointer { Int(bitPattern: $0.baseAddress) }
        let function =
            loopBodies[key]
            ?? Function(
                name: "", line: context.position.line, parameters: [Parameter(name: "$0")],
                code: .statements([.loop(round)]))
        loopBodies.insert(function, for: key)
        return outside.subscribe(makeClosure(function, in: scope), to: stream)
    }
}

/// Tells a loop that makes objects from one that does sums.
private struct Count {
    private var objects: Int
    private var since: Int

    init(_ machine: Machine) { (objects, since) = (machine.instances.count, machine.calls.steps) }

    mutating func goesOn(in machine: Machine) -> Bool {
        if machine.instances[objects...].contains(where: \.isCreated) { since = machine.calls.steps }
        objects = machine.instances.count
        return machine.calls.steps - since < machine.limits.stepsOfCounting
    }
}

extension Pattern {
    fileprivate var isIrrefutable: Bool {
        switch self {
        case .anything, .bind: true
        case .tuple(let parts): parts.allSatisfy(\.isIrrefutable)
        default: false
        }
    }
}
