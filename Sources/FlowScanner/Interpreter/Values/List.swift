/// An array, a set or a dictionary as a value. It never changes.
final class List: Identified {
    /// Past this many elements of no known place, the rest count as unknown.
    private static let mostOthers: Int = 128

    let items: Items<Value>
    /// Its elements have been given the type that the code declares for them.
    let isTyped: Bool
    /// All that its elements may be, and what is in those that are collections.
    private(set) lazy var contents: Value = items.all.flatMap { (items.kind == .dictionary ? $0.part(1) : $0).elements }
    private(set) lazy var likeness: Likeness = Likeness(items.all.map(\.likeness), items.others.count)

    init(_ items: Items<Value>, isTyped: Bool = false) {
        var items = items
        if items.others.count > 1 { items.others = Self.distinct(items.others) }
        if items.others.count > Self.mostOthers { items.others = items.others.prefix(Self.mostOthers) + [[.unknown]] }
        (self.items, self.isTyped) = (items, isTyped)
    }

    var isEmpty: Bool { items.elements.isEmpty && items.others.isEmpty }

    /// One that stands for both.
    func joined(with other: List) -> List {
        guard other !== self, !(isEmpty && other.isEmpty) else { return self }
        let (own, theirs) = (items, other.items)
        var both = Items<Value>(
            kind: own.kind == .array ? theirs.kind : own.kind, start: own.start == theirs.start ? own.start : nil)
        if both.kind != .array {
            let kept = Set(theirs.elements.map(Self.identity))
            let shared = Set(own.elements.map(Self.identity)).intersection(kept)
            both.elements = own.elements.filter { shared.contains(Self.identity($0)) }
            both.others = (own.elements + theirs.elements).filter { !shared.contains(Self.identity($0)) }
        } else if own.elements.count == theirs.elements.count {
            both.elements = zip(own.elements, theirs.elements).map { $0.union($1) }
        } else {
            both.elements = zip(own.elements, theirs.elements).prefix { $0 == $1 }.map(\.0)
            // The longer one knows the order of more.
            let rests = [own, theirs].map { $0.elements.dropFirst(both.elements.count) }.sorted { $0.count > $1.count }
            both.others = Array(rests.joined())
        }
        both.others += own.others + theirs.others
        return List(both, isTyped: isTyped && other.isTyped)
    }

    /// Equal only for the very same value.
    private static func identity(_ value: Value) -> Likeness {
        value.count == 1 ? identity(value[0]) : Likeness(value.map(identity))
    }

    private static func identity(_ atom: Atom) -> Likeness {
        switch atom {
        case .object(let object): Likeness(identityOf: object)
        case .function(let callable): Likeness(identityOf: callable)
        case .tagged(let tagged) where !tagged.payload.isEmpty: Likeness(identityOf: tagged)
        case .list(let list): Likeness(identityOf: list)
        default: atom.likeness
        }
    }

    /// Without repeats. Among many, one stands for those that are like it.
    private static func distinct(_ values: [Value]) -> [Value] {
        guard values.count > 4 else {
            return values.indices.filter { !values[$0].isEmpty && !values[..<$0].contains(values[$0]) }.map {
                values[$0]
            }
        }
        // Beside an unknown element, one more number says nothing.
        let values =
            values.contains([.unknown]) ? values.filter { !$0.allSatisfy { $0.isMeasure && $0.list == nil } } : values
        var seen: QuickSet<Likeness> = []
        return values.enumerated().filter { position, value in
            let own = position < Value.mostAlike ? identity(value) : value.likeness
            let isNew = !seen.contains(own)
            seen.insert(own)
            if values.count > Value.mostAlike { seen.insert(value.likeness) }
            return isNew && !value.isEmpty
        }.map(\.element)
    }
}
