import FlowGraph

/// An object that the simulated code works with.
@dynamicMemberLookup
final class Instance: Identified {
    enum Provenance {
        /// The code called its initializer.
        case created
        /// It came from outside, and only its declared type is known.
        case assumed
        /// It is what an unknown member of another object gave.
        case part(of: Instance, name: String)
    }

    /// The same for objects that differ only in when they were made.
    struct Origin: Hashable {
        let type: NamedType
        let position: SourcePosition
        var typeArguments: [NamedType] = []
    }

    struct Wholes: Sequence, IteratorProtocol {
        var upcoming: Instance?

        mutating func next() -> Instance? {
            defer { upcoming = upcoming?.whole }
            return upcoming
        }
    }

    let type: NamedType
    /// The circumstances in which it came to be.
    let birth: Context
    var typeArguments: [NamedType] = []
    var arguments: [Actual] = []
    /// What was handed to it, where its own code is not known.
    var contents: Value = []
    /// What calling it gives, where it is a closure from outside.
    var result: (type: TypeReference, frame: Frame)?
    /// The machine only carries it.
    var hostPart: AnyObject?
    /// Where it was made, as long as all that has happened to it since has been seen.
    var region: Region?
    /// The machine's clock as it was made, and when unseen code last had it.
    var birthTime: Int = 0
    var lastUnseen: Int = 0
    /// The first property that it was stored in.
    var keptAs: String?
    private(set) var slots: [Slot] = []
    let provenance: Provenance
    /// For what the host notes of every object, so that most need no `hostPart`.
    var hostMarks: UInt16 = 0
    /// Initializers run only once something looks inside, which saves parsing most services.
    var isInitialized: Bool = false
    /// Code from outside made it, with arguments that cannot be seen.
    var hasUnknownArguments: Bool = false
    /// A struct whose making was seen, and which a host does not need to keep as one thing.
    var isStruct: Bool = false
    /// It stands for whatever its property holds at any time, and so is changed in place.
    var isSummary: Bool = false
    /// Its initializer is running, or it is a new copy that a write has yet to finish.
    var isBeingMade: Bool = false
    /// Whether its initializer gave an object, once that has run.
    var presence: Truth = .maybe
    private(set) lazy var likeness: Likeness =
        isCreated && !(type.isExternal && arguments.isEmpty)
        ? Likeness([Likeness(of: origin, 0), arguments.likeness]) : Likeness(identityOf: type)

    init(type: NamedType, provenance: Provenance, birth: Context) {
        (self.type, self.provenance, self.birth) = (type, provenance, birth)
    }

    /// A host adds look-ups of its own part to this one.
    subscript(dynamicMember path: KeyPath<Void, Never>) -> Void { () }

    var position: SourcePosition { birth.position }
    var origin: Origin { Origin(type: type, position: position, typeArguments: typeArguments) }
    /// It never changes, since a write goes to a copy.
    var isValue: Bool { isStruct && !isSummary }
    var isCreated: Bool { if case .created = provenance { true } else { false } }
    var whole: Instance? { if case .part(let whole, _) = provenance { whole } else { nil } }
    var partName: String? { if case .part(_, let name) = provenance { name } else { nil } }

    /// Itself, then each object that it is a part of.
    var wholes: Wholes { Wholes(upcoming: self) }

    /// Everything that it refers to.
    var held: Value {
        var held: Value = []
        held.reserveCapacity(slots.count + arguments.count + contents.count)
        for slot in slots { held += slot.value.elements }
        for argument in arguments { held += argument.value.elements }
        held += contents
        return held
    }

    func holds(_ other: Instance) -> Bool {
        slots.contains { $0.value.holds(other) } || arguments.contains { $0.value.holds(other) }
            || contents.holds(other)
    }

    func existingSlot(_ name: String) -> Slot? {
        let hash = name.quickHash
        return slots.first { $0.nameHash == hash && $0.name == name }
    }

    func slot(_ name: String) -> Slot {
        if let known = existingSlot(name) { return known }
        let slot = Slot(name: name, owner: self)
        slots.append(slot)
        return slot
    }

    /// Where only its own properties refer to it, hands those to `bystander`, so that both are freed.
    static func dissolve(_ instance: inout Instance, into bystander: Instance) -> Bool {
        guard instance.slots.indices.allSatisfy({ isKnownUniquelyReferenced(&instance.slots[$0]) }) else {
            return false
        }
        for slot in instance.slots { slot.owner = bystander }
        if isKnownUniquelyReferenced(&instance) { return true }
        for slot in instance.slots { slot.owner = instance }
        return false
    }

    /// Breaks the cycles that the simulated objects form.
    func clear() {
        for slot in slots { slot.clear() }
        (slots, arguments, contents, result, hostPart) = ([], [], [], nil, nil)
    }
}
