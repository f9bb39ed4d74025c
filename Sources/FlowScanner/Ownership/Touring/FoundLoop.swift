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
    let opening: Opening
    /// One of its objects is kept in a static property.
    let isShared: Bool
    /// A way out after which nothing else held it, and it was still closed.
    var wayOut: Audit.Step?
}
