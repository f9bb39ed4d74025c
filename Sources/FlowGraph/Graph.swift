/// An app's navigation: the facts that a flow declares or a scan finds, and nothing derived from them.
public struct Graph: Hashable, Sendable, Codable {
    public var name: String
    public var summary: String?
    /// The coordinators that launch starts.
    public var roots: [Root]
    public var coordinators: [Coordinator]
    public var screens: [Screen]
    public var transitions: [Transition]
    public var deepLinks: [DeepLink]
    /// Stated references. Those left out are what correct code would have.
    public var references: [Reference]
    /// What a scan saw but could not follow.
    public var unresolved: [Unresolved]
    /// How much of the app a scan accounts for; `nil` for any other graph.
    public var coverage: Coverage?
    /// The types that look like screens and that a scan found no way to; `nil` for any other graph.
    public var unplaced: [Unplaced]?
    /// The leaks that a scan proved, and what it could not judge; `nil` for any other graph.
    package var audit: Audit?

    public init(
        name: String, summary: String? = nil, roots: [Root] = [], coordinators: [Coordinator] = [],
        screens: [Screen] = [], transitions: [Transition] = [], deepLinks: [DeepLink] = [],
        references: [Reference] = [], unresolved: [Unresolved] = []
    ) {
        self.name = name
        self.summary = summary
        self.roots = roots
        self.coordinators = coordinators
        self.screens = screens
        self.transitions = transitions
        self.deepLinks = deepLinks
        self.references = references
        self.unresolved = unresolved
    }
}
