import FlowGraph

/// An object that the simulated code works with.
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
    }

    struct Wholes: Sequence, IteratorProtocol {
        var upcoming: Instance?

        mutating func next() -> Instance? {
            defer { upcoming = upcoming?.whole }
            return upcoming
        }
    }

    let type: NamedType
    let provenance: Provenance
    /// The circumstances in which it came to be.
    let birth: Context
    let position: SourcePosition
    var typeArguments: [NamedType] = []
    var arguments: [Actual] = []
    /// Initializers run only once something looks inside, which saves parsing most services.
    var isInitialized: Bool = false
    /// A container or a storyboard made it, with arguments that cannot be seen.
    var hasUnknownArguments: Bool = false
    /// What was handed to it, where its own code is not known.
    var contents: Value = []
    /// What calling it gives, where it is a closure from outside.
    var result: (type: TypeReference, frame: Frame)?
    /// It holds something through which the coordinator can be reached.
    var isWired: Bool = false
    /// The screens that hold it.
    var homes: [Instance] = []
    /// The child coordinator that showing it starts.
    var represents: Instance?
    /// A SwiftUI view that only frames a coordinator's screens.
    var isShell: Bool = false
    /// A SwiftUI view whose body branches on the coordinator's state.
    var watchesCoordinator: Bool = false
    /// The coordinator's state as the screen was shown, which still holds while the user is on it.
    var stateWhenShown: [Slot: Value] = [:]
    /// For one of SwiftUI's containers: the view of the app that it is the body of, and is drawn as.
    var namesake: NamedType?
    /// The first property that it was stored in.
    var keptAs: String?
    private(set) var slots: [Slot] = []

    init(type: NamedType, provenance: Provenance, birth: Context, position: SourcePosition) {
        self.type = type
        self.provenance = provenance
        self.birth = birth
        self.position = position
    }

    var origin: Origin { Origin(type: type, position: position) }
    var screenType: NamedType { namesake ?? type }

    var isCreated: Bool { if case .created = provenance { true } else { false } }
    var whole: Instance? { if case .part(let whole, _) = provenance { whole } else { nil } }
    var partName: String? { if case .part(_, let name) = provenance { name } else { nil } }

    /// Itself, then each object that it is a part of.
    var wholes: Wholes { Wholes(upcoming: self) }

    /// Everything that it refers to.
    var held: Value {
        var held: Value = []
        held.reserveCapacity(slots.count + arguments.count + contents.count)
        for slot in slots { held += slot.value }
        for argument in arguments { held += argument.value }
        held += contents
        return held
    }

    func holds(_ other: Instance) -> Bool {
        let atom: Atom = .object(other)
        return slots.contains { $0.value.contains(atom) } || arguments.contains { $0.value.contains(atom) }
            || contents.contains(atom)
    }

    func existingSlot(_ name: String) -> Slot? { slots.first { $0.name == name } }

    func slot(_ name: String) -> Slot {
        if let known = existingSlot(name) { return known }
        let slot = Slot(name: name, owner: self)

        slots.append(slot)
        return slot
    }

    /// Breaks the cycles that the simulated objects form.
    func clear() {
        for slot in slots { slot.clear() }
        stateWhenShown = [:]
        (slots, arguments, contents, homes, represents, result) = ([], [], [], [], nil, nil)
    }
}
