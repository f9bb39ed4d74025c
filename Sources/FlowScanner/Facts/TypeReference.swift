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
        var words: [[UInt8]] = []
        var followsLowercase: Bool = true
        for byte in utf8 {
            let isUppercase: Bool = byte >= UInt8(ascii: "A") && byte <= UInt8(ascii: "Z")
            if words.isEmpty || byte == UInt8(ascii: "_") || (isUppercase && followsLowercase) { words.append([]) }
            if byte != UInt8(ascii: "_") { words[words.count - 1].append(isUppercase ? byte + 32 : byte) }
            followsLowercase = !isUppercase
        }
        return words.filter { !$0.isEmpty }.map { String(decoding: $0, as: UTF8.self) }
    }
}
