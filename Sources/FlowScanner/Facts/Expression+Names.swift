extension Expression {
    /// Calls `visit` for this expression and all within it, closures included.
    func forEachPart(_ visit: (Expression) -> Void) {
        visit(self)
        for part in parts { part.forEachPart(visit) }
    }

    private var parts: [Expression] {
        switch self {
        case .unknown, .nothing, .boolean, .text, .name, .type, .keyPath, .selector, .leave: []
        case .member(let base, _), .result(let base), .declare(_, _, let base, _): base.map { [$0] } ?? []
        case .call(let base, let arguments, _), .element(let base, let arguments): [base] + arguments.map(\.value)
        case .closure(let function): function.captures.map(\.value) + (function.body ?? [])
        case .oneOf(let operands), .operation(_, let operands): operands
        case .tuple(let elements): elements.map(\.value)
        case .cast(let operand, _): [operand]
        case .assign(let target, let value, _): [target, value]
        case .choice(let branches): branches.flatMap { $0.conditions.map(\.value) + $0.body }
        case .match(let subject, let cases): [subject] + cases.flatMap(\.body)
        case .require(let conditions, let body), .loop(let conditions, let body): conditions.map(\.value) + body
        }
    }

    var isCall: Bool { if case .call = self { true } else { false } }

    /// The last name in `a.b`, `b` or `b()`.
    var lastName: String? {
        switch self {
        case .name(let name), .member(_, let name), .selector(let name), .keyPath(_, let name): name
        case .type(let type): type.simpleName
        case .call(let callee, _, _): callee.lastName
        default: nil
        }
    }
}

extension Sequence<Expression> {
    /// Every variable, member and type that the code names.
    var mentionedNames: Set<String> {
        var names: Set<String> = []
        for statement in self {
            statement.forEachPart { part in
                if let name: String = part.lastName { names.insert(name) }
            }
        }
        return names
    }
}
