/// What the standard library's operations, patterns and overloads need of a rehearsal.
extension Runner: Evaluator {
    typealias Given = Passed

    /// Where a pattern declares its variables.
    struct Environment {
        let frame: Activation
        var isWeak: Bool = false
    }

    var followsOnePath: Bool { true }

    func settle(_ truth: Truth, asking question: String) -> Truth {
        truth == .maybe ? Truth(decide("\(question) \(place?.line ?? 0)") == 0) : truth
    }

    func truth(of value: Datum) -> Truth { Truth(value.flag) }

    func equality(_ left: Datum, _ right: Datum) -> Truth {
        guard let one = left.items, let other = right.items else { return Truth(left.equals(right)) }
        return equality(one, other)
    }

    func isLess(_ left: Datum, _ right: Datum) -> Truth { truth(of: calculate(left, .less, right)) }

    func either(_ values: [Datum]) -> Datum { values.first ?? .unknown }

    func apply(_ function: Datum, to values: [Datum]) -> Datum { call(function, values.map { Passed(value: $0) }) }

    func apply(_ function: Datum, changing first: Datum, with second: Datum) -> Datum {
        for value in [first, second] { memory.lose(value) }
        return .unknown
    }

    func forEach(of items: Items<Datum>, _ work: (Datum, _ position: Int?) -> Bool) {
        for (position, element) in items.elements.enumerated() {
            guard step(), work(element, position) else { return }
        }
        for other in items.others { _ = work(other, nil) }
    }

    func possibly(_ work: () -> Void) { work() }

    func declare(_ name: String, _ value: Datum, for pattern: Environment) {
        declare(name, value, isWeak: pattern.isWeak, in: pattern.frame)
    }

    func compare(_ value: Datum, with constant: Expression, in pattern: Environment) -> Truth {
        let other = evaluate(constant, in: pattern.frame)
        guard case .range = other.plain else { return equality(other, value) }
        return truth(of: calculate(other, .matches, value))
    }

    func narrow(_ value: Datum, to type: TypeReference, in pattern: Environment) -> (Truth, Datum) {
        let narrowed = cast(value, to: type, in: pattern.frame)
        return (narrowed.presence, narrowed)
    }

    func open(_ value: Datum, asCase name: String, count: Int, of owner: Expression?, in pattern: Environment)
        -> (Truth, [Datum])?
    {
        let parts: [Passed]?
        switch value {
        case .nothing: return (Truth(name == "none"), [])
        case .tag(let tag) where !name.isEmpty && tag.name != name: return (.no, [])
        case .tag(let tag) where !name.isEmpty: parts = tag.payload
        case .tuple(let elements) where name.isEmpty: parts = elements
        case _ where count == 0 && value.plain != nil: return nil
        default: parts = nil
        }
        if count == 1, let parts, parts.count > 1 { return (.yes, [.tuple(parts)]) }
        let values = (0..<count).map { parts?.dropFirst($0).first?.value ?? .unknown }
        return (parts != nil || name.isEmpty ? .yes : .maybe, values)
    }

    func sort(of value: Datum) -> ArgumentSort {
        switch value {
        case .nothing: .nothing
        case .list(let items): .collection(items.kind)
        case .type: .metatype
        case .keyPath: .function
        case .tag(let tag): tag.type.map(ArgumentSort.instance) ?? .implicitMember(tag.name)
        case .thing(let thing):
            thing.isFunction ? .function : thing.type === index.unknownType ? .unknown : .instance(thing.type)
        default: value.plain.map(ArgumentSort.plain) ?? .unknown
        }
    }

    func resolve(_ name: String, declaredBy method: Method) -> NamedType { resolve(name, from: method) }

    func fit(of value: Datum, to type: NamedType) -> Truth {
        if let thing = value.thing { return Truth(fit(of: thing, to: type)) }
        guard let actual = value.tag?.type, !index.inherits(actual, from: type.simpleName) else { return .yes }
        return type.isExternal || type.keyword == .alias ? .maybe : .no
    }

    func isRunning(_ function: Function) -> Bool { stack.contains { $0.method.declaration === function } }

    func calculate(_ left: Datum, _ sign: Operator, _ right: Datum) -> Datum {
        if sign == .plus, left.items != nil || right.items != nil {
            return .list(joined(left.sequence, right.sequence))
        }
        if let one = left.plain, let other = right.plain {
            return one.applying(sign, other).map(Datum.init) ?? .unknown
        }
        // The sum of two collections from outside still holds what they hold.
        for operand in [left, right] where sign == .plus { memory.lose(operand) }
        return .unknown
    }
}
