import FlowSupport

extension String {
    /// As `==`, which is slow to tell that two long names differ.
    @inline(__always)
    func isSpelled(_ other: String) -> Bool { utf8.count == other.utf8.count && self == other }

    var afterLastDot: String { lastDot.map { String(self[utf8.index(after: $0)...]) } ?? self }

    var beforeLastDot: String? { lastDot.map { String(self[..<$0]) } }

    var looksLikeType: Bool { utf8.first.map { $0 < 0x80 ? $0.isASCIIUppercase : first?.isUppercase == true } ?? false }

    var isOperator: Bool { utf8.first.map { "/=-+!*%<>&|^~?.".utf8.contains($0) } ?? false }

    func hasSuffix(in suffixes: [String]) -> Bool {
        var text = self
        return text.withUTF8 { bytes in
            suffixes.contains { suffix in
                guard suffix.utf8.count <= bytes.count else { return false }
                var suffix = suffix
                return suffix.withUTF8 { bytes.suffix($0.count).elementsEqual($0) }
            }
        }
    }

    /// The first of `words`, at less cost.
    var firstWord: String {
        var text = self
        return text.withUTF8 { bytes in
            guard let end = bytes.firstIndex(where: { !$0.isASCIILowercase }) else { return self }
            return end > 0 && bytes[end].isASCIIUppercase
                ? String(decoding: UnsafeBufferPointer(rebasing: bytes[..<end]), as: UTF8.self) : words.first ?? ""
        }
    }

    /// The lowercased words of a camel-case name.
    var words: [String] {
        var text = self
        return text.withUTF8 { bytes in
            var words: [String] = []
            var start = 0
            for end in 0...bytes.count {
                let isGap = end == bytes.count || bytes[end] == UInt8(ascii: "_")
                // In `DIContainer`, the last capital of the run begins the next word.
                let endsRun = end + 1 < bytes.count && bytes[end + 1] >= UInt8(ascii: "a")
                guard
                    isGap || end > start && bytes[end].isASCIIUppercase && (endsRun || !bytes[end - 1].isASCIIUppercase)
                else { continue }
                if end > start {
                    words.append(
                        String(unsafeUninitializedCapacity: end - start) { word in
                            for offset in start..<end {
                                word[offset - start] = bytes[offset] | (bytes[offset].isASCIIUppercase ? 32 : 0)
                            }
                            return end - start
                        })
                }
                start = isGap ? end + 1 : end
            }
            return words
        }
    }

    private var lastDot: Index? {
        var text = self
        return text.withUTF8 { $0.lastIndex(of: UInt8(ascii: ".")) }.map { utf8.index(startIndex, offsetBy: $0) }
    }
}
