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

    let target: Target
    let birth: Context
    var hasRun: Bool = false

    init(_ target: Target, birth: Context) {
        self.target = target
        self.birth = birth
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
    var capturedRoutes: [String] {
        guard case .closure(_, let scope) = target else { return [] }
        let own =
            scope.frame.receiver?.object.flatMap { $0.type.declaration?.kind == .struct ? $0.arguments.values : nil }
            ?? []
        return (own + sequence(first: scope, next: \.parent).flatMap { $0.variables.flatMap(\.value) }).routeNames
    }
}
