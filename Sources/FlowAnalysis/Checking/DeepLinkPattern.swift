/// A deep link's pattern, less what does not affect which URLs it matches.
struct DeepLinkPattern: Hashable {
    /// `nil` is a placeholder, whatever it is called.
    let segments: [String?]
    /// True for a URL and for a named entry such as `url:search`; false for a bare path.
    let hasScheme: Bool

    /// The bare paths that it may be known by, where the code does not tell its scheme, or its host either.
    var bareForms: [DeepLinkPattern] {
        guard hasScheme else { return [] }
        return [1, 2].filter { $0 < segments.count }.map {
            DeepLinkPattern(segments: Array(segments.dropFirst($0)), hasScheme: false)
        }
    }

    private init(segments: [String?], hasScheme: Bool) { (self.segments, self.hasScheme) = (segments, hasScheme) }

    init(_ pattern: String) {
        let address: Substring = pattern.prefix { $0 != "?" }
        var parts = address.split(separator: "/").map(String.init)
        // Schemes and hosts are the same in any letter case.
        if parts.first?.hasSuffix(":") == true { parts = parts.prefix(2).map { $0.lowercased() } + parts.dropFirst(2) }
        let query = pattern.dropFirst(address.count + 1).split(separator: "&").sorted().flatMap { item in
            let name = item.prefix { $0 != "=" }
            return ["?\(name)", Self.literal(String(item.dropFirst(name.count + 1)))]
        }
        segments = parts.map(Self.literal) + query
        hasScheme = parts.first?.dropFirst().contains(":") == true
    }

    /// Of two patterns that overlap: whether this one matches only some of the other's URLs, and no others.
    func isNarrower(than other: DeepLinkPattern) -> Bool {
        self != other && zip(segments, other.segments).allSatisfy { $0 != nil || $1 == nil }
    }

    private static func literal(_ segment: String) -> String? {
        let isBracketed =
            segment.first == "{" && segment.last == "}" || segment.first == "<" && segment.last == ">"
        return segment == "*" || segment.first == ":" || isBracketed ? nil : segment
    }
}
