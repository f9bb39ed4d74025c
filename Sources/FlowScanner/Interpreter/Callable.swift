import FlowGraph

/// A closure, or a method that is used as one.
final class Callable: Identified {
    enum Target {
        case closure(Function, Scope)
        case method(of: Atom, name: String)
        /// Code that a framework would run.
        case builtIn(([Actual]) -> Value)
    }

    /// The same for all closures that come from one piece of source.
    enum Source: Hashable {
        case closure(ObjectIdentifier)
        case method(String)
        case builtIn(SourcePosition)
    }

    /// There can be hundreds, so they are hashed once.
    struct Routes: Hashable, ExpressibleByArrayLiteral {
        private let digest: Int
        private let names: [String]

        init(_ names: [String]) { (digest, self.names) = (names.hashValue, names) }

        init(arrayLiteral names: String...) { self.init(names) }

        func hash(into hasher: inout Hasher) { hasher.combine(digest) }
    }

    let target: Target
    let birth: Context
    var hasRun: Bool = false

    init(_ target: Target, birth: Context) {
        self.target = target
        self.birth = birth
    }

    /// The same code and captures, not yet run.
    func copy() -> Callable {
        let copy = Callable(target, birth: birth)
        copy.capturedRoutes = capturedRoutes
        return copy
    }

    var source: Source {
        switch target {
        case .closure(let function, _): .closure(ObjectIdentifier(function))
        case .method(_, let name): .method(name)
        case .builtIn: .builtIn(birth.position)
        }
    }

    var parameterCount: Int? { if case .closure(let function, _) = target { function.parameters.count } else { nil } }

    /// The routes that its function or its struct was given, which tell closures of one source apart.
    private(set) lazy var capturedRoutes: Routes = {
        guard case .closure(_, let scope) = target else { return [] }
        let own =
            scope.frame.receiver?.object.flatMap { $0.type.declaration?.kind == .struct ? $0.arguments.values : nil }
            ?? []
        return Routes(
            (own + sequence(first: scope, next: \.parent).flatMap { $0.variables.flatMap(\.value) }).routeNames)
    }()
}
