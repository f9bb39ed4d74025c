import FlowSupport

/// Steps through the identifiers of source text, passing over comments.
struct WordReader {
    struct Word {
        let bytes: UnsafeBufferPointer<UInt8>
        let hash: UInt32
        let isInText: Bool
        let isInAngles: Bool
        /// Inside braces and indented: either sign alone can mislead.
        let isNested: Bool
        /// Indented but outside braces, or the reverse.
        let isOddlyPlaced: Bool
        /// How many braces are open.
        let depth: Int
        /// The fewest that were open after any brace since the word before.
        let leastDepth: Int
        let followsDot: Bool
        /// Only white space stands between it and the word before.
        let followsSpace: Bool
        let followsBrace: Bool
        let startsLine: Bool

        var text: String { String(decoding: bytes, as: UTF8.self) }

        func hasSuffix(_ suffix: StaticString) -> Bool { bytes.ends(with: suffix) }

        func `is`(_ other: StaticString) -> Bool { bytes.count == other.utf8CodeUnitCount && hasSuffix(other) }
    }

    private let bytes: UnsafeBufferPointer<UInt8>
    private var offset: Int = 0
    private var lineStart: Int = 0
    private(set) var braces: Int = 0
    private var angles: Int = 0
    private var isInString: Bool = false
    private var isInLongString: Bool = false

    init(_ bytes: UnsafeBufferPointer<UInt8>) { self.bytes = bytes }

    mutating func next() -> Word? {
        var (followsSpace, followsBrace, startsLine) = (true, false, false)
        var leastDepth: Int = .max
        while offset < bytes.count, !Self.isWordByte(bytes[offset]) {
            let byte = bytes[offset]
            offset += 1
            if byte == UInt8(ascii: " ") || byte == 9 || byte == UInt8(ascii: "`") { continue }
            if byte == 10 || byte == 13 {
                (lineStart, isInString, startsLine) = (offset, false, true)
            } else {
                followsSpace = false
                if pass(byte) { (followsBrace, leastDepth) = (true, min(leastDepth, braces)) }
            }
        }
        guard offset < bytes.count else { return nil }
        let start = offset
        var hash = WordSet.seed
        while offset < bytes.count, Self.isWordByte(bytes[offset]) {
            hash = WordSet.hash(hash, adding: bytes[offset])
            offset += 1
        }
        return Word(
            bytes: UnsafeBufferPointer(rebasing: bytes[start..<offset]), hash: hash,
            isInText: isInString || isInLongString,
            isInAngles: angles > 0, isNested: braces > 0 && bytes[lineStart] <= UInt8(ascii: " "),
            isOddlyPlaced: (braces > 0) != (bytes[lineStart] <= UInt8(ascii: " ")),
            depth: braces, leastDepth: min(leastDepth, braces),
            followsDot: start > 0 && bytes[start - 1] == UInt8(ascii: "."), followsSpace: followsSpace,
            followsBrace: followsBrace, startsLine: startsLine)
    }

    /// Takes note of punctuation, and says whether it was a brace.
    private mutating func pass(_ byte: UInt8) -> Bool {
        if byte == UInt8(ascii: "\"") {
            if peek(0) == byte && peek(1) == byte {
                offset += 2
                isInLongString.toggle()
            } else if !isInLongString {
                isInString.toggle()
            }
        } else if isInString || isInLongString {
            if byte == UInt8(ascii: "\\") && (peek(0) == UInt8(ascii: "\"") || peek(0) == byte) { offset += 1 }
        } else if byte == UInt8(ascii: "{") || byte == UInt8(ascii: "}") {
            (braces, angles) = (max(0, braces + (byte == UInt8(ascii: "{") ? 1 : -1)), 0)
            return true
        } else if byte == UInt8(ascii: "<") {
            if peek(0) != UInt8(ascii: " ") { angles += 1 }
        } else if byte == UInt8(ascii: ">") {
            angles = max(0, angles - 1)
        } else if byte == UInt8(ascii: "/") && peek(0) == byte {
            while offset < bytes.count, bytes[offset] != 10, bytes[offset] != 13 { offset += 1 }
        } else if byte == UInt8(ascii: "/") && peek(0) == UInt8(ascii: "*") {
            offset += 1
            while offset < bytes.count, peek(0) != UInt8(ascii: "*") || peek(1) != byte { offset += 1 }
            offset += 2
        }
        return false
    }

    private func peek(_ ahead: Int) -> UInt8 { offset + ahead < bytes.count ? bytes[offset + ahead] : 0 }

    private static func isWordByte(_ byte: UInt8) -> Bool {
        byte.isASCIILetter || byte &- UInt8(ascii: "0") < 10 || byte == UInt8(ascii: "_")
            || byte >= 128
    }
}

extension UnsafeBufferPointer<UInt8> {
    func ends(with suffix: StaticString) -> Bool {
        let length = suffix.utf8CodeUnitCount
        guard count >= length else { return false }
        for index in 0..<length where self[count - length + index] != suffix.utf8Start[index] { return false }
        return true
    }
}
