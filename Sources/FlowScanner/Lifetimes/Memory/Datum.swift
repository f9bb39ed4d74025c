/// One value at one moment of a rehearsal.
enum Datum {
    /// Plain data that the source does not settle.
    case unknown
    case nothing
    case flag(Bool)
    case number(Int)
    case text(String)
    /// Any other data, such as a decimal or a URL.
    case data(Plain)
    case thing(Thing)
    indirect case list(Items<Datum>)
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

    init(_ thing: Thing?) { self = thing.map(Datum.thing) ?? .nothing }
    init(_ flag: Bool?) { self = flag.map(Datum.flag) ?? .unknown }
    init(_ things: [Thing]) { self = .list(Items(elements: things.map(Datum.thing))) }

    var thing: Thing? { if case .thing(let thing) = self { thing } else { nil } }
    var items: Items<Datum>? { if case .list(let items) = self { items } else { nil } }
    var tag: Tag? { if case .tag(let tag) = self { tag } else { nil } }
    var flag: Bool? { if case .flag(let flag) = self { flag } else { nil } }
    var number: Int? { if case .number(let number) = self { number } else { nil } }
    var text: String? { if case .text(let text) = self { text } else { nil } }
    var selector: String? { if case .selector(let name) = self { name } else { nil } }
    var isNothing: Bool { if case .nothing = self { true } else { false } }
    var isUnknown: Bool { if case .unknown = self { true } else { false } }
    var function: Thing? { thing.flatMap { $0.isFunction ? $0 : nil } }

    /// As an interpolation gives it.
    var described: Plain? { if case .type(let type) = self { .text(type.simpleName) } else { plain?.described } }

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
        if let items { found.reserveCapacity(items.elements.count) }
        forEachThing { found.append($0) }
        return found
    }

    var hasUntypedTag: Bool {
        if let tag { return tag.type == nil }
        return items.map { items in
            items.elements.contains { (items.kind == .dictionary ? $0.part(1) : $0).hasUntypedTag }
        } ?? false
    }

    func forEachThing(_ visit: (Thing) -> Void) {
        switch self {
        case .thing(let thing): visit(thing)
        case .list(let items): for value in items.all { value.forEachThing(visit) }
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
        case (.type(let left), .type(let right)): return left === right
        case (.tag(let left), .tag(let right)):
            guard left.name == right.name else { return false }
            let parts = zip(left.payload, right.payload).map { $0.value.equals($1.value) }
            return parts.contains(false) ? false : parts.contains(nil) ? nil : true
        case (.thing(let left), .thing(let right)):
            return left === right ? true : left.isMadeObject || right.isMadeObject ? false : nil
        default: return plain.flatMap { other.plain.map($0.equals) }?.flag
        }
    }
}

extension Datum: Operand {
    init(_ plain: Plain) {
        switch plain {
        case .nothing: self = .nothing
        case .boolean(let flag): self = .flag(flag)
        case .number(let number): self = .number(number)
        case .text(let text): self = .text(text)
        case .list(let elements): self = .list(Items(elements: elements.map(Datum.init)))
        default: self = .data(plain)
        }
    }

    init(_ items: Items<Datum>) { self = .list(items) }
    init(tuple: [(label: String?, value: Datum)]) {
        self = .tuple(tuple.map { Passed(label: $0.label, value: $0.value) })
    }

    var plain: Plain? {
        switch self {
        case .nothing: .nothing
        case .flag(let flag): .boolean(flag)
        case .number(let number): .number(number)
        case .text(let text): .text(text)
        case .data(let plain): plain
        default: nil
        }
    }

    var isCallable: Bool { if case .keyPath = self { true } else { function != nil } }
    var presence: Truth { Truth(isPresent) }
    var unwrapped: Datum { self }

    func part(_ position: Int) -> Datum {
        if case .tuple(let parts) = self, position < parts.count { parts[position].value } else { .unknown }
    }
}

extension Items<Datum> {
    /// An open one may have others, put there before the rehearsal began.
    init(_ elements: [Datum] = [], kind: CollectionKind = .array, isOpen: Bool) {
        self.init(kind: kind, elements: elements, others: isOpen ? [.unknown] : [])
    }
}

/// An argument, or a part of a tuple or of an enum case.
struct Passed: Supplied {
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
