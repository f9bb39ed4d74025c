import FlowGraph

/// Where and why code runs. Each call inherits it, and may change it for its own length.
@dynamicMemberLookup
struct Context {
    /// Every object, closure and write keeps a context, and most have the same circumstances as their neighbours.
    private final class Shared {
        var circumstances: Circumstances

        init(_ circumstances: Circumstances) { self.circumstances = circumstances }
    }

    /// Counts the events that the machine has run.
    var event: Int
    /// The call that is being made.
    var position: SourcePosition
    /// The latest line of the focused object's own code that led here.
    var ownLine: SourcePosition?
    var trace: Trace?
    var assumptions: Assumptions = Assumptions()
    var guards: Guard?
    /// The literal that is being assigned, which no value keeps.
    var assignedNumber: Int?
    private var shared: Shared

    init(event: Int = 0, position: SourcePosition, circumstances: Circumstances = Circumstances()) {
        (self.event, self.position, shared) = (event, position, Shared(circumstances))
    }

    /// The host's part, which the machine only carries.
    var circumstances: Circumstances {
        _read { yield shared.circumstances }
        _modify {
            if !isKnownUniquelyReferenced(&shared) { shared = Shared(shared.circumstances) }
            yield &shared.circumstances
        }
    }

    /// The line to show for a fact that is found now.
    var site: SourcePosition { ownLine ?? position }

    subscript<Part>(dynamicMember path: WritableKeyPath<Circumstances, Part>) -> Part {
        @inline(__always) get { circumstances[keyPath: path] }
        @inline(__always) set { circumstances[keyPath: path] = newValue }
    }
}
