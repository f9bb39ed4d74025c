import FlowGraph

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
        /// The enum case or the selector that was sent.
        case route
    }

    private static let emptyWords: QuickSet<String> = [
        "", "handler", "action", "completion", "callback", "block", "body", "addAction", "addTarget",
    ]

    var origin: Origin
    private(set) var trigger: String?
    private(set) var quality: Quality?
    var control: Control?
    /// The method of the coordinator that was run for a caller outside this simulation.
    var method: String?
    /// UIKit is reporting that a screen is being left.
    var isLeaving: Bool = false
    /// The controller or coordinator that the running delegate method names as its caller.
    var delegator: NamedType?
    /// It is an event that the start has asked for, such as the first value of a subscription.
    var followsStart: Bool = false
    /// The code has run for all its known causes, and runs again only for a link that another coordinator may pass on.
    var isOnlyForLinks: Bool = false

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
