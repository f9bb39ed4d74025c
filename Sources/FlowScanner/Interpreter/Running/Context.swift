import FlowGraph

/// Where and why code runs. Each call inherits it, and may change it for its own length.
@dynamicMemberLookup
struct Context {
    /// Counts the events that the machine has run.
    var event: Int
    /// The call that is being made.
    var position: SourcePosition
    var trace: Trace?
    var assumptions: Assumptions = Assumptions()
    var guards: Guard?
    /// The machine only carries it.
    var hostPart: AnyObject?

    init(event: Int = 0, position: SourcePosition, hostPart: AnyObject? = nil) {
        (self.event, self.position, self.hostPart) = (event, position, hostPart)
    }

    /// A host adds look-ups of its own part to this one.
    subscript(dynamicMember path: KeyPath<Void, Never>) -> Void { () }
}
