import FlowGraph

/// What rehearsals found, as plain values.
struct Verdicts: Sendable {
    /// One place and way in which a coordinator is made.
    struct Start: Sendable {
        let child: NamedType
        /// The coordinator that answers for making it.
        let parent: NamedType?
        /// The screen or other object whose event made it.
        let host: NamedType?
        let trigger: String
        let isAtLaunch: Bool
        let places: [SourcePosition]
    }

    /// A way out after which a coordinator can still be reached.
    struct KeptChild: Sendable {
        let start: Start
        let exit: Lifetime.Exit
        /// The coordinators' methods that the way out calls, the most telling first.
        let callbacks: [String]
        let keeper: String
        /// Where it is stored.
        let store: SourcePosition?
        /// Where the keeper hears of this way out.
        let callback: SourcePosition?
        let repetition: Repetition
        let proof: [Audit.Step]
    }

    enum Repetition: Sendable {
        case pilesUp
        /// The next visit takes its place.
        case replaced
        /// No second visit was seen to be possible.
        case once
    }

    /// A coordinator that is freed while its screens still need it.
    struct FreedChild: Sendable {
        let start: Start
        let source: SourcePosition?
        let proof: [Audit.Step]
        /// For an early release: the screen that disappears, and the one that covers it.
        var screens: (first: String, second: String)?
    }

    enum Doubt: Sendable {
        case unseenSuperclass
        case escape
        case outward
        case lostTrack
        case limit
    }

    /// A screen or a model that something lasting holds, and that none of its code takes back.
    struct KeptAlive: Sendable {
        let type: NamedType
        /// The static property; `nil` for a task.
        let keeper: String?
        let via: String?
        let source: SourcePosition?
        let pilesUp: Bool
        /// Where the keeper stores it, or where the task waits.
        let store: SourcePosition?
    }

    enum Limit: Sendable {
        case steps, branches, events
    }

    /// A class of which some code was not played.
    struct Unfinished: Sendable {
        let type: NamedType
        let limit: Limit
        let source: SourcePosition?
    }

    var keptAlive: [KeptAlive] = []
    var unfinished: [Unfinished] = []
    var kept: [KeptChild] = []
    var unheld: [FreedChild] = []
    var releasedEarly: [FreedChild] = []
    var loops: [FoundLoop] = []
    var made: Set<NamedType> = []
    /// The coordinators that were seen to show a screen.
    var shown: Set<NamedType> = []
    /// Those that some closing action releases.
    var finishing: Set<NamedType> = []
    /// For each coordinator, whether only its screens held it, in every start.
    var isOwnedByScreens: [NamedType: Bool] = [:]
    var doubts: [NamedType: Doubt] = [:]
    /// Screens that are presented with a transition which may let the user close them.
    var dismissible: Set<NamedType> = []
    /// The types of the objects that launch makes.
    var launched: Set<NamedType> = []
}

extension Verdicts {
    /// With what tours that stayed put have found of screens.
    func adding(_ others: [Verdicts]) -> Verdicts {
        var all = self
        all.loops += others.flatMap(\.loops)
        (all.keptAlive, all.unfinished) = (others.flatMap(\.keptAlive), others.flatMap(\.unfinished))
        all.dismissible.formUnion(others.flatMap(\.dismissible))
        return all
    }
}

extension Visit {
    var start: Verdicts.Start {
        let last = trail.last { $0.kind != .callback } ?? trail.last
        return Verdicts.Start(
            child: coordinator.type, parent: coordinator.maker?.type, host: last?.actor?.type,
            trigger: last?.name ?? "start",
            isAtLaunch: last?.kind == .beginning && coordinator.maker == nil, places: key.places.map(\.position))
    }
}
