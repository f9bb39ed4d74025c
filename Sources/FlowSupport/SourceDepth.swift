/// Estimates how deep Swift source would send the parser, which recurses without a bound of its own on some input.
///
/// It knows only comments, strings and brackets, and errs towards a higher estimate.
package struct SourceDepth {
    /// How deep brackets and `#if` may nest.
    package static let nestingLimit: Int = 100
    /// How many tokens one statement may have between commas, with those of the statements around it.
    package static let chainLimit: Int = 4000

    /// A bracket, an `#if` or an interpolation that is open.
    private struct Level {
        let closer: UInt8
        /// The length of the chain where it opened.
        let base: Int
        /// Tokens such as `<`, whose recursion a comma does not end.
        var lasting: Int = 0
        /// How many levels it counts as.
        var weight: Int = 1
        /// The string that goes on after an interpolation.
        var string: Delimiter?
    }

    private struct Delimiter {
        let quotes: Int
        let hashes: Int
    }

    /// The parser looks ahead from `[[`, `<` and interpolations, so its time grows steeply as they nest.
    private static let lookaheadWeight: Int = 8
    private static let lastingWords: Set<ArraySlice<UInt8>> = words("if guard while switch for")
    private static let openEndedWords: Set<ArraySlice<UInt8>> = lastingWords.union(
        words("else try await unsafe some any each repeat let var case return throw do inout consume copy as is"))

    private let bytes: [UInt8]
    private var offset: Int = 0
    private var level: Level = Level(closer: 0, base: 0)
    private var outer: [Level] = []
    private var depth: Int = 0
    private var chain: Int = 0
    private var previous: UInt8 = 0
    private var canEnd: Bool = false
    private var isAtLineStart: Bool = true

    /// Where the source first passes a limit, and that limit in words.
    package static func excess(in bytes: [UInt8]) -> (offset: Int, message: String)? {
        var scan = SourceDepth(bytes: bytes)
        while scan.offset < bytes.count {
            let start = scan.offset
            scan.step()
            if scan.depth > nestingLimit {
                return (start, "the code nests deeper than the limit of \(nestingLimit) levels")
            }
            if scan.chain > chainLimit {
                return (start, "a statement is longer than the limit of \(chainLimit) tokens")
            }
        }
        return nil
    }

    private init(bytes: [UInt8]) { self.bytes = bytes }

    private mutating func step() {
        let byte = bytes[offset]
        if byte <= 0x20 {
            isAtLineStart = isAtLineStart || byte == 0x0A || byte == 0x0D
            offset += 1
        } else if byte == UInt8(ascii: "/") && has("//") {
            skip { $0 != 0x0A && $0 != 0x0D }
        } else if byte == UInt8(ascii: "/") && has("/*") {
            skipComment()
        } else {
            let startsStatement = Self.isWordByte(byte) ? !has("else") : "@#\"".utf8.contains(byte)
            if isAtLineStart && canEnd && startsStatement { endStatement() }
            isAtLineStart = false
            chain += 1
            canEnd = true
            if Self.isWordByte(byte) { word() } else { mark(byte) }
            previous = byte
        }
    }

    private mutating func word() {
        let length = skip(while: Self.isWordByte)
        let word = bytes[offset - length..<offset]
        guard word.count <= 7, Self.openEndedWords.contains(word) else { return }
        canEnd = false
        if Self.lastingWords.contains(word) { level.lasting += 1 }
    }

    private mutating func mark(_ byte: UInt8) {
        let hashes = skip { $0 == UInt8(ascii: "#") }
        if has("\"") {
            let delimiter = Delimiter(quotes: has("\"\"\"") ? 3 : 1, hashes: hashes)
            offset += delimiter.quotes
            return skipString(delimiter)
        }
        if hashes > 0 {
            if has("if") { open(byte) } else if has("endif") { close(byte) }
            skip(while: Self.isWordByte)
            return
        }
        offset += 1
        switch Unicode.Scalar(byte) {
        case "(": open(UInt8(ascii: ")"))
        case "[": open(UInt8(ascii: "]"), weight: "[(<".utf8.contains(previous) ? Self.lookaheadWeight : 1)
        case "{": open(UInt8(ascii: "}"))
        case ")", "]", "}": close(byte)
        case ";": endStatement()
        case ",": chain = level.base + level.lasting
        case "<":
            level.lasting += Self.lookaheadWeight
            chain += Self.lookaheadWeight
            canEnd = false
        case "?", "!", ">": canEnd = offset > 1 && bytes[offset - 2] > 0x20 && bytes[offset - 2] != UInt8(ascii: "-")
        default: canEnd = false
        }
    }

    private mutating func endStatement() { (chain, level.lasting) = (level.base, 0) }

    private mutating func open(_ closer: UInt8, weight: Int = 1, in string: Delimiter? = nil) {
        outer.append(level)
        level = Level(closer: closer, base: chain, weight: weight, string: string)
        depth += weight
    }

    private mutating func close(_ closer: UInt8) {
        // A brace also closes what a regex literal seemed to open.
        guard level.closer == closer || (closer == UInt8(ascii: "}") && outer.contains { $0.closer == closer }) else {
            return
        }
        while let around = outer.popLast() {
            let closed = level
            (level, chain) = (around, closed.base)
            depth -= closed.weight
            guard closed.closer == closer else { continue }
            if let string = closed.string { skipString(string) }
            return
        }
    }

    /// Stops after the string, or inside its next interpolation.
    private mutating func skipString(_ delimiter: Delimiter) {
        while offset < bytes.count {
            let byte = bytes[offset]
            let isQuote = byte == UInt8(ascii: "\"") && (delimiter.quotes == 1 || has("\"\"\""))
            if delimiter.quotes == 1 && (byte == 0x0A || byte == 0x0D) { return }
            offset += 1
            if isQuote && hasHashes(delimiter.hashes, at: offset + delimiter.quotes - 1) {
                offset += delimiter.quotes - 1 + delimiter.hashes
                return
            }
            if byte == UInt8(ascii: "\\") && hasHashes(delimiter.hashes, at: offset) {
                offset += delimiter.hashes
                let interpolates = has("(")
                offset += 1
                if interpolates { return open(UInt8(ascii: ")"), weight: Self.lookaheadWeight, in: delimiter) }
            }
        }
    }

    private mutating func skipComment() {
        var nesting = 0
        repeat {
            let change = has("/*") ? 1 : has("*/") ? -1 : 0
            nesting += change
            offset += change == 0 ? 1 : 2
        } while nesting > 0 && offset < bytes.count
    }

    @discardableResult
    private mutating func skip(while matches: (UInt8) -> Bool) -> Int {
        let start = offset
        while offset < bytes.count && matches(bytes[offset]) { offset += 1 }
        return offset - start
    }

    private func has(_ text: String) -> Bool { bytes.dropFirst(offset).starts(with: text.utf8) }

    private func hasHashes(_ count: Int, at start: Int) -> Bool {
        bytes.dropFirst(start).starts(with: repeatElement(UInt8(ascii: "#"), count: count))
    }

    private static func isWordByte(_ byte: UInt8) -> Bool {
        byte >= 0x80 || byte.isASCIILetter || byte &- 0x30 < 10 || byte == UInt8(ascii: "_")
            || byte == UInt8(ascii: "$")
    }

    private static func words(_ text: String) -> Set<ArraySlice<UInt8>> { Set(Array(text.utf8).split(separator: 0x20)) }
}
