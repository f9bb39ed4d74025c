import FlowGraph

/// What a simulation has seen happen.
struct Record {
    var placements: [Placement] = []
    var backMoves: [(kind: Transition.Kind, context: Context)] = []
    /// Switches to a tab: an object, or a tab's number.
    var selections: [(target: Value, context: Context)] = []
    var gaps: [(message: String, context: Context)] = []
    var children: [Instance] = []
    /// Routes that were sent where the scan could not follow them.
    var requests: [(route: Tagged, context: Context)] = []
    /// The screens that the coordinator made, whether or not it was seen to show them.
    var madeScreens: [Instance] = []
    /// For each child, the routes that it is told to begin with.
    var firstRoutes: [(child: Instance, route: String)] = []
}

/// How something is shown.
struct Manner {
    var kind: Transition.Kind
    var style: Transition.Style?
    var via: Transition.Via?
    /// Taken from a method's name, so that the UIKit or SwiftUI call counts for more.
    var isHint: Bool = false
    /// The root of a frame that was never seen to be shown.
    var isLoose: Bool = false

    /// Of two accounts of one placement, the higher is believed.
    var certainty: Int { kind == .show ? 0 : isHint ? 1 : isLoose ? 2 : 3 }

    init(_ kind: Transition.Kind, style: Transition.Style? = nil, via: Transition.Via? = nil, isHint: Bool = false) {
        self.kind = kind
        self.style = style
        self.via = via
        self.isHint = isHint
    }
}

/// A screen, a frame around screens, or a child coordinator is put on screen.
struct Placement {
    let content: Instance
    let container: Instance?
    var manner: Manner
    var context: Context
    /// Its place among all placements, which is the order of tabs.
    var order: Int = 0
    /// The container was handed to the child, and starts it only if it is shown.
    var isHandOver: Bool = false
}

/// What a simulation has yet to run.
struct Agenda {
    /// A closure that was handed to code which may call it at any time.
    struct Callback {
        let callable: Callable
        let holder: Instance?
        let name: String?
        /// The app's own code holds it, and so should be seen to call it.
        let isStored: Bool
        let context: Context
    }

    var replays: [() -> Void] = []
    var screens: [Instance] = []
    var created: [Instance] = []
    var callbacks: [Callback] = []
    var children: [Instance] = []
    /// Every callback of the coordinator's, for a last run with all branches.
    var ownCallbacks: [Callback] = []
    /// Objects that screens hold and that can reach the coordinator.
    var helpers: [Instance] = []
    /// What has been run, in a form that is the same for objects that differ only in when they were made.
    var done: Set<String> = []
    /// Screens that are like one which was explored before.
    var repeats: Set<Instance> = []
    /// While set, code that creates the coordinator's type gets the simulated coordinator.
    var isSubjectBeingMade: Bool = false
}

extension SourcePosition {
    /// For `Agenda.done`. Interpolating the position itself would go through reflection, which is slow.
    var key: String { "\(file):\(line)" }
}
