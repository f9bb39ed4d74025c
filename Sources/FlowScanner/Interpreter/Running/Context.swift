import FlowGraph

/// Where and why code runs. Each call inherits it, and may change it for its own length.
@dynamicMemberLookup
struct Context {
    /// A line of one event, in half the bytes of a position and a number: every object, call and write keeps one.
    struct Place {
        private let file: String
        private let line: UInt32
        private let eventNumber: UInt32

        init(_ position: SourcePosition, event: Int) {
            (file, line, eventNumber) = (position.file, UInt32(clamping: position.line), UInt32(clamping: event))
        }

        var event: Int { Int(eventNumber) }
        var position: SourcePosition { SourcePosition(file: file, line: Int(line)) }
    }

    private(set) var place: Place
    var trace: Trace?
    var assumptions: Assumptions = Assumptions()
    var guards: Guard?
    /// The machine only carries it.
    var hostPart: AnyObject?

    init(event: Int = 0, position: SourcePosition, hostPart: AnyObject? = nil) {
        (place, self.hostPart) = (Place(position, event: event), hostPart)
    }

    /// Counts the events that the machine has run.
    var event: Int { place.event }

    /// The call that is being made.
    var position: SourcePosition {
        get { place.position }
        set { place = Place(newValue, event: event) }
    }

    /// A host adds look-ups of its own part to this one.
    subscript(dynamicMember path: KeyPath<Void, Never>) -> Void { () }
}
