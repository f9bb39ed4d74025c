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
        indirect case builtIn(SourcePosition, around: Source?)
    }

    let target: Target
    let birth: Context
    /// The app's closure that a framework's code runs, which tells apart several on one line.
    private let inner: Callable?
    var hasRun: Bool = false

    init(_ target: Target, birth: Context, around inner: Callable? = nil) {
        self.inner = inner
        self.target = target
        self.birth = birth
    }

    /// The same code and captures, not yet run.
    func copy() -> Callable {
        Callable(target, birth: birth, around: inner)
    }

    var source: Source {
        switch target {
        case .closure(let function, _): .closure(ObjectIdentifier(function))
        case .method(_, let name): .method(name)
        case .builtIn: .builtIn(birth.position, around: inner?.source)
        }
    }

    /// What `self` is in it.
    var receiver: Instance? {
        switch target {
        case .closure(_, let scope): scope.frame.receiver?.object
        case .method(let receiver, _): receiver.object
        case .builtIn: birth.trace?.receiver
        }
    }

    var parameterCount: Int? { if case .closure(let function, _) = target { function.parameters.count } else { nil } }

    /// Of what its function or its struct was given, which tells closures of one source apart.
    private(set) lazy var likeness: Likeness = {
        guard case .closure(let function, let scope) = target else { return .none }
        let names = (function.captures.map(\.name) + function.freeNames).filter { $0 != "self" }
        let own = scope.frame.receiver?.object.flatMap { $0.type.declaration?.kind == .struct ? $0.arguments : nil }
        return Likeness([own?.likeness ?? .none] + names.compactMap { scope[$0]?.likeness })
    }()
}
