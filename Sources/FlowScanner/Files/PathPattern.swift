/// A path with `*` (within a name) and `**` (across folders). One with no slash matches a name at any depth.
struct PathPattern: Sendable {
    private let parts: [[UInt8]]

    init(_ pattern: String) {
        let names: [Substring] = pattern.split(separator: "/").filter { $0 != "." }
        let isAnchored = names.count > 1 || pattern.hasPrefix("/") || pattern.hasPrefix("./")
        parts = ((isAnchored ? [] : ["**"]) + names).map { Array($0.utf8) }
    }

    /// The one path that it matches; `nil` where it has a wildcard.
    var literal: String? {
        let path = Array(parts.joined(separator: "/".utf8))
        return path.contains(UInt8(ascii: "*")) ? nil : String(decoding: path, as: UTF8.self)
    }

    func matches(_ path: String) -> Bool {
        let star = UInt8(ascii: "*")
        let names: [[UInt8]] = path.split(separator: "/").map { Array($0.utf8) }
        return Self.match(parts, names, wildcard: [star, star]) { Self.match($0, $1, wildcard: star, ==) }
    }

    private static func match<Element: Equatable>(
        _ pattern: [Element], _ subject: [Element], wildcard: Element, _ fits: (Element, Element) -> Bool
    ) -> Bool {
        // Whether the pattern so far can cover each prefix of the subject.
        var covered = [true] + subject.map { _ in false }
        for element in pattern {
            var next = [element == wildcard && covered[0]]
            for index in subject.indices {
                next.append(
                    element == wildcard
                        ? next[index] || covered[index + 1] : covered[index] && fits(element, subject[index]))
            }
            covered = next
        }
        return covered[subject.count]
    }
}
