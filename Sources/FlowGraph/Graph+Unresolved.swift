extension Graph {
    /// Navigation that a scan saw but could not follow.
    public struct Unresolved: Hashable, Sendable, Codable {
        /// What the scan could not tell.
        public var message: String
        /// The coordinator whose facts it leaves incomplete, where that is known.
        public var coordinator: NodeID?
        /// Where it is in the source, if that is known.
        public var source: SourcePosition?

        /// Without a coordinator, the gap may be anyone's.
        public init(message: String, coordinator: NodeID? = nil, source: SourcePosition? = nil) {
            self.message = message
            self.coordinator = coordinator
            self.source = source
        }
    }
}
