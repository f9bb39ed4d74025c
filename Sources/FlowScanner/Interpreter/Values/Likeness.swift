import FlowGraph

/// A digest that is the same for values which the same code made from the same things, and which so behave alike.
struct Likeness: Hashable, QuickKey {
    static let none: Likeness = Likeness([])

    private(set) var quickHash: UInt

    init(_ parts: [Likeness], _ salt: Int = 0) {
        quickHash = UInt(bitPattern: salt)
        for part in parts { mix(part.quickHash) }
        mix(UInt(parts.count))
    }

    init(identityOf object: AnyObject) { self.init([], Int(bitPattern: ObjectIdentifier(object))) }

    init(of data: some Hashable, _ salt: Int) { self.init([], data.hashValue &+ salt) }

    private mutating func mix(_ word: UInt) {
        quickHash =
            (quickHash ^ word ^ quickHash >> 29) &* UInt(truncatingIfNeeded: 0x9E37_79B9_7F4A_7C15 as UInt64) &+ 1
    }
}

extension Atom {
    var likeness: Likeness {
        switch self {
        case .unknown, .lacking: .none
        case .nothing: Likeness([], 1)
        case .boolean(let flag): Likeness([], flag ? 2 : 3)
        case .number(let number): Likeness([.none], number)
        case .text(let text): Likeness(of: text, 0)
        case .data(let plain): Likeness(of: plain, 0)
        case .list(let list): list.likeness
        case .object(let instance): instance.likeness
        case .type(let type): Likeness(identityOf: type)
        case .function(let callable): Likeness(of: callable.source, 0)
        case .tagged(let tagged): tagged.likeness
        case .keyPath(_, let member): Likeness(of: member, 1)
        case .selector(let name): Likeness(of: name, 2)
        case .binding(let slot): Likeness(of: slot.name, 3)
        }
    }
}

extension [Atom] {
    var likeness: Likeness { count == 1 ? self[0].likeness : Likeness(map(\.likeness)) }
}

extension [Actual] {
    var likeness: Likeness { Likeness(map(\.value.likeness)) }
}
