/// A type as it is written. Optionals and collections stand for what they hold.
struct TypeReference: Sendable {
    enum Form: Int, Sendable {
        case named
        case metatype
        /// `arguments` are the parameters, then the result.
        case function
        /// `arguments` are the members.
        case composition
        case tuple
    }

    /// With dots, where it is qualified.
    var name: String
    var arguments: [TypeReference] = []
    var form: Form = .named
    var isCollection: Bool = false
    var isOptional: Bool = false

    var simpleName: String { name.afterLastDot }

    /// The named types of a composition, or the type itself.
    var members: [TypeReference] { form == .composition ? arguments : [self] }
}

extension String {
    var afterLastDot: String {
        utf8.lastIndex(of: UInt8(ascii: ".")).map { String(self[utf8.index(after: $0)...]) } ?? self
    }

    var beforeLastDot: String? { utf8.lastIndex(of: UInt8(ascii: ".")).map { String(self[..<$0]) } }

    var looksLikeType: Bool { utf8.first.map { $0 >= UInt8(ascii: "A") && $0 <= UInt8(ascii: "Z") } ?? false }

    var isTestDouble: Bool { words.contains(where: ["mock", "stub", "fake", "spy", "preview"].contains) }

    func hasSuffix(in suffixes: [String]) -> Bool { suffixes.contains(where: hasSuffix) }

    /// The lowercased words of a camel-case name.
    var words: [String] {
        var text: String = self
        return text.withUTF8 { bytes in
            func isUppercase(_ byte: UInt8) -> Bool { byte &- UInt8(ascii: "A") < 26 }
            var words: [String] = []
            var start: Int = 0
            for end in 0...bytes.count {
                let isGap: Bool = end == bytes.count || bytes[end] == UInt8(ascii: "_")
                // In `DIContainer`, the last capital of the run begins the next word.
                let endsRun: Bool = end + 1 < bytes.count && bytes[end + 1] >= UInt8(ascii: "a")
                guard isGap || end > start && isUppercase(bytes[end]) && (endsRun || !isUppercase(bytes[end - 1]))
                else { continue }
                if end > start {
                    words.append(
                        String(unsafeUninitializedCapacity: end - start) { word in
                            for offset in start..<end {
                                word[offset - start] = bytes[offset] | (isUppercase(bytes[offset]) ? 32 : 0)
                            }
                            return end - start
                        })
                }
                start = isGap ? end + 1 : end
            }
            return words
        }
    }
}
