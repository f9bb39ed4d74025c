import FlowGraph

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
    case keyPath(root: String?, member: String)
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

/// Objects that are equal only to themselves.
protocol Identified: AnyObject, Hashable {}

extension Identified {
    static func == (left: Self, right: Self) -> Bool { left === right }

    func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// An enum case, a tuple, or a `.member` whose type is not yet known.
final class Tagged: Identified {
    /// Empty for a tuple.
    let name: String
    let type: NamedType?
    let payload: [Actual]
    /// The URL that was parsed into this case.
    let link: LinkPattern?
    /// Where it is written, for one with a payload.
    let position: SourcePosition?

    init(
        name: String, type: NamedType? = nil, payload: [Actual] = [], link: LinkPattern? = nil,
        position: SourcePosition? = nil
    ) {
        self.position = position
        self.name = name
        self.type = type
        self.payload = payload
        self.link = link
    }
}

/// An argument with its value.
struct Actual {
    var label: String?
    var value: Value
    var isTrailing: Bool = false
    /// Lets SwiftUI work the argument out again when state changes.
    var written: (expression: Expression, scope: Scope)?
}

extension [Actual] {
    subscript(label: String) -> Value? { first { $0.label == label }?.value }

    var values: Value { flatMap(\.value) }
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

/// Whether a condition holds.
enum Truth: Int, Comparable {
    case no, maybe, yes

    var negated: Truth { self == .maybe ? .maybe : self == .yes ? .no : .yes }

    var value: Value { self == .maybe ? [.unknown] : [.boolean(self == .yes)] }

    /// Certain only where every possibility agrees.
    init(all truths: [Truth]) {
        self = truths.first.flatMap { first in truths.allSatisfy { $0 == first } ? first : nil } ?? .maybe
    }

    init(_ value: Value) {
        self.init(all: value.map { $0 == .boolean(true) ? .yes : $0 == .boolean(false) ? .no : .maybe })
    }

    static func < (left: Truth, right: Truth) -> Bool { left.rawValue < right.rawValue }
}
