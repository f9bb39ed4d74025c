import FlowSupport

extension Function {
    /// The names that the body takes from outside, in order. One that it also declares anywhere is left out.
    var freeNames: [String] {
        var declared = Set(parameters.map(\.name))
        var used: [String] = []
        for statement in body {
            statement.forEachPart { part in
                if case .name(let name) = part { used.append(name) }
                declared.formUnion(part.declaredNames)
            }
        }
        return used.uniqued().filter { $0 == "self" || !declared.contains($0) }
    }
}

extension Callable {
    /// What it surely keeps alive: the variables that it names and does not capture weakly.
    var strongCaptures: Value {
        guard case .closure(let function, _) = target else { return possibleCaptures }
        return captures(named: function.captures.map(\.name) + function.freeNames)
    }

    /// What it may keep alive, also by using a member without `self`, or a name that it shadows.
    var possibleCaptures: Value {
        switch target {
        case .builtIn: []
        case .method(let receiver, _): [receiver]
        case .closure(let function, _):
            captures(named: function.captures.map(\.name) + function.body.mentionedNames.sorted())
        }
    }

    private func captures(named names: [String]) -> Value {
        guard case .closure(_, let scope) = target else { return [] }
        return names.flatMap { name -> Value in
            guard let (home, position) = scope.find(name) else {
                return name == "self" ? scope.frame.receiver.map { [$0] } ?? [] : []
            }
            return home.variables[position].isWeak ? [] : home.variables[position].value
        }
    }
}

extension Expression {
    /// The statement lists directly within it.
    var blocks: [[Expression]] {
        switch self {
        case .closure(let function): [function.body]
        case .choice(let branches): branches.map(\.body)
        case .match(_, let cases): cases.map(\.body)
        case .require(_, let body), .loop(_, let body): [body]
        default: []
        }
    }

    fileprivate var declaredNames: [String] {
        switch self {
        case .declare(let pattern, _, _, _): pattern.names
        case .closure(let function): function.parameters.map(\.name)
        case .choice(let branches): branches.flatMap(\.conditions).flatMap(\.newNames)
        case .match(_, let cases): cases.flatMap(\.patterns).flatMap(\.names)
        case .require(let conditions, _), .loop(let conditions, _): conditions.flatMap(\.newNames)
        default: []
        }
    }
}

extension Condition {
    /// `if let child` unwraps the outer one, and so does not hide it.
    fileprivate var newNames: [String] {
        (pattern?.names ?? []).filter { name in if case .name(name) = value { false } else { true } }
    }
}

extension Pattern {
    fileprivate var names: [String] {
        switch self {
        case .anything, .equal: []
        case .bind(let name): [name]
        case .enumCase(_, let parts), .tuple(let parts): parts.flatMap(\.names)
        case .unwrap(let inner), .cast(let inner, _): inner.names
        }
    }
}
