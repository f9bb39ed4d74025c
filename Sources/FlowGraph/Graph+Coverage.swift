extension Graph {
    /// How much of an app's source is on the map.
    public struct Coverage: Hashable, Sendable, Codable {
        /// Counts of pages. A type that several coordinators show counts once.
        public struct Screens: Hashable, Sendable, Codable {
            /// Those with a known way from launch or from a deep link. A guess is none.
            public var placed: Int
            /// Those that are placed, the map's other screens, and every type that is shown somewhere in the source.
            public var declared: Int

            package init(placed: Int, declared: Int) { (self.placed, self.declared) = (placed, declared) }
        }

        /// Counts of the calls in the source that show a screen.
        public struct Calls: Hashable, Sendable, Codable {
            /// The call is a move of the graph.
            public var drawn: Int = 0
            /// The scan found no way to the call.
            public var unreachable: Int = 0
            /// The scan reached the call, and could not tell what it shows.
            public var unresolved: Int = 0

            package init() {}
        }

        /// How many screens have a known way to them.
        public var screens: Screens
        /// How many of the calls that show one are on the map.
        public var calls: Calls

        package init(screens: Screens, calls: Calls) { (self.screens, self.calls) = (screens, calls) }

        /// Under four screens in five, a map misleads unless it says so.
        package var isPoor: Bool { Double(screens.placed) < 0.8 * Double(screens.declared) }

        package var phrase: String { "\(screens.placed) of \(screens.declared) screens placed" }

        /// For pictures and docs; `nil` where the map is full enough.
        package var caution: String? { isPoor ? "Incomplete: \(phrase)." : nil }
    }

    /// A type that looks like a screen and is not on the map.
    public struct Unplaced: Hashable, Sendable, Codable {
        /// The Swift type.
        public var type: String
        /// Where it is in the source, if that is known.
        public var source: SourcePosition?

        package init(type: String, source: SourcePosition?) { (self.type, self.source) = (type, source) }
    }
}
