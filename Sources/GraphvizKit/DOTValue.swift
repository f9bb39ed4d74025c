/// The value of a DOT attribute. Each place where a user's text can go has its own escaping.
package struct DOTValue: Hashable, Sendable, ExpressibleByStringInterpolation {
    /// The value as it stands in a DOT file.
    package let source: String

    /// For words that the program chose itself: nothing is escaped.
    package init(stringLiteral value: String) { source = "\"\(value)\"" }

    private init(source: String) { self.source = source }

    package static func number(_ value: Double) -> DOTValue { DOTValue(source: value.decimal(places: 4)) }

    /// An HTML-like label. Text within it must have passed through `escapedForMarkup`.
    package static func markup(_ markup: String) -> DOTValue { DOTValue(source: "<\(markup)>") }

    /// Graphviz unescapes a tooltip twice, and the `dot` program refuses a long string in one piece.
    package static func tooltip(_ text: String) -> DOTValue {
        var source = "\""
        for (index, scalar) in text.unicodeScalars.enumerated() {
            if index > 0 && index.isMultiple(of: 2000) { source += "\" + \"" }
            switch scalar {
            case "\\": source += "\\\\\\\\"
            case "&": source += "&amp;"
            case "\"": source += "\\\""
            case "\n": source += "&#10;"
            default: source.unicodeScalars.append(scalar.printable)
            }
        }
        return DOTValue(source: source + "\"")
    }

    package static func escapedForMarkup(_ text: String) -> String {
        var markup = ""
        for scalar in text.unicodeScalars {
            switch scalar {
            case "\\": markup += "\\\\"
            case "&": markup += "&amp;"
            case "<": markup += "&lt;"
            case ">": markup += "&gt;"
            case "\"": markup += "&quot;"
            case "]": markup += "&#93;"
            default: markup.unicodeScalars.append(scalar.printable)
            }
        }
        return markup
    }
}
