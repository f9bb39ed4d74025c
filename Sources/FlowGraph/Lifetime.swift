/// Who keeps a coordinator alive, and when they let go. Where none is stated, its parent does so correctly.
public struct Lifetime: Hashable, Sendable, Codable {
    /// What holds the coordinator strongly.
    public enum Owner: String, CaseIterable, Sendable {
        case parent, screens, nobody, unknown
    }

    /// A moment at which a parent can release a child.
    public enum Exit: String, CaseIterable, Sendable {
        case finish
        /// The back button or the back swipe.
        case back
        /// A sheet that is pulled down.
        case pullDown
        /// Too early for a child with a second screen, which also makes the first disappear.
        case firstScreenDisappears

        /// The exits that correct code observes.
        public static let correct: Set<Exit> = [.finish, .back, .pullDown]
    }

    /// A callback that ends a child without releasing it.
    public struct MissedRelease: Hashable, Sendable, Codable {
        /// The name of the callback.
        public var event: String
        /// Where it is in the source, if that is known.
        public var source: SourcePosition?

        /// One callback after which the child stays.
        public init(event: String, source: SourcePosition? = nil) {
            self.event = event
            self.source = source
        }
    }

    /// Who keeps the coordinator alive.
    public var owner: Owner
    /// The ways out on which a parent lets go of it.
    public var releasedOn: Set<Exit>
    /// Ways of finishing that leave it in its parent, although others release it.
    public var keptAfter: [MissedRelease]
    /// Where it is stored, or else created.
    public var source: SourcePosition?

    /// What is left out is as in correct code.
    public init(
        owner: Owner, releasedOn: Set<Exit> = Exit.correct, keptAfter: [MissedRelease] = [],
        source: SourcePosition? = nil
    ) {
        self.owner = owner
        self.releasedOn = releasedOn
        self.keptAfter = keptAfter
        self.source = source
    }
}
