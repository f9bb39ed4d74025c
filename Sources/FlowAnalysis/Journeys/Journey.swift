import FlowGraph

/// A way to a screen or a coordinator.
public struct Journey: Hashable, Sendable {
    /// Where a journey begins.
    public enum Start: Hashable, Sendable {
        case launch(Graph.Root)
        case deepLink(Graph.DeepLink)
        /// At a coordinator that something outside the graph starts.
        case elsewhere
    }

    /// Arriving at one screen or coordinator.
    public struct Step: Hashable, Sendable {
        /// The screen or coordinator that it arrives at.
        public let node: NodeID
        /// Absent for the first step, and where it is not known how a coordinator shows the screen.
        public let move: Transition?
        /// The position of `move` in the graph's transitions; absent also for an entry that is only implied.
        package let moveIndex: Int?
        /// The coordinators that exist after the step, parents first.
        public let alive: [NodeID]
        /// Whether it is not known what sets the step off.
        public let isUnknown: Bool
    }

    /// The way into the app.
    public let start: Start
    /// Coordinators and screens alike, ending with the destination.
    public let steps: [Step]
}
