/// An app's navigation: the facts that a flow declares or a scan finds, and nothing derived from them.
public struct Graph: Hashable, Sendable, Codable {
    /// The title of its pictures and docs.
    public var name: String
    /// A sentence or two for pictures and docs.
    public var summary: String?
    /// The coordinators that launch starts.
    public var roots: [Root]
    /// With no `roots`, launch starts the first.
    public var coordinators: [Coordinator]
    /// Those of all coordinators.
    public var screens: [Screen]
    /// Every move. Tabs are in the order that this list has them in.
    public var transitions: [Transition]
    /// The URLs that open the app.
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

    /// Takes the facts as they are, and does not check that their ids agree.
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
