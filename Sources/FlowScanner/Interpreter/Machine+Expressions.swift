extension Machine {
    func evaluate(_ expression: Expression, in scope: Scope) -> Value {
        guard descend() else { return [.unknown] }
        defer { calls.nesting -= 1 }
        switch expression {
        case .unknown: return [.unknown]
        case .nothing: return [.nothing]
        case .boolean(let value): return [.boolean(value)]
        case .text(let text): return [.text(text)]
        case .number: return [.unknown]
        case .keyPath(let root, let member): return [.keyPath(root: root, member: member)]
        case .selector(let name): return [.selector(name)]
        case .name(let name): return lookUp(name, in: scope)
        case .type(let reference): return [.type(resolve(reference.name, in: scope.frame))]
        case .member(nil, let name): return [.tagged(Tagged(name: name, stamp: context.circumstances.stamp))]
        case .member(let base?, let name): return read(name, of: evaluate(base, in: scope))
        case .call(let callee, let arguments, let line): return evaluateCall(callee, arguments, line: line, in: scope)
        case .element(let base, let arguments):
            let collection = evaluate(base, in: scope)
            let keys = actuals(arguments, in: scope).values
            if collection == [.nothing] { return collection }
            return collection.isEmpty && !keys.types.isEmpty
                ? keys.types.flatMap { assume($0) } : collection.union([.unknown])
        case .closure(let function): return [.function(capture(function, in: scope))]
        case .oneOf(let elements): return elements.reduce(into: []) { $0.formUnion(evaluate($1, in: scope)) }
        case .tuple(let elements): return [.tagged(Tagged(name: "", payload: actuals(elements, in: scope)))]
        case .operation(let sign, let operands): return apply(sign, to: operands, in: scope)
        case .cast(let operand, let type): return cast(evaluate(operand, in: scope), to: type, in: scope.frame)
        case .choice(let branches):
            let result = choose(among: branches, in: scope)
            observer.didBranch(expression, in: scope, giving: result)
            return result
        case .match(let subject, let cases):
            let result = match(
                evaluate(subject, in: scope), against: cases, in: scope, named: subject.localName(in: scope))
            observer.didBranch(expression, in: scope, giving: result)
            return result
        case .assign, .declare, .require, .loop, .result, .leave:
            execute(expression, in: scope)
            return []
        }
    }

    func actuals(_ arguments: [Argument], in scope: Scope) -> [Actual] {
        arguments.map {
            Actual(
                label: $0.label, value: evaluate($0.value, in: scope), isTrailing: $0.isTrailing,
                written: keepsExpressions ? ($0.value, scope) : nil)
        }
    }

    /// A local, a member of `self` or of an enclosing type, a global or a type.
    func lookUp(_ name: String, in scope: Scope) -> Value {
        let frame = scope.frame
        if name == "self" || name == "super" { return frame.receiver.map { [$0] } ?? [.unknown] }
        if let (home, position) = scope.find(name) {
            return outside.value(ofVariable: position, in: home) ?? home.variables[position].value
        }
        if name.utf8.first == UInt8(ascii: "$") { return projection(of: String(name.dropFirst()), in: scope) }
        if let holder = holder(ofMember: name, in: frame) { return read(name, of: holder) }
        if index.namesType(name) { return [.type(resolve(name, in: frame))] }
        if let field = index.globals(named: name, near: frame.file).field {
            return read(field, of: staticHolder(for: nil))
        }
        return frame.receiver.map { read(name, of: $0) } ?? [.unknown]
    }

    /// `self` or the enclosing type, whichever declares a member of that name.
    func holder(ofMember name: String, in frame: Frame) -> Atom? {
        if let receiver = frame.receiver, let type = type(of: receiver) ?? frame.owner,
            !type.isExternal || frame.owner?.isExternal == true, !index.members(named: name, of: type).isEmpty
        {
            return receiver
        }
        var outer = frame.owner.flatMap(index.enclosing)
        while let type = outer {
            if !index.members(named: name, of: type).isEmpty { return .type(type) }
            outer = index.enclosing(type)
        }
        return nil
    }

    private func projection(of name: String, in scope: Scope) -> Value {
        if let local = scope[name] {
            return local.bindings.isEmpty ? [.binding(temporarySlot(holding: local))] : local
        }
        guard let receiver = scope.frame.receiver?.object, name.first?.isNumber == false else {
            return [.unknown]
        }
        return bindings(to: name, of: receiver)
    }

    private func capture(_ function: Function, in scope: Scope) -> Callable {
        guard !function.captures.isEmpty else { return makeClosure(function, in: scope) }
        let captured = scope.nested()
        for capture in function.captures {
            captured.variables.append(
                Scope.Variable(name: capture.name, value: evaluate(capture.value, in: scope), isWeak: capture.isWeak))
        }
        return makeClosure(function, in: captured)
    }

    private func apply(_ sign: Operator, to operands: [Expression], in scope: Scope) -> Value {
        var outcomes: [Circumstances] = []
        let values = operands.map { operand in
            guard sign == .or || sign == .not else { return evaluate(operand, in: scope) }
            // What one side finds out does not hold on the other.
            return scoped {
                defer { outcomes.append(context.circumstances) }
                return evaluate(operand, in: scope)
            }
        }
        if sign == .or { observer.didHold(oneOf: outcomes) }
        switch sign {
        case .not: return Truth(values.first ?? []).negated.value
        case .and: return (values.map(Truth.init).min() ?? .maybe).value
        case .or: return (values.map(Truth.init).max() ?? .maybe).value
        case .orElse where values.first.map({ !$0.isEmpty && $0.tags.count == $0.count }) == true: return values[0]
        case .orElse: return values.dropLast().joined().filter { $0 != .nothing }.union(values.last ?? [])
        case .equal where values.count == 2:
            observer.didCompare(values[0], with: values[1])
            return equality(values[0], values[1]).value
        case .notEqual where values.count == 2: return equality(values[0], values[1]).negated.value
        default: return [.unknown]
        }
    }

}

extension Expression {
    fileprivate func localName(in scope: Scope) -> String? {
        if case .name(let name) = self, scope.find(name) != nil { name } else { nil }
    }
}
