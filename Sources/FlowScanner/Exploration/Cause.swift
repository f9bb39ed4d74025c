import FlowGraph

/// The grounds for a move that no run has shown.
enum Guess {
    case onlyMaker, request, unshown, lack, relay

    /// As `explain` prints it.
    var grounds: String {
        switch self {
        case .onlyMaker: "a guess, since only this screen's code makes the other"
        case .request: "a guess, since the route goes through code that is not seen"
        case .unshown: "a guess, since the screen is made here and no call is seen to show it"
        case .lack: "a guess, since it lies behind a test that the scan cannot work out"
        case .relay: "a guess, since a third screen makes the move as another screen sets it up or updates it"
        }
    }
}

/// What set an event off.
struct Cause {
    enum Origin: Equatable {
        case entry, event, unknown
        case screen(Instance)
    }

    /// How well a name describes a trigger. A better name replaces a worse one as the event runs.
    enum Quality: Int {
        /// The method of a screen that UIKit called.
        case handler
        /// The method, closure or publisher through which an agent was told.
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
    /// The first name that it had, which is that of the method or the modifier that the system called.
    private(set) var handler: String?
    var control: Control?
    /// The SwiftUI view inside the screen whose body has the control.
    var part: Instance?
    /// The method that was run for a caller that is not seen.
    var method: String?
    /// UIKit is reporting that a screen is being left.
    var isLeaving: Bool = false
    /// The controller that the running delegate method names as its caller.
    var delegator: NamedType?
    /// It is an event that the start has asked for, such as the first value of a subscription.
    var followsStart: Bool = false
    /// Why its origin is taken to set it off, where no run has shown that.
    var guess: Guess?
    /// It is the start of something that nothing was seen to start.
    var isUnreached: Bool = false
    /// The call that ran for another cause, and the one of this cause's that it stands for.
    var standIn: (run: Trace?, call: Trace?)?

    init(_ origin: Origin, trigger: String? = nil, quality: Quality = .handler) {
        self.origin = origin
        name(trigger, quality)
    }

    var screen: Instance? { if case .screen(let screen) = origin { screen } else { nil } }

    /// The part, unless the event has passed to another screen, and else the screen.
    var sender: Instance? { part.flatMap { $0.homes.first === screen ? $0 : nil } ?? screen }

    mutating func name(_ name: String?, _ quality: Quality) {
        guard let name, !Self.emptyWords.contains(name), quality.rawValue > self.quality?.rawValue ?? -1 else { return }
        (trigger, self.quality) = (name, quality)
        if quality == .handler { handler = name }
    }
}
