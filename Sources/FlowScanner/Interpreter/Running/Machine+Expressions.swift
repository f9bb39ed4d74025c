extension Machine {
    /// `expected` is the type that the place of the expression calls for.
    func evaluate(_ expression: Expression, in scope: Scope, expecting expected: Expectation? = nil) -> Value {
        guard descend() else { return [.unknown] }
        defer { calls.nesting -= 1 }
        switch expression {
        case .unknown: return [.unknown]
        case .unsupported(let subject, let line): return [.lacking(Lack(subject, at: scope.frame.file.position(line)))]
        case .nothing: return [.nothing]
        case .boolean(let value): return [.boolean(value)]
        case .text(let text): return [.text(text)]
        case .interpolation(let pieces): return interpolate(pieces, in: scope)
        case .number(let number): return [.number(number)]
        case .decimal(let number): return [.data(.decimal(number))]
        case .keyPath(let root, let member): return [.keyPath(root: root, member: member)]
        case .selector(let name): return [.selector(name)]
        case .name(let name): return name == "self" ? snapshot(lookUp(name, in: scope)) : lookUp(name, in: scope)
        case .type(let reference): return [.type(resolve(reference.name, in: scope.frame))]
        case .member(nil, let name): return [.tagged(Tagged(name: name, hostPart: context.hostPart))]
        case .member(.name("super"), let name): return readInherited(name, in: scope)
        case .member(.name(let base), let name): return read(name, of: lookUp(base, in: scope))
        case .member(let base?, let name): return read(name, of: evaluate(base: base, in: scope, expecting: expected))
        case .call(let callee, let arguments, let line):
            return evaluateCall(callee, arguments, line: line, in: scope, expecting: expected)
        case .element: return read(location(of: expression, in: scope))
        case .closure(let function): return [.function(capture(function, in: scope))]
        case .array(let elements):
            return Value(Items(elements: ofOneType(elements.map { evaluate($0, in: scope).nonEmpty ?? [.unknown] })))
        case .dictionary(let keys, let values):
            let entries = zip(keys, values).map { (evaluate($0, in: scope), evaluate($1, in: scope)) }
            let typed = zip(ofOneType(entries.map(\.0)), ofOneType(entries.map(\.1))).map(Value.init(key:value:))
            return Value(Items(kind: .dictionary, elements: typed))
        case .tuple(let elements): return [.tagged(Tagged(name: "", payload: actuals(elements, in: scope)))]
        case .operation(let sign, let operands): return apply(sign, to: operands, in: scope, expecting: expected)
        case .customOperation(let sign, let operands, let line):
            return apply(customOperator: sign, to: operands, line: line, in: scope)
        case .marked(let mark, let operand): return apply(mark) { evaluate(operand, in: scope, expecting: expected) }
        case .cast(let operand, let type): return evaluateCast(of: operand, to: type, in: scope)
        case .choice(let branches):
            let result = choose(among: branches, in: scope, expecting: expected)
            observer.didBranch(expression, in: scope, giving: result)
            return result
        case .match(let subject, let cases):
            let value = evaluate(subject, in: scope)
            guard !hasLeft else { return [] }
            let result = match(
                value, against: cases, in: scope, named: subject.constantName(in: scope), expecting: expected)
            observer.didBranch(expression, in: scope, giving: result)
            return result
        case .loop(let loop): return run(loop, in: scope)
        case .attempt(let body, let cases): return attempt(body, catching: cases, in: scope)
        case .assign, .update, .declare, .require, .deferred, .result, .raise, .jump:
            execute(expression, in: scope)
            return []
        }
    }

    /// What stands before a dot. In `.name.other`, the first takes the type that the whole is expected to have.
    func evaluate(base: Expression, in scope: Scope, expecting expected: Expectation?) -> Value {
        guard let expected, base.beginsWithDot else { return evaluate(base, in: scope) }
        let value = evaluate(base, in: scope, expecting: expected)
        guard value.first?.tagged?.type == nil, value.first?.isTagged == true, let type = expected.type else {
            return value
        }
        return coerce(value, to: type.reference, in: type.frame)
    }

    func apply(_ mark: Mark, to operand: () -> Value) -> Value {
        switch mark {
        case .inout: return operand()
        case .forced: return operand().unwrapped.nonEmpty ?? [.unknown]
        case .chained:
            let value = operand()
            return value.presence == .maybe ? (value.nonEmpty ?? [.unknown]).union([.nothing]) : value
        case .try: return trying(operand)
        case .tryOptional:
            let (result, errors, _) = catching { trying(operand) }
            return errors.isEmpty ? result : result.union([.nothing])
        }
    }

    /// `callee` finds the function that they are for, should the type of a parameter be needed.
    func actuals(_ arguments: [Argument], in scope: Scope, for callee: (() -> [Method])? = nil) -> [Actual] {
        var actuals: [Actual] = []
        actuals.reserveCapacity(arguments.count)
        for (position, argument) in arguments.enumerated() where !hasLeft {
            var actual = Actual(
                label: argument.label, value: [], isTrailing: argument.isTrailing,
                written: keepsHistory ? (argument.value.withoutAmpersand, scope) : nil)
            if case .marked(.inout, let target) = argument.value {
                let location = location(of: target, in: scope)
                (actual.value, actual.location) = (read(location), location)
            } else {
                let expected = callee.flatMap {
                    argument.value.needsExpectation ? Expectation(argument: position, of: arguments, to: $0) : nil
                }
                actual.value = evaluate(argument.value, in: scope, expecting: expected)
            }
            actuals.append(actual)
        }
        return actuals
    }

    /// A local, a member of `self` or of an enclosing type, a global or a type.
    func lookUp(_ name: String, in scope: Scope) -> Value {
        let frame = scope.frame
        if name == "self" && !frame.hasVariableSelf || name == "super" {
            return frame.receiver.map { [$0] } ?? [.unknown]
        }
        if let (home, position) = scope.find(name) {
            return outside.value(ofVariable: position, in: home) ?? read(home.variables[position].storage)
        }
        if name.utf8.first == UInt8(ascii: "$") { return projection(of: String(name.dropFirst()), in: scope) }
        if let holder = holder(ofMember: name, in: frame) {
            return frame.hasVariableSelf && holder == frame.receiver && !holder.isType
                ? read(name, of: lookUp("self", in: scope)) : read(name, of: holder)
        }
        if index.namesType(name) { return [.type(resolve(name, in: frame))] }
        let globals = index.globals(named: name, near: frame.file)
        if let field = globals.field { return read(field, of: staticHolder(for: nil)) }
        if let function = reference(to: globals.methods) ?? reference(toOperator: name) { return [.function(function)] }
        if let wrapper = wrapper(named: name, in: frame) { return [.object(wrapper)] }
        return frame.receiver == nil ? [.unknown] : read(name, of: lookUp("self", in: scope))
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

    private func readInherited(_ name: String, in scope: Scope) -> Value {
        let own = lookUp("super", in: scope)
        guard let owner = scope.frame.owner, let instance = own.first?.object,
            case let fields = index.members(named: name, of: owner).fields, fields.first?.owner === owner
        else { return read(name, of: own) }
        return fields.first { $0.owner !== owner }.map { read($0, of: instance) } ?? [.unknown]
    }

    private func evaluateCast(of operand: Expression, to type: TypeReference, in scope: Scope) -> Value {
        let value = evaluate(
            operand, in: scope, expecting: operand.needsExpectation ? Expectation(type, in: scope.frame) : nil)
        switch operand {
        // With these, `as` only gives the type.
        case .number, .text, .array, .dictionary, .member(nil, _), .call(.member(nil, _), _, _):
            return coerce(value, to: type, in: scope.frame)
        default: return cast(value, to: type, in: scope.frame)
        }
    }

    private func interpolate(_ pieces: [Expression], in scope: Scope) -> Value {
        let values = pieces.map { evaluate($0, in: scope) }
        // Parts of the host's input that are only strung together still stand for it.
        if values.contains(where: { $0.contains { $0.object.map(outside.isInput) == true } }),
            values.allSatisfy({ $0 == [.text("")] || $0 == [.text("/")] || $0.objects.contains(where: outside.isInput) }
            )
        {
            return values.flatMap(\.objects).map(Atom.object)
        }
        return values.reduce([.text("")]) { calculate($0, .plus, described($1)) }
    }

    /// As `String(describing:)` spells it.
    func described(_ value: Value) -> Value {
        let texts = value.gathering { atom -> Value in
            if case .type(let type) = atom { return [.text(type.simpleName)] }
            guard let type = type(of: atom), !type.isExternal else {
                return Value(atom.plain?.described ?? .unknownText)
            }
            if index.inherits(type, from: "CustomStringConvertible") {
                // An object that describes itself mostly does so for a log, and at length.
                guard atom.object?.isValue != false || limits.describesObjects else { return Value(.unknownText) }
                return read("description", of: atom).map { Atom($0.plain ?? .unknownText) }
            }
            return Value(atom.tagged.flatMap { $0.payload.isEmpty ? .text($0.name) : nil } ?? .unknownText)
        }
        return texts.nonEmpty ?? Value(.unknownText)
    }

    private func projection(of name: String, in scope: Scope) -> Value {
        if scope.find(name) != nil, case let local = lookUp(name, in: scope) {
            return local.bindings.isEmpty ? [.binding(temporarySlot(holding: local))] : local
        }
        guard let receiver = scope.frame.receiver?.object, name.first?.isNumber == false else {
            return [.unknown]
        }
        return projectedValue(of: name, in: receiver)
    }

    private func capture(_ function: Function, in scope: Scope) -> Callable {
        guard !function.captures.isEmpty else { return makeClosure(function, in: scope) }
        let captured = scope.nested()
        for capture in function.captures { captured.declare(capture.name, evaluate(capture.value, in: scope)) }
        return makeClosure(function, in: captured)
    }

    /// A global function that is used as a closure gets its arguments with no labels.
    private func reference(to functions: [Method]) -> Callable? {
        guard !functions.isEmpty else { return nil }
        return Callable(
            .builtIn { [unowned self] arguments in
                labelled(arguments, forOneOf: functions).map { invokeIfWanted($0.method, on: nil, $0.arguments) } ?? [
                    .unknown
                ]
            }, birth: context)
    }

    private func reference(toOperator name: String) -> Callable? {
        Operator(rawValue: name).map { sign in
            Callable(
                .builtIn { [unowned self] in $0.count == 2 ? apply(sign, $0[0].value, $0[1].value) : [.unknown] },
                birth: context)
        }
    }
}

extension Expression {
    fileprivate func constantName(in scope: Scope) -> String? {
        guard case .name(let name) = self, let (home, position) = scope.find(name) else { return nil }
        return home.variables[position].isConstant ? name : nil
    }

    fileprivate var withoutAmpersand: Expression { if case .marked(.inout, let target) = self { target } else { self } }
}
