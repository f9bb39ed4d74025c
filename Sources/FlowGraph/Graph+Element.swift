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
        /// It is no part of the screen's main state, as an error or an empty list's message is not.
        public var occasional: Bool
        /// The Swift types of the screens that a tap on it leads to.
        public var opens: [String]
        /// It stands for the rest of a screen that was too long to read.
        public var cut: Bool

        /// All but the kind may be left out.
        public init(
            _ kind: Kind, text: String? = nil, elements: [Element] = [], occasional: Bool = false,
            opens: [String] = [], cut: Bool = false
        ) {
            self.kind = kind
            self.text = text
            self.elements = elements
            self.occasional = occasional
            self.opens = opens
            self.cut = cut
        }

        /// Itself, then all that is inside it.
        package var withDescendants: [Element] { [self] + elements.flatMap(\.withDescendants) }

        /// Refuses more than 32 levels.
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
            occasional = try container.decode(Bool.self, forKey: .occasional)
            opens = try container.decode([String].self, forKey: .opens)
            cut = try container.decode(Bool.self, forKey: .cut)
        }
    }
}
