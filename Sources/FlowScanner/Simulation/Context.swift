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
    /// The code has run before with real arguments, so what cannot be followed now is no gap.
    var isRerun: Bool = false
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

/// What set an event off.
struct Cause {
    enum Origin: Equatable {
        case entry, event, unknown
        case screen(Instance)
        case child(Instance)
    }

    /// How well a name describes a trigger. A better name replaces a worse one as the event runs.
    enum Quality: Int {
        /// The method of a screen that UIKit called.
        case handler
        /// The method, closure or publisher through which the coordinator was told.
        case channel
        /// The enum case that was sent.
        case route
    }

    private static let emptyWords: Set<String> = [
        "", "handler", "action", "completion", "callback", "block", "body", "addAction", "addTarget",
    ]

    var origin: Origin
    private(set) var trigger: String?
    private(set) var quality: Quality?
    /// The way of leaving a screen that UIKit is reporting.
    var exit: Lifetime.Exit?

    init(_ origin: Origin, trigger: String? = nil, quality: Quality = .handler) {
        self.origin = origin
        name(trigger, quality)
    }

    var screen: Instance? { if case .screen(let screen) = origin { screen } else { nil } }

    mutating func name(_ name: String?, _ quality: Quality) {
        guard let name, !Self.emptyWords.contains(name), quality.rawValue > self.quality?.rawValue ?? -1 else { return }
        (trigger, self.quality) = (name, quality)
    }
}
