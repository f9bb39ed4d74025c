extension Expression {
    func forEachPart(_ visit: (Expression) -> Void) {
        visit(self)
        func each(_ parts: [Expression]) { for part in parts { part.forEachPart(visit) } }
        func each(_ arguments: [Argument]) { for argument in arguments { argument.value.forEachPart(visit) } }
        func each(_ conditions: [Condition], _ body: [Expression]) {
            for condition in conditions { condition.value.forEachPart(visit) }
            each(body)
        }
        switch self {
        case .unknown, .nothing, .boolean, .text, .number, .name, .type, .keyPath, .selector, .leave: break
        case .member(let base, _), .result(let base), .declare(_, _, let base, _): base?.forEachPart(visit)
        case .call(let base, let arguments, _), .element(let base, let arguments):
            base.forEachPart(visit)
            each(arguments)
        case .closure(let function):
            for capture in function.captures { capture.value.forEachPart(visit) }
            each(function.body)
        case .oneOf(let operands), .operation(_, let operands): each(operands)
        case .tuple(let elements): each(elements)
        case .cast(let operand, _): operand.forEachPart(visit)
        case .assign(let target, let value, _): each([target, value])
        case .choice(let branches): for branch in branches { each(branch.conditions, branch.body) }
        case .match(let subject, let cases):
            subject.forEachPart(visit)
            for item in cases { each(item.body) }
        case .require(let conditions, let body), .loop(let conditions, let body): each(conditions, body)
        }
    }

    var isCall: Bool { if case .call = self { true } else { false } }
    var isText: Bool { if case .text = self { true } else { false } }

    /// Whether it is a comparison, or joins some.
    var isTest: Bool { if case .operation(let sign, _) = self { [.equal, .and, .or].contains(sign) } else { false } }

    /// The last name in `a.b`, `b` or `b()`.
    var lastName: String? {
        switch self {
        case .name(let name), .member(_, let name), .selector(let name): name
        case .keyPath(_, let path): path.afterLastDot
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
                if let name = part.lastName { names.insert(name) }
            }
        }
        return names
    }

    func containsPart(where test: (Expression) -> Bool) -> Bool {
        var found = false
        for statement in self where !found { statement.forEachPart { found = found || test($0) } }
        return found
    }
}
