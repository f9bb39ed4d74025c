import Foundation

/// Makes users' text inert. Everything goes by scalar: a bracket with a combining mark is another `Character`.
package enum Escaping {
    /// For HTML text and quoted attributes.
    package static func html(_ text: String) -> String {
        var result = ""
        for scalar in oneLine(text) {
            switch scalar {
            case "&": result += "&amp;"
            case "<": result += "&lt;"
            case ">": result += "&gt;"
            case "\"": result += "&quot;"
            default: result.unicodeScalars.append(scalar)
            }
        }
        return result
    }

    /// For GitHub, Python-Markdown and DocC alike. They disagree on backslashes, and agree on numeric entities.
    package static func markdown(_ text: String, startsLine: Bool = false) -> String {
        let scalars = oneLine(text)
        var result = ""
        for (index, scalar) in scalars.enumerated() {
            let previous = index > 0 ? scalars[index - 1] : nil
            let next = index + 1 < scalars.count ? scalars[index + 1] : nil
            let isMarkup =
                switch scalar {
                case "\\", "`", "*", "_", "[", "]", "<", ">", "&", "|", "~", "^", "{", "}", "#", "$", "@", "\"": true
                // An image, where a link follows.
                case "!": next == nil
                // Emoji codes and bare URLs.
                case ":": next != " " && next != nil
                case ".":
                    previous == "." || index >= 3 && scalars[index - 3..<index].allSatisfy { $0 == "w" || $0 == "W" }
                // Dashes, and the marks of common MkDocs extensions.
                case "-", "=", "+": previous == scalar
                case "'": !(previous?.properties.isAlphabetic ?? false) || !(next?.properties.isAlphabetic ?? false)
                default: false
                }
            // Lists, quotes, rules, code blocks and admonitions all open with something that is no letter.
            let opensBlock =
                startsLine && index == 0 && scalar.isASCII && !scalar.properties.isAlphabetic
                && !startsWithQuantity(scalars)
            if isMarkup || opensBlock {
                result += "&#\(scalar.value);"
            } else {
                result.unicodeScalars.append(scalar)
            }
        }
        return result
    }

    /// Whether text means the same between backticks in every dialect, also in a table and under Jekyll.
    package static func fitsCodeSpan(_ text: String) -> Bool {
        let scalars = Array(text.unicodeScalars)
        guard scalars.first != " ", scalars.last != " " else { return false }
        return scalars.indices.allSatisfy { index in
            let scalar = scalars[index]
            if scalar == "<" { return index > 0 && scalars[index - 1].properties.isAlphabetic }
            return scalar.properties.isAlphabetic || "0123456789 _.,:/?=*-+()[]>@".unicodeScalars.contains(scalar)
        }
    }

    /// JSON for the inside of a script element, which any `<` could end or put into another parsing mode.
    package static func script(_ value: some Encodable) -> String {
        JSON.text(value, .compact).replacingOccurrences(of: "<", with: "\\u003c", options: .literal)
    }

    /// Percent-encodes all but the ASCII letters, digits and the characters in `keeping`.
    package static func url(_ text: String, keeping: String) -> String {
        let plain = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
        return text.addingPercentEncoding(withAllowedCharacters: CharacterSet(charactersIn: plain + keeping)) ?? ""
    }

    /// "6 screens" opens no list, unlike "6." and "6)".
    private static func startsWithQuantity(_ scalars: [Unicode.Scalar]) -> Bool {
        let digits = scalars.prefix { ("0"..."9").contains($0) }.count
        return digits > 0 && scalars.dropFirst(digits).first == " "
    }

    /// Line breaks and other control characters become spaces.
    private static func oneLine(_ text: String) -> [Unicode.Scalar] {
        text.unicodeScalars.map { scalar in
            switch scalar.value {
            case 0..<0x20, 0x7F...0x9F, 0x2028, 0x2029, 0xFFFE, 0xFFFF: " "
            default: scalar
            }
        }
    }
}
