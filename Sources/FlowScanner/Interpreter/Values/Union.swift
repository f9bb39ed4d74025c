/// A value that many others are added to. A router's `switch` can give hundreds of views, so once it is large, an
/// object is compared only with those of its type.
struct Union {
    static let large: Int = 32
    private static let mostOfAType: Int = 128

    private(set) var value: Value
    private var byType: QuickTable<ObjectIdentifier, Value> = QuickTable()
    private var sorted: Int = 0

    init(_ value: Value = []) { self.value = value }

    mutating func add(_ other: Value) {
        guard value.count + other.count > Self.large else { return value.formUnion(other) }
        for atom in other {
            guard value.count > Self.large, let object = atom.object else {
                value.add(atom)
                continue
            }
            for held in value[sorted...] {
                if let type = held.object?.type { byType[ObjectIdentifier(type), default: []].append(held) }
            }
            sorted = value.count
            let rivals = byType[ObjectIdentifier(object.type)] ?? []
            guard !rivals.contains(atom) else { continue }
            if rivals.count >= Self.mostOfAType || rivals.holdsOne(like: atom) {
                value.add(.unknown)
            } else {
                value.append(atom)
            }
        }
    }
}
