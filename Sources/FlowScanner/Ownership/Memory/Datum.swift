/// One value at one moment of a rehearsal.
enum Datum {
    /// Plain data that the source does not settle.
    case unknown
    case nothing
    case flag(Bool)
    case number(Int)
    case text(String)
    case thing(Thing)
    indirect case list(Items)
    indirect case tag(Tag)
    case tuple([Passed])
    case type(NamedType)
    case selector(String)
    case keyPath(String)

    /// An enum case, or a `.name` whose type is not known yet.
    struct Tag {
        let name: String
        var payload: [Passed] = []
        var type: NamedType?
    }

    /// The contents of an array, a set or a dictionary.
    struct Items {
        var values: [Datum] = []
        /// One for each value, in a dictionary.
        var keys: [Datum]?
        /// There may be others, put there before the rehearsal began.
        var isOpen: Bool = false
    }

    init(_ thing: Thing?) { self = thing.map(Datum.thing) ?? .nothing }
    init(_ flag: Bool?) { self = flag.map(Datum.flag) ?? .unknown }
    init(_ things: [Thing]) { self = .list(Items(values: things.map(Datum.thing))) }

    var thing: Thing? { if case .thing(let thing) = self { thing } else { nil } }
    var items: Items? { if case .list(let items) = self { items } else { nil } }
    var tag: Tag? { if case .tag(let tag) = self { tag } else { nil } }
    var flag: Bool? { if case .flag(let flag) = self { flag } else { nil } }
    var number: Int? { if case .number(let number) = self { number } else { nil } }
    var text: String? { if case .text(let text) = self { text } else { nil } }
    var selector: String? { if case .selector(let name) = self { name } else { nil } }
    var isNothing: Bool { if case .nothing = self { true } else { false } }
    var isUnknown: Bool { if case .unknown = self { true } else { false } }
    var function: Thing? { thing.flatMap { $0.isFunction ? $0 : nil } }

    /// `nil` where it may be either.
    var isPresent: Bool? {
        switch self {
        case .nothing: false
        case .unknown: nil
        case .thing(let thing): thing.marks.contains(.mayBeAbsent) ? nil : true
        case .tag(let tag): tag.name != "none" || tag.type != nil
        default: true
        }
    }

    /// The things in it, however it wraps them.
    var things: [Thing] {
        if let thing { return [thing] }
        var found: [Thing] = []
        if let items { found.reserveCapacity(items.values.count) }
        forEachThing { found.append($0) }
        return found
    }

    var hasUntypedTag: Bool {
        tag.map { $0.type == nil } ?? items?.values.contains(where: \.hasUntypedTag) ?? false
    }

    func forEachThing(_ visit: (Thing) -> Void) {
        switch self {
        case .thing(let thing): visit(thing)
        case .list(let items):
            for value in items.values { value.forEachThing(visit) }
            for key in items.keys ?? [] { key.forEachThing(visit) }
        case .tag(let tag): for part in tag.payload { part.value.forEachThing(visit) }
        case .tuple(let parts): for part in parts { part.value.forEachThing(visit) }
        default: break
        }
    }

    /// `nil` where the rehearsal cannot tell.
    func equals(_ other: Datum) -> Bool? {
        switch (self, other) {
        case (.nothing, _): return other.isPresent.map { !$0 }
        case (_, .nothing): return isPresent.map { !$0 }
        case (.flag(let left), .flag(let right)): return left == right
        case (.number(let left), .number(let right)): return left == right
        case (.text(let left), .text(let right)): return left == right
        case (.type(let left), .type(let right)): return left === right
        case (.tag(let left), .tag(let right)):
            guard left.name == right.name else { return false }
            let parts = zip(left.payload, right.payload).map { $0.value.equals($1.value) }
            return parts.contains(false) ? false : parts.contains(nil) ? nil : true
        case (.thing(let left), .thing(let right)):
            return left === right ? true : left.isMadeObject || right.isMadeObject ? false : nil
        default: return nil
        }
    }
}

/// An argument, or a part of a tuple or of an enum case.
struct Passed: Labelled {
    var label: String?
    var value: Datum
    var isTrailing: Bool = false
    /// Where an `inout` argument goes back to.
    var written: Expression?
}

extension [Passed] {
    subscript(label: String) -> Datum? { first { $0.label == label }?.value }

    var functions: [Thing] { compactMap(\.value.function) }
    var things: [Thing] {
        var found: [Thing] = []
        for position in indices { self[position].value.forEachThing { found.append($0) } }
        return found
    }
    var firstValue: Datum { first?.value ?? .unknown }

    func containsThing(where test: (Thing) -> Bool) -> Bool {
        var found = false
        for position in indices where !found { self[position].value.forEachThing { found = found || test($0) } }
        return found
    }
}
