import FlowAnalysis
import FlowGraph

/// A run of text within a line. Every string is literal: the writers escape it.
enum Inline: Hashable, Sendable {
    /// Where a link leads.
    enum Destination: Hashable, Sendable {
        case page(Page.ID)
        case url(String)
    }

    case text(String)
    case strong(String)
    case code(String)
    case link(String, to: Destination)
    /// Where links to a screen led before each had a page. People's own links may still use it.
    case anchor(NodeID)
    case screenshot(of: NodeID, alt: String)
    case sketch(of: NodeID, alt: String)
}

typealias Line = [Inline]

extension Line {
    /// Empty for no text, which lets a table drop the column.
    static func text(_ text: String?) -> Line { text.flatMap { $0.isEmpty ? nil : [Inline.text($0)] } ?? [] }

    static func code(_ text: String?) -> Line { text.flatMap { $0.isEmpty ? nil : [Inline.code($0)] } ?? [] }

    /// The line, with the mark that every output gives a guess.
    func marked(asGuess isGuess: Bool) -> Line { self + Line.text("".marked(asGuess: isGuess)) }

    /// The lines that are not empty, with `separator` between them.
    static func joining(_ lines: [Line], with separator: String = ", ") -> Line {
        Line(lines.filter { !$0.isEmpty }.joined(separator: [Inline.text(separator)]))
    }
}
