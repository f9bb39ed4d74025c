/// The type that the place of an expression calls for. Few expressions ask, so it is only then worked out.
final class Expectation {
    typealias Written = (reference: TypeReference, frame: Frame)

    private let find: () -> Written?
    private(set) lazy var type: Written? = find()

    init(_ find: @escaping () -> Written?) { self.find = find }

    convenience init(_ type: TypeReference, in frame: Frame) { self.init { (type, frame) } }

    /// Where the functions that the labels fit agree on it.
    convenience init(argument position: Int, of arguments: [Argument], to callee: @escaping () -> [Method]) {
        self.init {
            let types = callee().compactMap { method -> Written? in
                let function = method.declaration
                return function.parameters.positions(for: arguments).flatMap { function.parameters[$0[position]].type }
                    .map {
                        (function.constraints(on: $0.name) == nil ? $0 : TypeReference(name: ""), Frame(of: method))
                    }
            }
            let isAgreed = types.allSatisfy {
                !$0.reference.name.isEmpty && $0.reference.name == types[0].reference.name
            }
            return isAgreed ? types.first : nil
        }
    }
}

extension Expression {
    /// Whether its value can depend on the type that is expected of it.
    var needsExpectation: Bool {
        switch self {
        case .call(.member(nil, _), _, _): false
        case .call, .choice, .match, .operation(.divide, _), .operation(.orElse, _): true
        case .member(let base?, _): base.beginsWithDot
        case .marked(_, let inner): inner.needsExpectation
        default: false
        }
    }

    /// As `.name`, and any chain that goes on from that.
    var beginsWithDot: Bool {
        switch self {
        case .member(let base, _): base?.beginsWithDot ?? true
        case .call(let inner, _, _), .marked(_, let inner): inner.beginsWithDot
        default: false
        }
    }
}

extension Machine {
    func expectedResult(for expression: Expression) -> Expectation? {
        guard expression.needsExpectation, let running = calls.stack.last else { return nil }
        return running.function.result.map { Expectation($0, in: running.scope.frame) }
    }
}
