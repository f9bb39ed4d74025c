/// Everything that an expression may be. A collection or an optional stands for what it holds.
typealias Value = [Atom]

/// One thing that an expression may be.
enum Atom {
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

    var isFunction: Bool { if case .function = self { true } else { false } }
    var isTagged: Bool { if case .tagged = self { true } else { false } }
    var object: Instance? { if case .object(let instance) = self { instance } else { nil } }

    /// Whether it is an enum case, or a struct that was made with one.
    var carriesRoute: Bool {
        guard let object else { return isTagged }
        return object.isCreated && object.arguments.containsAtom(where: \.isTagged) && object.type.boxesRoutes
    }
}

extension Atom: Equatable {
    /// The synthesized one copies both payloads before it looks at the cases.
    @inline(__always)
    static func == (left: Atom, right: Atom) -> Bool {
        switch left {
        case .unknown: if case .unknown = right { true } else { false }
        case .nothing: if case .nothing = right { true } else { false }
        case .boolean(let one): if case .boolean(let other) = right { one == other } else { false }
        case .text(let one): if case .text(let other) = right { one == other } else { false }
        case .object(let one): if case .object(let other) = right { one === other } else { false }
        case .type(let one): if case .type(let other) = right { one === other } else { false }
        case .function(let one): if case .function(let other) = right { one === other } else { false }
        case .tagged(let one): if case .tagged(let other) = right { one === other } else { false }
        case .keyPath(let root, let member): if case .keyPath(root, member) = right { true } else { false }
        case .selector(let one): if case .selector(let other) = right { one == other } else { false }
        case .binding(let one): if case .binding(let other) = right { one === other } else { false }
        }
    }
}

extension [Atom] {
    /// Past this many possibilities, one that is like an earlier one counts as unknown, which keeps every branch open.
    private static let mostAlike: Int = 16
    private static let mostTexts: Int = 64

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

    var carriesRoutes: Bool { contains(where: \.carriesRoute) }

    /// The names of the enum cases in it, in their payloads, and in the arguments that its structs were made with.
    func caseNames(depth: Int = 3) -> [String] {
        guard depth > 0, !isEmpty else { return [] }
        var (names, inner): ([String], Value) = ([], [])
        for case .tagged(let tagged) in self {
            names.append(tagged.name)
            if depth > 1 { for part in tagged.payload { inner += part.value } }
        }
        for case .object(let object) in self
        where depth > 1 && !object.arguments.isEmpty && object.type.boxesRoutes {
            for argument in object.arguments { inner += argument.value }
        }
        return inner.isEmpty ? names : names + inner.caseNames(depth: depth - 1)
    }

    /// The enum cases in it, and the types of the app's views, such as a link's destination.
    var routeNames: [String] {
        tags.filter { $0.type?.keyword == .enum }.map(\.name)
            + objects.filter { $0.isCreated && $0.type.declaration?.inherited.contains { $0.name == "View" } == true }
            .map(\.type.name)
    }

    mutating func formUnion(_ other: Value) {
        guard !isEmpty || other.count > 1 else {
            self = other
            return
        }
        guard other.count > Union.large else {
            for atom in other { add(atom) }
            return
        }
        var union = Union(self)
        union.add(other)
        self = union.value
    }

    mutating func add(_ atom: Atom) {
        guard !contains(atom) else { return }
        if count < Self.mostAlike || !holdsOne(like: atom) {
            append(atom)
        } else if !contains(.unknown) {
            append(.unknown)
        }
    }

    /// Of the same type, made by the same code, and with the same cases in it.
    func holdsOne(like atom: Atom) -> Bool {
        contains { held in
            switch (held, atom) {
            case (.text, .text): count >= Self.mostTexts
            case (.object(let one), .object(let other)):
                one.type === other.type && (!other.isCreated || one.position == other.position)
                    && one.caseNames == other.caseNames
            case (.tagged(let one), .tagged(let other)):
                one.name == other.name && one.position == other.position && one.caseNames == other.caseNames
            case (.function(let one), .function(let other)): one.source == other.source
            default: false
            }
        }
    }

    func union(_ other: Value) -> Value {
        guard !other.allSatisfy(contains) else { return self }
        var result: Value = []
        result.reserveCapacity(count + other.count)
        result += self
        result.formUnion(other)
        return result
    }

    /// The union of what `transform` gives for each atom.
    func gathering(_ transform: (Atom) -> Value) -> Value {
        count == 1 ? transform(self[0]) : reduce(into: Union()) { $0.add(transform($1)) }.value
    }
}
