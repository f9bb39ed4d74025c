/// Who set code off, and on whose behalf it runs. Each object, closure and write keeps those of its making.
struct Circumstances {
    /// What an enum case keeps of them.
    struct Stamp {
        /// What was parsed into it.
        var link: LinkPattern?
        /// What it was chosen for.
        var control: Control?
    }

    var cause: Cause = Cause(.entry)
    var actor: Actor = .coordinator
    /// The URL that the code has tested for on the way here.
    var link: LinkPattern?
    /// The code has run before with real arguments, so what cannot be followed now is no gap.
    var isRerun: Bool = false
    /// The views that are being made are in a `NavigationStack` on another coordinator's path.
    var isInForeignStack: Bool = false
    /// SwiftUI is asking a view for its body.
    var isRendering: Bool = false
    /// That part of the body is inside a stack, a list or the like.
    var isInContainer: Bool = false
    /// What is made now belongs to the whole app.
    var isShared: Bool = false

    var stamp: Stamp { Stamp(link: link, control: cause.control) }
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
