/// One move. A forward move whose `to` is a coordinator starts a child.
public struct Transition: Hashable, Sendable, Codable {
    /// What a move does to the screens.
    public enum Kind: String, CaseIterable, Sendable {
        case root, push, present, tab, detail, embed
        /// Forward, in a manner that is not known.
        case show
        /// Switches to a tab that already exists.
        case select
        case pop, popToRoot, dismiss, finish

        /// Whether the move puts something new on screen.
        public var isForward: Bool { self != .select && !isBack }

        /// Whether the move leaves a screen, and so has no stated target.
        public var isBack: Bool { self == .pop || self == .popToRoot || self == .dismiss || self == .finish }
    }

    /// What sets a move off.
    public enum Origin: String, CaseIterable, Sendable {
        case screen
        /// Starting the coordinator.
        case entry
        /// Something that the coordinator hears of: a notification, or a child that finishes.
        case event
        case unknown
    }

    /// How a modal looks.
    public enum Style: String, CaseIterable, Sendable {
        case sheet, fullScreen, popover, alert
    }

    /// What makes the move, where the coordinator does not.
    public enum Via: String, CaseIterable, Sendable {
        case segue
        /// The view itself, as with a modal that it owns.
        case view
    }

    /// A screen where `origin` is `.screen`, else a coordinator.
    public var from: NodeID
    /// Absent for a move back.
    public var to: NodeID?
    /// What it does to the screens.
    public var kind: Kind
    /// What sets it off.
    public var origin: Origin
    /// How it looks, where it is a `present`.
    public var style: Style?
    /// `nil` where the coordinator makes the move.
    public var via: Via?
    /// The name of what sets it off, in the code.
    public var trigger: String?
    /// The text that the user taps, in the app's development language.
    public var control: String?
    /// What the user does, in order, where a scan knows more of that than `control` and `trigger` say.
    package var touches: [Touch]?
    /// What must hold for it to happen.
    public var condition: String?
    /// The data that goes along.
    public var passing: String?
    /// The child coordinator whose finish causes the move.
    public var after: NodeID?
    /// The screen on which the user acted, where `from` is a coordinator. It may be any coordinator's.
    public var sender: NodeID?
    /// The screen that then appears, where `to` is a coordinator with several entries.
    public var lands: NodeID?
    /// A sentence or two for pictures and docs.
    public var summary: String?
    /// For a start: who owns the child, in place of the child's own `lifetime`.
    public var lifetime: Lifetime?
    /// A scan did not see it happen. It is drawn faint, and no finding or drift rests on it.
    public var guessed: Bool
    /// Where it is in the source, if that is known.
    public var source: SourcePosition?

    /// With no `origin`, `from` is the screen on which it happens.
    public init(
        from: NodeID, to: NodeID? = nil, kind: Kind, origin: Origin = .screen, style: Style? = nil, via: Via? = nil,
        trigger: String? = nil, control: String? = nil, condition: String? = nil, passing: String? = nil,
        after: NodeID? = nil,
        sender: NodeID? = nil, lands: NodeID? = nil,
        summary: String? = nil, lifetime: Lifetime? = nil, guessed: Bool = false, source: SourcePosition? = nil
    ) {
        self.from = from
        self.to = to
        self.kind = kind
        self.origin = origin
        self.style = style
        self.via = via
        self.trigger = trigger
        self.control = control
        self.condition = condition
        self.passing = passing
        self.after = after
        self.sender = sender
        self.lands = lands
        self.summary = summary
        self.lifetime = lifetime
        self.guessed = guessed
        self.source = source
    }
}
