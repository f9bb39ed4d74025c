/// What one word of the DSL states. Only Flowmap looks inside.
public struct Declaration: Sendable {
    package enum Content: Sendable {
        case coordinator(Coordinator)
        case screen(Screen)
        case move(Move)
        case deepLink(DeepLink)
        case reference(StatedReference)
        case removal(Remove)
    }

    package let content: Content

    package init(_ content: Content) { self.content = content }
}

/// Where a word is written.
package struct Place: Hashable, Sendable {
    package var file: String
    package var line: Int
    package var column: Int

    package init(_ file: String, _ line: Int, _ column: Int) {
        self.file = file
        self.line = line
        self.column = column
    }
}

/// How one word refers to a coordinator or a screen.
package enum Mention: Hashable, Sendable {
    /// Matches a name, or else a type.
    case name(String)
    /// Matches a type, or else a name.
    case type(String)

    init(_ type: Any.Type) { self = .type(TypeName.of(type)) }

    package var text: String {
        switch self {
        case .name(let text), .type(let text): text
        }
    }
}
