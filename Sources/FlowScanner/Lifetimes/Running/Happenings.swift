/// What one run of an event did, beyond its changes to the heap.
struct Happenings {
    /// A call of one of the app's methods.
    struct Call {
        let method: Method
        let receiver: Thing
        /// The coordinator whose code made the call, if another's did.
        let caller: Thing?
    }

    /// Code that takes something out of a property, whether or not it found anything.
    struct Removal {
        let holder: Thing
        let name: String
        let place: CodeLine
        /// The coordinators whose code was running.
        let callers: [Thing]
        /// It is in `viewWillDisappear` or `viewDidDisappear` of this screen, and no open test led to it.
        let disappearing: Thing?
    }

    /// The same for all views that one line makes with the same enum cases. They differ only in their data.
    struct Rendering: Hashable {
        let type: NamedType
        let place: CodeLine?
        let cases: [String]
    }

    var steps: Int = 0
    /// The SwiftUI bodies that have been worked out.
    var rendered: Set<Rendering> = []

    /// A limit stopped it, so that what it did not do proves nothing.
    var isCut: Bool = false
    /// A loop or a recursion was left after its first rounds.
    var isShortened: Bool = false
    /// It called a delegate or a callback that is not known.
    var wentOutward: Bool = false
    var calledUnknownClosure: Bool = false
    /// The sheet did not give way, so whatever closes it is the app's own code.
    var isGestureRefused: Bool = false
    /// It settled a promise or resumed a continuation, which sets off a closure that was handed away earlier.
    var keptPromise: Bool = false
    var movedScreens: Bool = false
    var droppedReference: Bool = false
    /// Those of coordinators.
    var calls: [Call] = []
    var removals: [Removal] = []
    /// For each new coordinator, the lines of the calls that led to it, innermost first.
    var births: [Thing: [CodeLine]] = [:]
    /// What runs as soon as the event's own code has returned.
    var later: [() -> Void] = []
    /// The closures and the observers that were put off on the way to the running code.
    var putOff: [ObjectIdentifier] = []

    var concernsFlows: Bool { movedScreens || wentOutward || isCut || !calls.isEmpty || !births.isEmpty }
}
