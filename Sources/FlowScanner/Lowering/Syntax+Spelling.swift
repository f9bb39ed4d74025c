import SwiftSyntax

extension SyntaxProtocol {
    /// The source on one line and without its comments. A long one is cut, and ends in an ellipsis.
    var spelling: String {
        var (text, hasGap, followsKeyword) = ("", false, false)
        for token in tokens(viewMode: .sourceAccurate) {
            let isApart = hasGap || token.leadingTriviaLength.utf8Length > 0
            let isAttached =
                text.isEmpty || text.last == "(" || token.tokenKind == .rightParen
                || token.tokenKind == .period && text.last != "=" && text.last != "," && !followsKeyword
            text += (isApart && !isAttached ? " " : "") + token.text
            hasGap = token.trailingTriviaLength.utf8Length > 0
            followsKeyword = [.keyword(.case), .keyword(.let), .keyword(.var)].contains(token.tokenKind)
            if text.utf8.count > 60 { return text.prefix(59) + "…" }
        }
        return text
    }
}

extension Trivia {
    /// The first paragraph of the doc comment, on one line.
    var docSummary: String? {
        let lines: [Substring] = flatMap { piece -> [Substring] in
            switch piece {
            case .docLineComment(let text): [text.dropFirst(3)]
            case .docBlockComment(let text):
                text.dropFirst(3).dropLast(2).split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
                    .map { $0.drop { $0.isWhitespace || $0 == "*" } }
            default: []
            }
        }
        let words = lines.map { $0.split(whereSeparator: \.isWhitespace) }.drop(while: \.isEmpty)
            .prefix { !$0.isEmpty && $0.first != "-" }.joined()
        return words.contains { $0.contains(where: \.isLetter) } ? words.joined(separator: " ") : nil
    }
}
