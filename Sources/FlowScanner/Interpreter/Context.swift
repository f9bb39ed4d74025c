import FlowGraph

/// Where and why code runs. Each call inherits it, and may change it for its own length.
@dynamicMemberLookup
struct Context {
    /// Counts the events that the machine has run.
    var event: Int = 0
    /// The call that is being made.
    var position: SourcePosition
    /// The latest line of the focused object's own code that led here.
    var ownLine: SourcePosition?
    var trace: Trace?
    var assumptions: Assumptions = Assumptions()
    var guards: Guard?
    /// The literal that is being assigned, which no value keeps.
    var assignedNumber: Int?
    /// The host's part, which the machine only carries.
    var circumstances: Circumstances = Circumstances()

    /// The line to show for a fact that is found now.
    var site: SourcePosition { ownLine ?? position }

    subscript<Part>(dynamicMember path: WritableKeyPath<Circumstances, Part>) -> Part {
        @inline(__always) get { circumstances[keyPath: path] }
        @inline(__always) set { circumstances[keyPath: path] = newValue }
    }
}
