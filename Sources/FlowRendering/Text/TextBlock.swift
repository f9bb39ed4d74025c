import GraphvizKit

/// Text broken into lines. Joined, they are the text again, unless it was too long and ends in an ellipsis.
struct TextBlock: Hashable, Sendable {
    let font: Font
    private(set) var lines: [String] = []
    private(set) var width: Double = 0

    var height: Double { Double(lines.count) * font.lineHeight }
    var size: Point { Point(x: width, y: height) }
    var isEmpty: Bool { lines.isEmpty }

    /// The lines without the white space at which they were broken.
    var visibleLines: [String] { lines.map { String(Self.visiblePart(of: $0)) } }

    init(_ text: String, font: Font, maximumWidth: Double = .infinity, maximumLines: Int = 4) {
        self.font = font
        guard !text.isEmpty else { return }
        width = font.width(of: text)
        if width <= maximumWidth && !text.utf8.contains(where: { $0 == 0x0A || $0 == 0x0D }) {
            lines = [text]
            return
        }
        var rest: Substring = text[...]
        while !rest.isEmpty && lines.count < maximumLines {
            let end = lineEnd(in: rest, within: maximumWidth)
            let isCut = lines.count == maximumLines - 1 && end < rest.endIndex
            lines.append(isCut ? Self.visiblePart(of: rest[..<end]) + "…" : String(rest[..<end]))
            rest = rest[end...]
        }
        width = visibleLines.map { font.width(of: $0) }.max() ?? 0
    }

    /// Breaks after a space or a separator, or where a word starts within a type name; failing that, anywhere.
    private func lineEnd(in text: Substring, within limit: Double) -> String.Index {
        var used: Double = 0
        var afterSpace: String.Index?
        var withinWord: String.Index?
        var previous: Character?
        for index in text.indices {
            let character = text[index]
            if character.isNewline { return text.index(after: index) }
            if let previous, !character.isWhitespace {
                if previous.isWhitespace {
                    // A line is left nearly empty only to keep the next word whole.
                    if used > limit / 4 || font.width(of: text[index...].prefix { !$0.isWhitespace }) <= limit {
                        afterSpace = index
                    }
                } else if "/.-_,<?&".contains(previous) || previous.isLowercase && character.isUppercase {
                    withinWord = index
                }
            }
            used += font.width(of: text[index...index])
            if used > limit && previous != nil && !character.isWhitespace { return afterSpace ?? withinWord ?? index }
            previous = character
        }
        return text.endIndex
    }

    private static func visiblePart<Text: StringProtocol>(of line: Text) -> Text.SubSequence {
        line[..<(line.lastIndex { !$0.isWhitespace }.map(line.index(after:)) ?? line.startIndex)]
    }
}
