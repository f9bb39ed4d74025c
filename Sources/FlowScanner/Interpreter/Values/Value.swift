/// Everything that an expression may be. These are alternatives: a collection is one of them.
typealias Value = [Atom]

/// What a value is or holds. These look into collections.
extension [Atom] {
    /// With each collection replaced by what it holds; a dictionary by its values.
    var elements: Value { holdsList ? flatMap { $0.list?.contents ?? [$0] } : self }

    var objects: [Instance] { elements.compactMap(\.object) }
    var functions: [Callable] { elements.compactMap { if case .function(let callable) = $0 { callable } else { nil } } }
    var tags: [Tagged] { elements.compactMap(\.tagged) }
    var texts: [String] { elements.compactMap { if case .text(let text) = $0 { text } else { nil } } }
    var types: [NamedType] { elements.compactMap { if case .type(let type) = $0 { type } else { nil } } }
    var bindings: [Slot] { compactMap { if case .binding(let slot) = $0 { slot } else { nil } } }

    /// Objects, also those in the payloads of cases and tuples.
    var carriedObjects: [Instance] { objects + tags.flatMap { $0.payload.values.objects } }

    func holds(_ object: Instance) -> Bool { holds { $0.object === object } }

    func holds(where test: (Atom) -> Bool) -> Bool {
        contains { atom in atom.list?.contents.contains(where: test) ?? test(atom) }
    }
}

extension [Atom] {
    /// Past this many possibilities, one that is like an earlier one counts as unknown, which keeps every branch open.
    static let mostAlike: Int = 16
    /// Past this many, so does any further object of a type that is among them.
    private static let most: Int = 192
    private static let mostTexts: Int = 64

    var holdsList: Bool { contains { if case .list = $0 { true } else { false } } }

    /// Without `nil` and the unknown.
    var known: Value { allSatisfy(\.isKnown) ? self : filter(\.isKnown) }

    var lack: Lack? { firstResult { if case .lacking(let lack) = $0 { lack } else { nil } } }

    /// What comes of an operation that cannot be worked out on it.
    var spoiled: Value { [lack.map(Atom.lacking) ?? .unknown] }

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
        switch atom {
        case .list(let list):
            // An empty list stays apart, since most properties begin as one and are then filled once.
            guard let position = firstIndex(where: { $0.list?.isEmpty == list.isEmpty }), let held = self[position].list
            else { return append(atom) }
            self[position] = .list(held.joined(with: list))
        case .lacking: if let position = firstIndex(of: atom) { self[position] = atom } else { append(atom) }
        // A router's path comes to hold every route, and most are new to it.
        case .tagged(let new) where count > Self.mostAlike && !contains { $0.tagged?.name.isSpelled(new.name) == true }:
            append(atom)
        case _ where contains(atom): break
        case .tagged(let new) where new.payload.isEmpty && contains { $0.tagged?.isSame(as: new) == true }: break
        case .object(let new) where count > Self.most && contains { $0.object?.type === new.type }:
            if !contains(.unknown) { append(.unknown) }
        case _ where count < Self.mostAlike || !holdsOne(like: atom): append(atom)
        default: if !contains(.unknown) { append(.unknown) }
        }
    }

    /// Made by the same code from the same things. Of data, any other counts once there is much of it.
    func holdsOne(like atom: Atom) -> Bool {
        contains { held in
            switch (held, atom) {
            case (.text, .text): count >= Self.mostTexts
            case (.number, .number), (.data, .data): count >= Self.mostAlike
            case (.object(let one), .object(let other)): one.type === other.type && one.likeness == other.likeness
            case (.tagged(let one), .tagged(let other)):
                one.position == other.position && one.likeness == other.likeness
            case (.function(let one), .function(let other)):
                one.source == other.source && one.likeness == other.likeness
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

extension [Atom]: Operand {
    static var unknown: Value { [.unknown] }
    static var nothing: Value { [.nothing] }

    init(_ plain: Plain) { self = [Atom(plain)] }
    init(_ items: Items<Value>) { self = [.list(List(items))] }

    init(tuple: [(label: String?, value: Value)]) {
        self = [.tagged(Tagged(name: "", payload: tuple.map { Actual(label: $0.label, value: $0.value) }))]
    }

    var plain: Plain? {
        guard count == 1 else { return nil }
        guard let items = self[0].list?.items else {
            return self[0].plain
                ?? self[0].tagged.flatMap { $0.type?.keyword == .enum ? nil : Plain.characters(named: $0.name) }
        }
        let elements = items.elements.compactMap(\.plain)
        return items.isExact && elements.count == items.elements.count ? .list(elements) : nil
    }

    /// Of several collections, what is true of all. An unknown one beside them may hold anything, except that its
    /// objects are taken to behave as the known ones do.
    var items: Items<Value>? {
        let lists = compactMap(\.list)
        guard let first = lists.first else { return nil }
        let whole = lists.dropFirst().reduce(first) { $0.joined(with: $1) }
        let rest = filter { $0.list == nil && $0 != .nothing }
        guard !rest.isEmpty else { return whole.items }
        var items = whole.items.loosened
        items.others += whole.contents.contains { $0.object != nil } ? rest.known.map { [$0] } : [rest]
        return items
    }

    var isCallable: Bool {
        contains { if case .keyPath = $0 { true } else { $0.isFunction } }
    }

    var presence: Truth { Truth(all: lazy.map(\.presence)) }

    var unwrapped: Value { contains(.nothing) ? filter { $0 != .nothing } : self }

    func part(_ position: Int) -> Value {
        gathering { atom in
            guard let tuple = atom.tagged, tuple.name.isEmpty, position < tuple.payload.count else {
                return position == 1 ? [atom] : spoiled
            }
            return tuple.payload[position].value
        }
    }
}
