extension Graph {
    /// Something on a screen, such as a button, or a list with its rows.
    public struct Element: Hashable, Sendable, Codable {
        /// What sort of thing it is.
        public enum Kind: String, CaseIterable, Sendable {
            case bar, section, row, text, button, field, toggle, picker, image, menu, tabs, list
        }

        /// How deep elements may nest in graph JSON. A screen's own are the first level.
        package static let mostLevels: Int = 32

        /// What sort of thing it is.
        public var kind: Kind
        /// What it says, where that is fixed.
        public var text: String?
        /// What is inside it, top to bottom.
        public var elements: [Element]

        /// All but the kind may be left out.
        public init(_ kind: Kind, text: String? = nil, elements: [Element] = []) {
            self.kind = kind
            self.text = text
            self.elements = elements
        }

        /// Reads `kind`, `text` and `elements`, and refuses more than 32 levels.
        public init(from decoder: any Decoder) throws {
            let path = decoder.codingPath
            let levels = path.indices.filter { path[$0].stringValue == CodingKeys.elements.stringValue }
            guard levels.count <= Self.mostLevels else {
                let problem = "is nested deeper than the limit of \(Self.mostLevels) levels; flatten it"
                throw DecodingError.dataCorrupted(
                    .init(codingPath: Array(path[...levels[0]]), debugDescription: problem))
            }
            let container = try decoder.container(keyedBy: CodingKeys.self)
            kind = try container.decode(Kind.self, forKey: .kind)
            text = try container.decodeIfPresent(String.self, forKey: .text)
            elements = try container.decodeIfPresent([Element].self, forKey: .elements) ?? []
        }
    }
}
