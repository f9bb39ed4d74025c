extension Graph {
    /// A launch point: a coordinator that no other has to start.
    public struct Root: Hashable, Sendable, Codable {
        /// The coordinator that is started.
        public var to: NodeID
        /// How it is shown.
        public var kind: Transition.Kind
        /// How it looks, where it is a modal.
        public var style: Transition.Style?
        /// The name of what sets it off, in the code.
        public var trigger: String?
        /// What must hold for it to be started.
        public var condition: String?
        /// The data that goes along.
        public var passing: String?
        /// A sentence or two for pictures and docs.
        public var summary: String?
        /// Who owns the coordinator, in place of its own `lifetime`.
        public var lifetime: Lifetime?
        /// Where it is in the source, if that is known.
        public var source: SourcePosition?

        /// With only `to`, the coordinator is the app's root on every launch.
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
        /// A URL or a bare path, in which `:id`, `{id}`, `<id>` and `*` stand for any segment.
        public var pattern: String
        /// The screen or coordinator that it opens.
        public var to: NodeID
        /// The screen that then appears, where `to` is a coordinator with several entries.
        public var lands: NodeID?
        /// A sentence or two for pictures and docs.
        public var summary: String?
        /// A scan did not see it open its target. It is drawn faint, and no finding or drift rests on it.
        public var guessed: Bool
        /// Where it is in the source, if that is known.
        public var source: SourcePosition?

        /// All but the pattern and the target may be left out.
        public init(
            pattern: String, to: NodeID, lands: NodeID? = nil, summary: String? = nil, guessed: Bool = false,
            source: SourcePosition? = nil
        ) {
            self.pattern = pattern
            self.to = to
            self.lands = lands
            self.summary = summary
            self.guessed = guessed
            self.source = source
        }
    }
}
