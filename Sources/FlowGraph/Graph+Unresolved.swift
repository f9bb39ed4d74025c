extension Graph {
    /// Navigation that a scan saw but could not follow.
    public struct Unresolved: Hashable, Sendable, Codable {
        public var message: String
        /// The coordinator whose facts it leaves incomplete, where that is known.
        public var coordinator: NodeID?
        public var source: SourcePosition?

        public init(message: String, coordinator: NodeID? = nil, source: SourcePosition? = nil) {
            self.message = message
            self.coordinator = coordinator
            self.source = source
        }
    }
}
