import FlowGraph

/// A closed loop of strong references. It begins with the reference that is best made weak.
struct FoundLoop: Sendable {
    /// One object holding the next, through whatever closures and structs lie between them.
    struct Step: Sendable {
        let holder: NamedType
        let via: String?
        let source: SourcePosition?
    }

    /// What would open it.
    enum Opening: Int, Comparable, Sendable {
        /// The code clears one of its closures, subscriptions or timers.
        case clearing
        case pop
        /// The code takes one of its objects out of a property.
        case removal
        case nothing

        static func < (left: Opening, right: Opening) -> Bool { left.rawValue < right.rawValue }
    }

    let steps: [Step]
    /// The lines of all its references, which tell one loop from another.
    let lines: Set<SourcePosition>
    /// The types of all that is on it, structs too.
    let types: [NamedType]
    let opening: Opening
    /// One of its objects is kept in a static property.
    let isShared: Bool
    /// The objects on it that were there before the rehearsal.
    let given: [NamedType]
    /// One of them is a screen, a view, a model or a coordinator. How often any other is made is not known.
    let isOfAScreen: Bool
    /// The screen or model that a rehearsal began with, where it was about that one alone.
    var host: NamedType?
    /// A way out after which nothing else held it, and it was still closed.
    var wayOut: Audit.Step?
}
