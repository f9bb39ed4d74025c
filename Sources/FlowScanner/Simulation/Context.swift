import FlowGraph

/// The circumstances in which simulated code runs. Each call inherits them, and may change them for its own length.
struct Context {
    /// Counts the events, such as a tap or a start, that the simulation has run.
    var event: Int = 0
    var cause: Cause = Cause(.entry)
    var actor: Actor = .coordinator
    /// The call that is being made.
    var position: SourcePosition
    /// The latest line of the coordinator's own code that led here.
    var ownLine: SourcePosition?
    /// The URL that the code has tested for on the way here.
    var link: LinkPattern?
    var trace: Trace?
    var assumptions: Assumptions = Assumptions()
    /// The code has run before with real arguments, so what cannot be followed now is no gap.
    var isRerun: Bool = false
    /// The views that are being made are in a `NavigationStack` on another coordinator's path.
    var isInForeignStack: Bool = false
    /// SwiftUI is asking a view for its body.
    var isRendering: Bool = false

    /// The line to show for a fact that is found now.
    var site: SourcePosition { ownLine ?? position }
}

/// On whose behalf code runs. Routers, factories and view models act for whoever called them.
enum Actor: Equatable {
    case coordinator
    case screen(Instance)
    /// A child coordinator, whose moves are not the simulated one's.
    case child(Instance)

    var isCoordinator: Bool {
        if case .screen(let view) = self { return view.isShell }
        return self == .coordinator
    }

    var child: Instance? { if case .child(let child) = self { child } else { nil } }
}
