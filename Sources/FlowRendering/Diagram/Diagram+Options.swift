extension Diagram {
    /// What a diagram is about.
    public enum View: String, CaseIterable, Sendable {
        /// Coordinators with their screens, and every move.
        case flow
        /// Coordinators alone: who starts whom.
        case tree
        /// Which object keeps which alive.
        case ownership
        /// The app as its user meets it, with a card for each screen and a row for each move. It has no use for
        /// `direction` and `foldsWrappers`.
        case map
        /// The map with each screen sketched in a phone's outline, and each line leaving from its control.
        case storyboard

        /// Whether it follows a user from screen to screen, and not the coordinators.
        package var isOfScreens: Bool { self == .map || self == .storyboard }
    }

    /// The way that forward moves point.
    public enum Direction: String, CaseIterable, Sendable {
        case leftToRight = "lr"
        case topToBottom = "tb"
    }

    /// What to draw, and how.
    public struct Options: Sendable {
        /// What the diagram is about.
        public var view: View
        /// One coordinator to draw, with its parents and children as stubs. On the map and the storyboard also a
        /// screen, with all that it leads to.
        public var focus: NodeID?
        /// The way that forward moves point.
        public var direction: Direction
        /// A way through the app to emphasize.
        public var highlight: Journey?
        /// On the map and the storyboard: only what is this many taps from launch, or from `focus`.
        public var depth: Int?
        /// The legend stays either way.
        public var showsTitle: Bool = true
        /// Whether a coordinator that only wraps one screen is drawn as that screen, within its parents.
        /// Unless set, that happens in flows of more than 12 coordinators and trees of more than 60.
        public var foldsWrappers: Bool?
        /// Screenshots by screen.
        public var thumbnails: [NodeID: Thumbnail] = [:]

        /// With no arguments, the whole flow from left to right.
        public init(
            view: View = .flow, focus: NodeID? = nil, direction: Direction = .leftToRight, highlight: Journey? = nil
        ) {
            self.view = view
            self.focus = focus
            self.direction = direction
            self.highlight = highlight
        }
    }
}
