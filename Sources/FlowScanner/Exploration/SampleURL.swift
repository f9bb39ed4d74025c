import Foundation

/// A URL with holes, each of which is filled with a number that no source has. A test of that number asks about the hole.
struct SampleURL: Hashable, Sendable {
    struct Item: Hashable, Sendable {
        let name: String
        let value: String
    }

    static let hole: String = "*"
    private static let mark: String = "7391"

    /// Such as `*://orders/*?tab=*`.
    let form: String
    /// With its holes filled.
    let text: String
    let scheme: String
    /// `nil` for one such as `mailto:*`, which has only a path.
    let host: String?
    let path: [String]
    let query: [Item]

    init(_ form: String) {
        self.form = form
        let pieces = form.components(separatedBy: Self.hole)
        // A scheme starts with a letter.
        text = pieces.dropFirst().enumerated().reduce(pieces[0].isEmpty ? "z" : pieces[0]) {
            "\($0)\(Self.mark)\(10 + $1.offset)\($1.element)"
        }
        let address = form.prefix { $0 != "?" }
        scheme = String(address.prefix { $0 != ":" })
        let rest = address.dropFirst(scheme.count + 1)
        host = rest.hasPrefix("//") ? String(rest.dropFirst(2).prefix { $0 != "/" }) : nil
        path = rest.dropFirst(host.map { $0.count + 2 } ?? 0).split(separator: "/").map(String.init)
        query = form.dropFirst(address.count + 1).split(separator: "&").map { item in
            let name = item.prefix { $0 != "=" }
            return Item(name: String(name), value: String(item.dropFirst(name.count + 1)))
        }
    }

    private init(_ address: Substring, query: [Item]) {
        self.init(address + (query.isEmpty ? "" : "?" + query.map { "\($0.name)=\($0.value)" }.joined(separator: "&")))
    }

    static func hasHole(_ text: String) -> Bool { text.utf8.count >= 6 && text.contains(mark) }

    /// The same for a text from anywhere in the app, where the mark alone could be part of a telephone number.
    static func isQuoted(in text: String) -> Bool {
        hasHole(text) && text.split { !$0.isNumber }.contains { $0.count == mark.count + 2 && $0.hasPrefix(mark) }
    }

    var url: URL? { URL(string: text) }
    /// Without the item of no name, which is only there to be asked for its name.
    var namedQuery: [Item] { query.filter { $0.name != Self.hole } }

    /// Without the holes that were only added to its end.
    var trimmed: SampleURL {
        var address = address
        while namedQuery.isEmpty, address.hasSuffix("/*"), !address.hasSuffix("://*") { address.removeLast(2) }
        return SampleURL(address, query: namedQuery)
    }

    /// The same for those that differ only in their parameters.
    var literals: [String] {
        [scheme, host ?? ""] + path.filter { $0 != Self.hole }
            + query.filter { $0.value != Self.hole }.map { "\($0.name)=\($0.value)" }
    }

    /// The parts of its host and path that are no parameters.
    var words: [String] { ([host ?? ""] + path).filter { $0.contains(where: \.isLetter) } }

    /// A test for a word anywhere in the path gives such URLs without end.
    var repeatsItself: Bool { Set(path).subtracting([Self.hole]).count < path.count { $0 != Self.hole } }

    var withLongerPath: SampleURL { SampleURL(address + (address.hasSuffix("/") ? "*" : "/*"), query: query) }

    func adding(items names: [String]) -> SampleURL {
        SampleURL(address, query: query + names.map { Item(name: $0, value: Self.hole) })
    }

    /// iOS hands over a URL only if the app claims its scheme or its domain.
    func canArrive(at app: AppResources) -> Bool {
        if let host, host.contains("."), scheme == Self.hole || scheme.hasPrefix("http") {
            return app.linkDomains.contains { $0.hasSuffix(host) || host.hasSuffix($0) }
        }
        guard !scheme.hasPrefix("http") else { return !app.linkDomains.isEmpty }
        return [Self.hole, "file"].contains(scheme) || app.urlSchemes.isEmpty || isOwn(to: app)
    }

    func isOwn(to app: AppResources) -> Bool { app.urlSchemes.contains { $0.lowercased() == scheme.lowercased() } }

    /// The web address, where it has no scheme yet and a host that can be one's.
    var onTheWeb: SampleURL {
        guard scheme == Self.hole, host == Self.hole || host?.contains(".") == true else { return self }
        return SampleURL("https" + form.dropFirst())
    }

    /// Whether the other is this one, with holes filled or more added.
    func covers(_ other: SampleURL) -> Bool {
        func fits(_ own: String?, _ theirs: String?) -> Bool { own == Self.hole || own == theirs }
        let unmatched = other.path.reduce(path[...]) { fits($0.first, $1) ? $0.dropFirst() : $0 }
        return fits(scheme, other.scheme) && fits(host, other.host) && unmatched.isEmpty
            && namedQuery.allSatisfy { own in other.query.contains { $0.name == own.name && fits(own.value, $0.value) }
            }
    }

    /// The one for which a test holds, that has failed on `part` of this one.
    func passing(_ test: TextTest, of part: String, against literal: String) -> SampleURL? {
        let isSeparator = test == .part && ["-", "_", ".", ","].contains(literal)
        guard literal.contains(where: \.isLetter) || literal == "@" || isSeparator, literal.utf8.count < 200,
            literal.allSatisfy({ $0.isASCII && !$0.isWhitespace && !"*<>{}\\|^\"".contains($0) }),
            let range = text.range(of: part, options: .caseInsensitive)
        else { return nil }
        let own = Self.emptied(part)
        let (start, end) = (own.prefix { $0 != "*" }, String(own.reversed().prefix { $0 != "*" }.reversed()))
        var open = literal.replacing(":id", with: Self.hole)
        if test == .prefix || test == .part, isSeparator || "/:=@".contains(literal.suffix(1)) { open += Self.hole }
        if isSeparator || test == .suffix && literal.hasPrefix(".") { open = Self.hole + open }
        let isAddress = range.lowerBound == text.startIndex && own.contains(":")
        var changed = open
        switch test {
        case .whole, .prefix:
            guard open.hasPrefix(start), test == .prefix || open.hasSuffix(end) else { return nil }
            // What is not told of a whole URL stays open.
            if isAddress && !literal.contains(":") { changed += "://*" }
        case .part where isAddress && literal.contains("://"): break
        case .part, .suffix:
            guard let last = own.range(of: Self.hole, options: .backwards), !literal.contains("://") else { return nil }
            let isJoined = own[..<last.lowerBound].hasSuffix("/") && open.hasPrefix("/")
            changed = own.replacingCharacters(in: last, with: open.dropFirst(isJoined ? 1 : 0))
        }
        let next = SampleURL(
            Self.emptied(String(text[..<range.lowerBound])) + changed + Self.emptied(String(text[range.upperBound...])))
        return next.form.contains(":") && next.url?.scheme != nil ? next : nil
    }

    private var address: Substring { form.prefix { $0 != "?" } }

    private static func emptied(_ text: String) -> String {
        let pieces = text.replacingOccurrences(of: "z\(mark)10", with: "\(mark)10").components(separatedBy: mark)
        return ([pieces[0]] + pieces.dropFirst().map { String($0.dropFirst(2)) }).joined(separator: hole)
    }
}
