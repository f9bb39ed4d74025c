import Foundation

/// `String` and `Character`, whole or with holes.
extension Plain {
    /// One after the other. Whatever is no text leaves a hole.
    static func joined(_ parts: [Plain]) -> Plain {
        var pieces = [""]
        for part in parts {
            let more: [String] =
                if case .partialText(let more) = part { more } else { part.text.map { [$0] } ?? ["", ""] }
            pieces[pieces.count - 1] += more[0]
            for piece in more.dropFirst() {
                if pieces.count > 1 && pieces.last == "" { pieces.removeLast() }
                pieces.append(piece)
            }
        }
        guard pieces.reduce(0, { $0 + $1.utf8.count }) <= longest else { return .unknownText }
        return pieces.count == 1 ? .text(pieces[0]) : .partialText(pieces)
    }

    /// Whether the holes between the pieces can be filled to give the text.
    static func text(_ text: String, mayHave pieces: [String]) -> Bool {
        guard let first = pieces.first, let last = pieces.last, text.hasPrefix(first) else { return false }
        var rest = text.dropFirst(first.count)
        for piece in pieces.dropFirst().dropLast() {
            guard let found = rest.firstRange(of: piece) else { return false }
            rest = rest[found.upperBound...]
        }
        return rest.hasSuffix(last)
    }

    static func text(from arguments: Arguments) -> Plain? {
        guard let (label, first) = arguments.first else { return .text("") }
        switch label {
        case nil where arguments.count == 1: return first.list.map(joined) ?? first.described
        case "describing", "stringLiteral": return first.described
        case "format": return first.text.flatMap { formatted($0, arguments.dropFirst().map(\.value)) }
        case "repeating":
            guard let count = arguments.last?.value.number, (0...longest).contains(count) else { return nil }
            return joined(Array(repeating: first, count: count))
        default: return nil
        }
    }

    /// Only plain `%d` and `%@`.
    private static func formatted(_ format: String, _ values: [Plain]) -> Plain? {
        let pieces = format.split(separator: /%(l?[di]|@)/, omittingEmptySubsequences: false)
        guard pieces.count == values.count + 1, !pieces.contains(where: { $0.contains("%") }) else { return nil }
        return joined(zip(pieces, values.map(\.described) + [.text("")]).flatMap { [.text(String($0)), $1] })
    }

    func textMember(_ name: String) -> Plain? {
        guard case .partialText(let pieces) = self else { return text.flatMap { Self.member(name, of: $0) } }
        switch name {
        case "isEmpty": return pieces.allSatisfy(\.isEmpty) ? nil : .boolean(false)
        case "first": return pieces.first?.first.map { .text(String($0)) }
        case "last": return pieces.last?.last.map { .text(String($0)) }
        default: return nil
        }
    }

    func textCall(_ name: String, _ arguments: Arguments) -> Plain? {
        guard case .partialText(let pieces) = self else { return text.flatMap { Self.call(name, on: $0, arguments) } }
        let (start, end) = (pieces.first ?? "", pieces.last ?? "")
        switch (name, arguments.first?.value.text) {
        case ("lowercased", _): return .partialText(pieces.map { $0.lowercased() })
        case ("uppercased", _): return .partialText(pieces.map { $0.uppercased() })
        case ("hasPrefix", let prefix?), ("starts", let prefix?):
            return start.hasPrefix(prefix) ? .boolean(true) : prefix.hasPrefix(start) ? nil : .boolean(false)
        case ("hasSuffix", let suffix?):
            return end.hasSuffix(suffix) ? .boolean(true) : suffix.hasSuffix(end) ? nil : .boolean(false)
        case ("contains", let part?): return pieces.contains { $0.contains(part) } ? .boolean(true) : nil
        default: return nil
        }
    }

    private static func member(_ name: String, of text: String) -> Plain? {
        switch name {
        // An index is the count of the characters before it.
        case "count", "endIndex": .number(text.count)
        case "startIndex": .number(0)
        case "isEmpty": .boolean(text.isEmpty)
        case "first": Plain(text.first.map(String.init))
        case "last": Plain(text.last.map(String.init))
        case "capitalized", "localizedCapitalized": .text(text.capitalized)
        case "removingPercentEncoding": Plain(text.removingPercentEncoding)
        case "isLetter": text.first.map { .boolean($0.isLetter) }
        case "isNumber": text.first.map { .boolean($0.isNumber) }
        case "isWhitespace": text.first.map { .boolean($0.isWhitespace) }
        case "isUppercase": text.first.map { .boolean($0.isUppercase) }
        case "isLowercase": text.first.map { .boolean($0.isLowercase) }
        case "wholeNumberValue": text.first.map { Plain($0.wholeNumberValue) }
        default: nil
        }
    }

    private static func call(_ name: String, on text: String, _ arguments: Arguments) -> Plain? {
        switch (name, arguments.first?.value) {
        case ("lowercased", nil): .text(text.lowercased())
        case ("uppercased", nil): .text(text.uppercased())
        case ("reversed", nil): .text(String(text.reversed()))
        case ("hasPrefix", .text(let prefix)), ("starts", .text(let prefix)): .boolean(text.hasPrefix(prefix))
        case ("hasSuffix", .text(let suffix)): .boolean(text.hasSuffix(suffix))
        case ("contains", .text(let part)) where !part.isEmpty: .boolean(text.contains(part))
        case ("firstIndex", .text(let sought)): Plain(text.map(String.init).firstIndex(of: sought))
        case ("lastIndex", .text(let sought)): Plain(text.map(String.init).lastIndex(of: sought))
        case ("index", let start?):
            start.applying(.plus, arguments["offsetBy"] ?? .number(arguments[0].label == "before" ? -1 : 1))
        case (Function.subscriptGetter, .number(let position)) where (0..<text.count).contains(position):
            .text(String(Array(text)[position]))
        case (Function.subscriptGetter, let range?):
            range.positions(from: 0, to: text.count).map { .text(String(Array(text)[$0])) }
        case ("appending", let more?): joined([.text(text), more])
        case ("dropFirst", nil): .text(String(text.dropFirst()))
        case ("dropLast", nil): .text(String(text.dropLast()))
        case ("dropFirst", .number(let count)) where count >= 0: .text(String(text.dropFirst(count)))
        case ("dropLast", .number(let count)) where count >= 0: .text(String(text.dropLast(count)))
        case ("prefix", .number(let count)) where count >= 0: .text(String(text.prefix(count)))
        case ("suffix", .number(let count)) where count >= 0: .text(String(text.suffix(count)))
        case ("components", .text(let separator)) where !separator.isEmpty:
            .list(text.components(separatedBy: separator).map(Plain.text))
        case ("split", .text(let separator)) where !separator.isEmpty && arguments["maxSplits"]?.number ?? 0 >= 0:
            .list(
                text.split(
                    separator: separator, maxSplits: arguments["maxSplits"]?.number ?? .max,
                    omittingEmptySubsequences: arguments["omittingEmptySubsequences"]?.boolean ?? true
                ).map { .text(String($0)) })
        case ("replacingOccurrences", .text(let old)) where arguments.count == 2,
            ("replacing", .text(let old)) where arguments.count == 2 && !old.isEmpty:
            arguments["with"]?.text.map { joined([.text(text.replacingOccurrences(of: old, with: $0))]) }
        case ("trimmingCharacters", .text(let set)):
            .text(text.trimmingCharacters(in: CharacterSet(charactersIn: set)))
        default: nil
        }
    }

    /// The members of `CharacterSet` that are written with a leading dot, as the characters in them.
    static func characters(named name: String) -> Plain? {
        ["whitespaces": " \t", "newlines": "\n\r", "whitespacesAndNewlines": " \t\n\r"][name].map(Plain.text)
    }
}

extension Plain.Arguments {
    subscript(label: String) -> Plain? { first { $0.label == label }?.value }
}

/// How much of one text has to be another.
enum TextTest {
    case whole, prefix, suffix, part

    init?(method: String) {
        switch method {
        case "hasPrefix", "starts": self = .prefix
        case "hasSuffix": self = .suffix
        case "contains", "range": self = .part
        default: return nil
        }
    }
}
