/// Blocks, branches and loops.
extension Runner {
    private static let mostRounds: Int = 12

    /// The value is that of a block's only statement.
    @discardableResult
    func run(_ block: [Expression], in frame: Activation) -> Datum {
        let count = frame.locals.count
        var value = Datum.unknown
        var deferred: [[Expression]] = []
        for statement in block where frame.exit == nil {
            if case .deferred(let body) = statement {
                deferred.append(body)
            } else {
                value = evaluate(statement, in: frame)
            }
        }
        for body in deferred.reversed() {
            let exit = frame.exit
            frame.exit = nil
            run(body, in: frame)
            frame.exit = exit
        }
        frame.keepLocals(count)
        return block.count == 1 ? value : .unknown
    }

    func choose(among branches: [Branch], in frame: Activation) -> Datum {
        // Of the clauses of an `#if`, one runs.
        if branches.allSatisfy({ $0.conditions.count == 1 && $0.conditions[0].text.isEmpty }), !branches.isEmpty {
            return run(branches[decide("if \(frame.line)", ways: branches.count)].body, in: frame)
        }
        for branch in branches {
            let (count, open) = (frame.locals.count, decisions.count)
            defer { frame.keepLocals(count) }
            guard holds(branch.conditions, usually: branches.count > 1 || !branch.body.leavesAtOnce, in: frame) else {
                continue
            }
            let value = run(branch.body, in: frame)
            if !isRendering || decisions.count == open { return value }
        }
        return .unknown
    }

    func require(_ conditions: [Condition], otherwise: [Expression], in frame: Activation) {
        let count = frame.locals.count
        guard !holds(conditions, usually: true, in: frame) else { return }
        frame.keepLocals(count)
        run(otherwise, in: frame)
        frame.exit = frame.exit ?? .jumped(.stop, label: nil)
    }

    func match(_ subject: Datum, against cases: [Case], in frame: Activation) -> Datum {
        let count = frame.locals.count
        defer { frame.keepLocals(count) }
        func fit(_ item: Case) -> Bool? {
            frame.keepLocals(count)
            var best: Bool? = false
            for pattern in item.patterns where best == false {
                best = matches(subject, pattern, in: Environment(frame: frame)).flag
            }
            guard best != false, let filter = item.filter else { return best }
            return evaluate(filter, in: frame).flag.flatMap { $0 ? best : false }
        }
        var possible: [Case] = []
        for item in cases {
            let fit = fit(item)
            if fit != false { possible.append(item) }
            if fit == true { break }
        }
        guard let first = possible.first else { return .unknown }
        let taken = isRendering ? possible : [possible[decide(first.wording, ways: possible.count, isSwitch: true)]]
        return taken.map { item in
            _ = fit(item)
            return run(item.body, in: frame)
        }.last ?? .unknown
    }

    func run(_ loop: Loop, in frame: Activation) -> Datum {
        let count = frame.locals.count
        var value = Datum.unknown
        var isOver = false
        func round(_ isEntered: () -> Bool) -> Bool {
            defer { frame.keepLocals(count) }
            guard frame.exit == nil, !isOver, isEntered() else { return false }
            value = run(loop.body, in: frame)
            if case .jumped(let jump, let label) = frame.exit, jump != .stop,
                label == nil ? loop.kind != .once : label == loop.label
            {
                (frame.exit, isOver) = (nil, jump == .break)
            }
            return true
        }
        if loop.kind == .once || loop.kind == .repeat { _ = round { true } }
        if loop.kind == .each, let first = loop.conditions.first, let pattern = first.pattern {
            let sequence = evaluate(first.value, in: frame)
            if sequence.thing?.marks.contains(.endless) == true { Tasks(runner: self).wait(in: loop) }
            for element in Self.elements(of: sequence) where frame.exit == nil {
                _ = round {
                    matches(element, pattern, in: Environment(frame: frame)) != .no
                        && holds(Array(loop.conditions.dropFirst()), usually: true, in: frame)
                }
            }
        } else if loop.kind != .once {
            let (open, isEndless) = (decisions.count, Tasks.isEndless(loop))
            if isEndless { Tasks(runner: self).wait(in: loop) }
            var rounds = 0
            while round({ holds(loop.conditions, usually: loop.kind == .while, in: frame) }), decisions.count == open {
                rounds += 1
                guard rounds == Self.mostRounds else { continue }
                happenings.isShortened = happenings.isShortened || !isEndless
                break
            }
        }
        return loop.kind == .once ? value : .unknown
    }

    /// A call is not followed into its `throw`, so any of the `catch` parts may run in place of the body.
    func attempt(_ body: [Expression], catching cases: [Case], in frame: Activation) -> Datum {
        let (way, count) = (decide("do \(frame.line)", ways: cases.count + 1), frame.locals.count)
        defer { frame.keepLocals(count) }
        if way == 0 {
            let value = run(body, in: frame)
            guard case .threw = frame.exit else { return value }
            frame.exit = nil
        }
        guard let handler = way == 0 ? cases.last : cases[way - 1] else { return .unknown }
        for name in handler.patterns.flatMap(\.names) { declare(name, .unknown, in: frame) }
        return run(handler.body, in: frame)
    }

    /// It binds the conditions' variables, and settles those that are open with one decision.
    private func holds(_ conditions: [Condition], usually: Bool, in frame: Activation) -> Bool {
        var open: Wording?
        for condition in conditions {
            if condition.text.hasPrefix("#") {
                if condition.text.hasPrefix("#unavailable") { return false }
                continue
            }
            let value = evaluate(condition.value, in: frame)
            let truth = condition.pattern.map { matches(value, $0, in: Environment(frame: frame)).flag } ?? value.flag
            if truth == false { return false }
            if truth == nil { open = open ?? condition.wording }
        }
        guard let open else { return true }
        return decide(open, usual: usually ? 0 : 1) == 0 || isRendering
    }

    func declare(_ name: String, _ value: Datum, isWeak: Bool = false, in frame: Activation) {
        frame.locals.append(Activation.Local(name, .value(value, isWeak: isWeak, line: frame.line)))
    }

    /// A local variable as a thing, which closures can share.
    func variable(_ name: String, in frame: Activation) -> Thing? {
        guard let position = frame.position(of: name) else { return nil }
        switch frame.locals[position].content {
        case .function: return nil
        case .variable(let variable): return variable
        case .value(let value, let isWeak, let line):
            let place = CodeLine(file: frame.file, line: line)
            let variable = memory.make(.variable, index.unknownType, at: place, by: nil, marks: [])
            // Undoing needs no record of this, since nothing can hold the variable yet.
            variable.cells = [Thing.Cell(name: name, value: value, strength: isWeak ? .weak : .strong, place: place)]
            frame.locals[position].content = .variable(variable)
            return variable
        }
    }
}

extension [Expression] {
    /// As the body of an `if` that stands for a `guard`.
    fileprivate var leavesAtOnce: Bool {
        switch last {
        case .result(nil), .result(.nothing), .raise, .jump(.continue, _), .jump(.stop, _): true
        default: false
        }
    }
}
