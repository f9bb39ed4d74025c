extension Graph {
    /// A type that decides the navigation of one flow.
    public struct Coordinator: Hashable, Sendable, Codable {
        /// How much of the app a coordinator is in charge of.
        public enum Scope: String, CaseIterable, Sendable {
            case app, flow, screen
        }

        /// Unique among all coordinators and screens.
        public var id: NodeID
        /// What pictures and docs call it.
        public var name: String
        /// The Swift type.
        public var type: String?
        /// A sentence or two for pictures and docs.
        public var summary: String?
        /// How long it is meant to live, where that is stated.
        public var scope: Scope?
        /// The type that touches the navigation controller on its behalf.
        public var router: String?
        /// With no entry move the first screen is the entry, unless this is set.
        public var hasUnknownEntry: Bool
        /// Something that the graph does not show, such as a container, creates it.
        public var isStartedElsewhere: Bool
        /// It stands for no type, and owns the screens that no coordinator shows. A graph has at most one such.
        public var implied: Bool
        /// Who owns it, wherever a start does not say otherwise.
        public var lifetime: Lifetime?
        /// Where it is in the source, if that is known.
        public var source: SourcePosition?

        /// All but the id and the name may be left out.
        public init(
            id: NodeID, name: String, type: String? = nil, summary: String? = nil, scope: Scope? = nil,
            router: String? = nil, hasUnknownEntry: Bool = false, isStartedElsewhere: Bool = false,
            implied: Bool = false,
            lifetime: Lifetime? = nil, source: SourcePosition? = nil
        ) {
            self.id = id
            self.name = name
            self.type = type
            self.summary = summary
            self.scope = scope
            self.router = router
            self.hasUnknownEntry = hasUnknownEntry
            self.isStartedElsewhere = isStartedElsewhere
            self.implied = implied
            self.lifetime = lifetime
            self.source = source
        }
    }
}
