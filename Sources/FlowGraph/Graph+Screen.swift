extension Graph {
    /// A page as one coordinator shows it. Two coordinators that show the same type have a screen each.
    public struct Screen: Hashable, Sendable, Codable {
        /// What sort of thing is on screen.
        public enum Role: String, CaseIterable, Sendable {
            case page
            /// A tab, split or page controller.
            case container
            case alert
            /// One of Apple's own controllers.
            case system
        }

        /// How a screen tells its coordinator what happened.
        public enum Reporting: String, CaseIterable, Sendable {
            case property, `protocol`, closure
        }

        /// Unique among all coordinators and screens.
        public var id: NodeID
        /// What pictures and docs call it.
        public var name: String
        /// The Swift type.
        public var type: String?
        /// Its navigation or tab title, where that is fixed.
        public var title: String?
        /// The coordinator that shows it, which may be the implied one.
        public var coordinator: NodeID
        /// A page, unless it is stated otherwise.
        public var role: Role
        /// A sentence or two for pictures and docs.
        public var summary: String?
        /// `nil` where it is not known.
        public var reporting: Reporting?
        /// The closures through which it reports, by name.
        public var closures: [String]
        /// The Swift type of its view model.
        public var viewModel: String?
        /// The path of a screenshot.
        public var image: String?
        /// Where it is in the source, if that is known.
        public var source: SourcePosition?
        /// From a scan: where its type is declared.
        public var declaration: SourcePosition?
        /// From a scan: the files of its type, its parts and its own models, each written as a position's `file` is.
        public var files: [String]
        /// From a scan: what is on it, top to bottom.
        public var elements: [Element]

        /// All but the id, the name and the coordinator may be left out.
        public init(
            id: NodeID, name: String, type: String? = nil, title: String? = nil, coordinator: NodeID,
            role: Role = .page,
            summary: String? = nil, reporting: Reporting? = nil, closures: [String] = [], viewModel: String? = nil,
            image: String? = nil, source: SourcePosition? = nil, declaration: SourcePosition? = nil,
            files: [String] = [], elements: [Element] = []
        ) {
            self.id = id
            self.name = name
            self.type = type
            self.title = title
            self.coordinator = coordinator
            self.role = role
            self.summary = summary
            self.reporting = reporting
            self.closures = closures
            self.viewModel = viewModel
            self.image = image
            self.source = source
            self.declaration = declaration
            self.files = files
            self.elements = elements
        }
    }
}
