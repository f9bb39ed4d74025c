extension Machine {
    func apply(_ sign: Operator, to operands: [Expression], in scope: Scope, expecting expected: Expectation? = nil)
        -> Value
    {
        guard let first = operands.first else { return [.unknown] }
        switch sign {
        case .not:
            // What it finds out does not hold where the whole does.
            let value = scoped { evaluate(first, in: scope) }
            return self.value(of: truth(of: value).negated, spoiledBy: value)
        case .and, .or: return connect(operands, until: Truth(sign == .or), in: scope)
        case .orElse: return firstPresent(operands[...], in: scope, expecting: expected)
        default: break
        }
        var result = evaluate(first, in: scope, expecting: expected)
        if case .number(let whole) = first, sign == .divide, let type = expected?.type?.reference,
            Plain.decimalTypes.contains(type.name)
        {
            result = Value(.decimal(Double(whole)))
        }
        guard operands.count > 1 else { return apply(.minus, [.number(0)], result) }
        for operand in operands.dropFirst() {
            let other = evaluate(operand, in: scope)
            guard !hasLeft else { return [] }
            result = apply(sign, result, other)
        }
        return result
    }

    func apply(_ sign: Operator, _ left: Value, _ right: Value) -> Value {
        switch sign {
        case .equal, .identical, .notEqual, .notIdentical:
            let isPositive = sign == .equal || sign == .identical
            if isPositive { observer.didCompare(left, with: right) }
            let same = sign == .equal || sign == .notEqual ? equality(left, right) : identity(left, right)
            return value(of: isPositive ? same : same.negated, spoiledBy: left + right)
        case .less, .greater, .notLess, .notGreater:
            guard (left + right).contains(where: { type(of: $0) != nil || $0.isTagged }) else { break }
            let less = sign == .less || sign == .notLess ? isLess(left, right) : isLess(right, left)
            return Value(sign == .less || sign == .greater ? less : less.negated)
        case .plus where left.holdsList || right.holdsList:
            return Value(joined(left.items ?? sequence(of: left), right.items ?? sequence(of: right)))
        default: if let own = callOperator(sign.rawValue, [left, right]) { return own }
        }
        return calculate(left, sign, right)
    }

    /// For each pair of alternatives.
    func calculate(_ left: Value, _ sign: Operator, _ right: Value) -> Value {
        let pairs = left.count * right.count
        if pairs > 1, left.contains(.unknown) || right.contains(.unknown) || pairs > Value.mostAlike {
            let all = left + right
            let isText = sign == .plus && all.contains { $0.plain?.typeNames.first == "String" }
            if isText && pairs > Value.mostAlike { return Value(.unknownText) }
            if !isText && all.allSatisfy({ $0.isData || !$0.isKnown }) { return all.spoiled }
        }
        let result = left.gathering { one in
            right.gathering { other in
                if let first = one.plain, let second = other.plain {
                    return first.applying(sign, second).map(Value.init) ?? [.unknown]
                }
                guard sign == .plus else { return [one, other].spoiled }
                let plains = [one.plain, other.plain]
                if plains.contains(where: { $0?.typeNames.first == "String" }) {
                    return Value(Plain.joined(plains.map { $0 ?? .unknownText }))
                }
                if let first = one.object, let second = other.object, let sum = outside.sum(of: first, and: second) {
                    return sum
                }
                // Objects from outside stand for what they hold, and their sum for all of that.
                return one.isData || other.isData ? [one, other].spoiled : [one].union([other])
            }
        }
        return result.nonEmpty ?? [.unknown]
    }

    func apply(customOperator sign: String, to operands: [Expression], line: Int, in scope: Scope) -> Value {
        let arguments = actuals(operands.map { Argument(label: nil, value: $0) }, in: scope)
        guard !hasLeft else { return [] }
        move(to: line, in: scope.frame)
        let types = arguments.values.compactMap(type(of:)).filter { !$0.isExternal }
        if let method = select(from: index.customOperators(sign, for: types), for: arguments).first {
            let first = method.declaration.parameters.first
            var given = arguments
            if first?.modifiers.contains(.inout) == true { given[0].location = location(of: operands[0], in: scope) }
            // An operator has no name by which a policy could know what it leads to.
            return invoke(method, on: method.owner.map(Atom.type), given)
        }
        let result = sendOutside(
            Invocation(name: sign, receivers: arguments[0].value.known, arguments: Array(arguments.dropFirst())))
        return result == [.unknown] ? lacking("the operator \(sign)") : result
    }

    func truth(of value: Value) -> Truth {
        Truth(all: value.lazy.map { if case .boolean(let flag) = $0 { Truth(flag) } else { .maybe } })
    }

    func equality(_ left: Value, _ right: Value) -> Truth {
        guard left.count != 1 || right.count != 1 else { return equality(left[0], right[0]) }
        var truth: Truth?
        for one in left {
            for other in right {
                let own = equality(one, other)
                guard own != .maybe, own == truth ?? own else { return .maybe }
                truth = own
            }
        }
        return truth ?? .maybe
    }

    func isLess(_ left: Value, _ right: Value) -> Truth {
        if let own = callOperator("<", [left, right]) { return truth(of: own) }
        guard left.count == 1, right.count == 1, let one = left[0].tagged, let other = right[0].tagged else {
            return truth(of: calculate(left, .less, right))
        }
        if one.name.isEmpty {
            let differing = zip(one.payload, other.payload).first { equality($0.value, $1.value) != .yes }
            return differing.map { equality($0.value, $1.value) == .no ? isLess($0.value, $1.value) : .maybe } ?? .no
        }
        let names = (one.type ?? other.type)?.declaration?.cases.map(\.name) ?? []
        guard let first = names.firstIndex(of: one.name), let second = names.firstIndex(of: other.name),
            first != second || one.payload.isEmpty
        else { return .maybe }
        return Truth(first < second)
    }

    /// The app's own function for one of the standard operators, where an operand has one of its types.
    func callOperator(_ sign: String, _ operands: [Value], at location: Location? = nil) -> Value? {
        guard operands.contains(where: { $0.contains { $0.object?.isCreated ?? $0.isTagged } }) else { return nil }
        let atoms = operands.joined().filter { $0.object?.isCreated ?? $0.isTagged }
        let types = atoms.compactMap(type(of:)).filter { !$0.isExternal }.uniqued()
        guard atoms.allSatisfy({ $0.object.map { policy.mayEnter($0, with: [], for: nil) } ?? true }),
            let methods = types.flatMap({ index.standardOperators(sign, for: $0) }).nonEmpty
        else { return nil }
        var arguments = operands.map { Actual(value: $0) }
        arguments[0].location = location
        guard let method = select(from: methods, for: arguments).first,
            method.declaration.hasBody, !isRunning(method.declaration) || sign != "=="
        else { return nil }
        return invoke(method, on: method.owner.map(Atom.type), arguments)
    }

    private func value(of truth: Truth, spoiledBy operands: @autoclosure () -> Value) -> Value {
        truth == .maybe ? operands().spoiled : Value(truth)
    }

    /// `&&` and `||`, which stop at the first operand that has the deciding truth.
    private func connect(_ operands: [Expression], until deciding: Truth, in scope: Scope) -> Value {
        let start = fork
        var open: Value?
        var isDecided = false
        var outcomes: [AnyObject?] = []
        for operand in operands where !isDecided && !hasLeft {
            let before = context.hostPart
            let value = evaluate(operand, in: scope)
            if deciding == .yes {
                // What one side finds out does not hold on the other.
                outcomes.append(context.hostPart)
                context.hostPart = before
            }
            let truth = truth(of: value)
            isDecided = truth == deciding
            guard truth == .maybe else { continue }
            if open == nil { doubt() }
            open = (open ?? []).union(value.spoiled)
        }
        if open != nil { hasLeft = false }
        join(at: start)
        if deciding == .yes { observer.didHold(oneOf: outcomes) }
        return isDecided ? Value(deciding) : open ?? Value(deciding.negated)
    }

    private func firstPresent(_ operands: ArraySlice<Expression>, in scope: Scope, expecting expected: Expectation?)
        -> Value
    {
        guard let first = operands.first else { return [] }
        let value = evaluate(first, in: scope, expecting: expected)
        guard operands.count > 1, value.presence != .yes, !hasLeft else { return value }
        func rest() -> Value { firstPresent(operands.dropFirst(), in: scope, expecting: expected) }
        guard value.presence == .maybe else { return rest() }
        let fallback = typed(perhaps(rest), like: value)
        let isEmpty = fallback == [.text("")] || fallback.count == 1 && fallback[0].list?.isEmpty == true
        let isIdle = isEmpty && value.objects.contains(where: outside.isInput)
        return isIdle ? value.unwrapped : value.unwrapped.union(fallback)
    }

    private func identity(_ left: Value, _ right: Value) -> Truth {
        Truth(
            all: left.flatMap { one in
                right.map { other in
                    guard let first = one.object, let second = other.object else {
                        return one == .nothing || other == .nothing ? equality(one, other) : .maybe
                    }
                    return first.isCreated && second.isCreated ? Truth(first === second) : .maybe
                }
            })
    }

    private func equality(_ left: Atom, _ right: Atom) -> Truth {
        switch (left, right) {
        case (.nothing, let other), (let other, .nothing):
            return other.tagged.map { $0.name == "none" && $0.type == nil } == true ? .yes : other.presence.negated
        case (.list(let one), .list(let other)): return equality(one.items, other.items)
        case (.type(let one), .type(let other)):
            return one.isExternal || other.isExternal ? .maybe : Truth(one === other)
        case (.keyPath(_, let one), .keyPath(_, let other)): return Truth(one == other)
        case (.object(let one), .object(let other)): return equality(one, other)
        case (.tagged(let one), .tagged(let other)) where one.name.isSpelled(other.name):
            guard !one.payload.isEmpty || !other.payload.isEmpty else { return .yes }
            if let own = callOperator("==", [[left], [right]]) { return truth(of: own) }
            guard one.payload.count == other.payload.count else {
                let (first, second) = (typed([left], like: [right]), typed([right], like: [left]))
                return first == [left] && second == [right] ? .maybe : equality(first, second)
            }
            return zip(one.payload, other.payload).reduce(.yes) {
                $0 == .no ? .no : min($0, equality($1.0.value, $1.1.value))
            }
        case (.tagged(let loose), let other) where loose.type == nil,
            (let other, .tagged(let loose)) where loose.type == nil:
            if loose.name == "none" && other.presence == .yes { return .no }
            let type = type(of: other) ?? other.plain?.typeNames.first.map(index.external)
            guard let type, index.members(named: loose.name, of: type).field != nil || loose.name == "zero" else {
                return other.isTagged ? .no : .maybe
            }
            let constant = implicitMember(loose, of: type)
            return constant.contains { $0.tagged?.name == loose.name } ? .maybe : equality(constant, [other])
        case (.tagged, .tagged): return .no
        case (.text(let one), .text(let other)):
            observer.didApply(.whole, to: one, with: other)
            return Truth(one == other)
        case (.object(let object), let literal) where literal.plain != nil,
            (let literal, .object(let object)) where literal.plain != nil:
            let made = coerce(literal: literal, to: object.type)
            return made.objects.isEmpty ? .maybe : equality([.object(object)], made)
        default: return left.plain.flatMap { one in [right].plain.map(one.equals) } ?? .maybe
        }
    }

    private func equality(_ left: Instance, _ right: Instance) -> Truth {
        guard left.isCreated && right.isCreated else { return .maybe }
        if left.type.declaration?.kind == .class, !index.standardOperators("==", for: left.type).isEmpty {
            // Its properties may have changed since another moment made it.
            guard left !== right, [left, right].allSatisfy({ $0.region?.moment === region.moment }) else {
                return left === right && !left.isSummary ? .yes : .maybe
            }
        }
        if let own = callOperator("==", [[.object(left)], [.object(right)]]) { return truth(of: own) }
        guard !left.type.isExternal, !right.type.isExternal else { return left === right ? .yes : .maybe }
        guard left.type.declaration?.kind == .struct else {
            let hasOwn = ["==", "isEqual"].contains { !index.members(named: $0, of: left.type).isEmpty }
            return left === right ? .yes : hasOwn ? .maybe : .no
        }
        guard left.type === right.type, policy.mayEnter(left, with: [], for: nil), descend() else { return .maybe }
        defer { calls.nesting -= 1 }
        return storedFields(of: left.type).reduce(.yes) { truth, field in
            let name = field.declaration.name
            return truth == .no
                ? .no : min(truth, equality(read(name, of: .object(left)), read(name, of: .object(right))))
        }
    }
}
