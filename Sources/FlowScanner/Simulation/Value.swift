/// Everything that an expression may be. A collection or an optional stands for what it holds.
typealias Value = [Atom]

/// One thing that an expression may be.
enum Atom: Equatable {
    case unknown
    case nothing
    case boolean(Bool)
    case text(String)
    case object(Instance)
    case type(NamedType)
    case function(Callable)
    case tagged(Tagged)
    indirect case keyPath(root: String?, member: String)
    case selector(String)
    /// `$name`: the property itself, not its value.
    case binding(Slot)

    var isKnown: Bool {
        switch self {
        case .unknown, .nothing: false
        default: true
        }
    }

    var object: Instance? { if case .object(let instance) = self { instance } else { nil } }
}

extension [Atom] {
    /// Past this many possibilities an expression says nothing useful.
    private static let limit: Int = 64

    var objects: [Instance] { compactMap(\.object) }
    var functions: [Callable] { compactMap { if case .function(let callable) = $0 { callable } else { nil } } }
    var tags: [Tagged] { compactMap { if case .tagged(let tagged) = $0 { tagged } else { nil } } }
    var texts: [String] { compactMap { if case .text(let text) = $0 { text } else { nil } } }
    var types: [NamedType] { compactMap { if case .type(let type) = $0 { type } else { nil } } }
    var bindings: [Slot] { compactMap { if case .binding(let slot) = $0 { slot } else { nil } } }

    /// Without `nil` and the unknown.
    var known: Value { allSatisfy(\.isKnown) ? self : filter(\.isKnown) }

    /// Objects, also those in the payloads of cases and tuples.
    var carriedObjects: [Instance] { objects + tags.flatMap { $0.payload.values.objects } }

    mutating func formUnion(_ other: Value) {
        guard !isEmpty || other.count > 1 else {
            self = other
            return
        }
        for atom in other where count < Self.limit && !contains(atom) { append(atom) }
    }

    func union(_ other: Value) -> Value {
        var result: Value = self
        result.formUnion(other)
        return result
    }

    /// The union of what `transform` gives for each atom.
    func gathering(_ transform: (Atom) -> Value) -> Value {
        count == 1 ? transform(self[0]) : reduce(into: []) { $0.formUnion(transform($1)) }
    }
}
