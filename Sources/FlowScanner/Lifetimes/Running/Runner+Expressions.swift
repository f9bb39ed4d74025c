/// The values of expressions.
extension Runner {
    func evaluate(_ expression: Expression, in frame: Activation) -> Datum {
        guard step() else {
            frame.exit = .returned(.unknown)
            return .unknown
        }
        switch expression {
        case .unknown, .unsupported: return .unknown
        case .nothing: return .nothing
        case .boolean(let flag): return .flag(flag)
        case .text(let text): return .text(text)
        case .number(let number): return .number(number)
        case .decimal(let number): return .data(.decimal(number))
        case .interpolation(let pieces):
            return Datum(Plain.joined(pieces.map { evaluate($0, in: frame).described ?? .unknownText }))
        case .marked(_, let operand): return evaluate(operand, in: frame)
        case .selector(let name): return .selector(name)
        case .keyPath(_, let member): return .keyPath(member)
        case .type(let reference): return .type(resolve(reference.name, in: frame))
        case .name(let name): return value(named: name, in: frame)
        case .member(nil, let name): return .tag(.init(name: name))
        case .member(let base?, let name): return read(name, of: evaluate(base, in: frame))
        case .call(let callee, let arguments, let line): return call(callee, arguments, at: line, in: frame)
        case .element(let base, let arguments):
            let collection = evaluate(base, in: frame)
            return element(of: collection, at: pass(arguments, in: frame))
        case .closure(let function): return .thing(closure(function, in: frame))
        case .array(let parts): return .list(Items(elements: parts.map { evaluate($0, in: frame) }))
        case .dictionary(let keys, let values):
            let entries = zip(keys, values).map { Datum(key: evaluate($0, in: frame), value: evaluate($1, in: frame)) }
            return .list(Items(kind: .dictionary, elements: entries))
        case .customOperation(let sign, let operands, let line):
            let values = pass(operands.map { Argument(label: nil, value: $0) }, in: frame)
            frame.line = line
            return apply(customOperator: sign, to: values)
        case .update(let target, let sign, let source, let line):
            let (current, operand) = (evaluate(target, in: frame), evaluate(source, in: frame))
            frame.line = line
            guard sign == .plus, current.plain == nil, operand.plain == nil else {
                assign(calculate(current, sign, operand), to: target, in: frame)
                break
            }
            let more = Passed(label: operand.items == nil ? nil : "contentsOf", value: operand)
            _ = send("append", to: current, [more], writtenAs: target, in: frame)
        case .tuple(let parts): return .tuple(pass(parts, in: frame))
        case .operation(let sign, let operands): return apply(sign, to: operands, in: frame)
        case .cast(let operand, let type): return cast(evaluate(operand, in: frame), to: type, in: frame)
        case .choice(let branches): return choose(among: branches, in: frame)
        case .match(let subject, let cases): return match(evaluate(subject, in: frame), against: cases, in: frame)
        case .assign(let target, let source, let line):
            let value = evaluate(source, in: frame)
            frame.line = line
            assign(value, to: target, in: frame)
        case .declare(.bind(let name), _, .closure(let function), _) where !function.name.isEmpty:
            frame.locals.append(Activation.Local(name, .function(function)))
        case .declare(let pattern, let type, let initializer, let modifiers):
            let value = initializer.map { coerce(evaluate($0, in: frame), to: type, from: frame.method) }
            _ = matches(value ?? .nothing, pattern, in: Environment(frame: frame, isWeak: modifiers.contains(.weak)))
        case .require(let conditions, let otherwise): require(conditions, otherwise: otherwise, in: frame)
        case .loop(let loop): return run(loop, in: frame)
        case .attempt(let body, let cases): return attempt(body, catching: cases, in: frame)
        case .deferred(let body): run(body, in: frame)
        case .result(let value):
            let result = value.map { evaluate($0, in: frame) } ?? .unknown
            frame.exit = .returned(result)
        case .raise: frame.exit = .threw
        case .jump(let jump, let label): frame.exit = .jumped(jump, label: label)
        }
        return .unknown
    }

    func pass(_ arguments: [Argument], in frame: Activation) -> [Passed] {
        arguments.map {
            Passed(label: $0.label, value: evaluate($0.value, in: frame), isTrailing: $0.isTrailing, written: $0.value)
        }
    }

    func selfValue(in frame: Activation) -> Datum? {
        contents(of: frame["self"]) ?? frame.selfType.map(Datum.type)
    }

    /// A weak reference to what has been freed is `nil`.
    func contents(of cell: Thing.Cell) -> Datum { contents(of: cell.value, isWeak: cell.strength == .weak) }

    private func contents(of value: Datum, isWeak: Bool) -> Datum {
        isWeak && value.thing?.marks.contains(.freed) == true ? .nothing : value
    }

    private func contents(of local: Activation.Local.Content?) -> Datum? {
        switch local {
        case .value(let value, let isWeak, _): contents(of: value, isWeak: isWeak)
        case .variable(let variable): variable.cells.first.map(contents) ?? .unknown
        case .function, nil: nil
        }
    }

    private func value(named name: String, in frame: Activation) -> Datum {
        if let local = frame[name] {
            guard case .function(let function) = local else { return contents(of: local) ?? .unknown }
            return .thing(closure(function, in: frame))
        }
        if name == "self" || name == "super" { return selfValue(in: frame) ?? .unknown }
        if let owner = ownerOfMember(name, in: frame) { return read(name, of: owner) }
        if index.namesType(name) { return .type(resolve(name, in: frame)) }
        if let field = index.globals(named: name, near: frame.file).field { return readStatic(field, of: nil) }
        return contents(of: frame["self"]).map { read(name, of: $0) } ?? .unknown
    }

    /// `self` or a type around the code, where one of them declares the name.
    func ownerOfMember(_ name: String, in frame: Activation) -> Datum? {
        guard let owner = frame.method.owner else { return nil }
        let isOfWrapper = name.utf8.first == UInt8(ascii: "$") || name.utf8.first == UInt8(ascii: "_")
        if !index.members(named: name, of: owner).isEmpty
            || isOfWrapper && index.members(named: String(name.dropFirst()), of: owner).field != nil
        {
            return selfValue(in: frame)
        }
        guard let outer = index.enclosing(owner), !index.members(named: name, of: outer).isEmpty else { return nil }
        return .type(outer)
    }

    func assign(_ value: Datum, to target: Expression, in frame: Activation) {
        switch target.unmarked {
        case .name(let name):
            if let variable = variable(name, in: frame), let cell = variable.cells.first {
                memory.set(
                    cell.name, of: variable, to: value, cell.strength == .weak ? .weak : .strong, at: frame.place)
            } else if let owner = ownerOfMember(name, in: frame) {
                write(value, to: name, of: owner)
            } else if let field = index.globals(named: name, near: frame.file).field {
                writeStatic(value, to: field)
            } else if let receiver = selfValue(in: frame) {
                write(value, to: name, of: receiver)
            }
        case .member(let base?, let name):
            let line = frame.line
            let owner = evaluate(base, in: frame)
            frame.line = line
            write(value, to: name, of: owner)
        case .element(let base, let arguments):
            let (collection, keys) = (evaluate(base, in: frame), pass(arguments, in: frame))
            guard let changed = setting(value, at: keys, in: collection) else {
                return memory.lose(value)
            }
            store(changed, in: base, isRemoval: value.isNothing, in: frame)
        case .tuple(let targets):
            guard case .tuple(let parts) = value else { return }
            for (target, part) in zip(targets, parts) { assign(part.value, to: target.value, in: frame) }
        default: break
        }
    }

    /// Puts a changed collection back where it came from.
    func store(_ collection: Datum, in target: Expression, isRemoval: Bool, in frame: Activation) {
        if isRemoval, let name = target.lastName {
            let holder: Datum? =
                if case .member(let base?, _) = target.unmarked { evaluate(base, in: frame) } else {
                    frame[name] == nil ? selfValue(in: frame) : nil
                }
            if let thing = holder?.thing { noteRemoval(from: name, of: thing) }
        }
        assign(collection, to: target, in: frame)
    }

    private func apply(_ sign: Operator, to operands: [Expression], in frame: Activation) -> Datum {
        switch sign {
        case .and, .or:
            var isOpen = false
            for operand in operands {
                let flag = evaluate(operand, in: frame).flag
                if flag == (sign == .or) { return .flag(sign == .or) }
                isOpen = isOpen || flag == nil
            }
            return isOpen ? .unknown : .flag(sign == .and)
        case .orElse:
            for operand in operands.dropLast() {
                let value = evaluate(operand, in: frame)
                if value.isPresent ?? (value.thing == nil || decide(operand.lastName ?? "??") == 0) { return value }
            }
            return operands.last.map { evaluate($0, in: frame) } ?? .unknown
        default: break
        }
        let values = operands.map { evaluate($0, in: frame) }
        if sign == .not { return Datum(values.first?.flag.map { !$0 }) }
        guard let first = values.first, values.count > 1 else {
            return calculate(.number(0), sign, values.first ?? .unknown)
        }
        return values.dropFirst().reduce(first) { left, right in
            switch sign {
            case .equal, .identical: Datum(equality(left, right))
            case .notEqual, .notIdentical: Datum(equality(left, right).negated)
            default: calculate(left, sign, right)
            }
        }
    }

    private func apply(customOperator sign: String, to operands: [Passed]) -> Datum {
        // Before a closure, it configures its left side. Otherwise a library's may bind or keep what it is given.
        if operands.count == 2, operands[0].value.thing != nil, operands[1].value.function != nil {
            return send("then", to: operands[0].value, [operands[1]])
        }
        for function in operands.functions { memory.escape(.thing(function)) }
        return .unknown
    }
}
