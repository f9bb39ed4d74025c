extension Graph {
    /// A launch point: a coordinator that no other has to start.
    public struct Root: Hashable, Sendable, Codable {
        public var to: NodeID
        public var kind: Transition.Kind
        public var style: Transition.Style?
        public var trigger: String?
        public var condition: String?
        /// The data that goes along.
        public var passing: String?
        public var summary: String?
        public var lifetime: Lifetime?
        public var source: SourcePosition?

        public init(
            to: NodeID, kind: Transition.Kind = .root, style: Transition.Style? = nil, trigger: String? = nil,
            condition: String? = nil, passing: String? = nil, summary: String? = nil, lifetime: Lifetime? = nil,
            source: SourcePosition? = nil
        ) {
            self.to = to
            self.kind = kind
            self.style = style
            self.trigger = trigger
            self.condition = condition
            self.passing = passing
            self.summary = summary
            self.lifetime = lifetime
            self.source = source
        }

        /// The same facts as a move from its target to itself, for code that treats the two alike.
        package var asMove: Transition {
            Transition(
                from: to, to: to, kind: kind, style: style, trigger: trigger, condition: condition, passing: passing,
                summary: summary, lifetime: lifetime)
        }
    }

    /// A URL pattern that leads to a screen or a coordinator.
    public struct DeepLink: Hashable, Sendable, Codable {
        public var pattern: String
        public var to: NodeID
        /// The screen that then appears, where `to` is a coordinator with several entries.
        public var lands: NodeID?
        public var summary: String?
        public var source: SourcePosition?

        public init(
            pattern: String, to: NodeID, lands: NodeID? = nil, summary: String? = nil, source: SourcePosition? = nil
        ) {
            self.pattern = pattern
            self.to = to
            self.lands = lands
            self.summary = summary
            self.source = source
        }
    }
}
