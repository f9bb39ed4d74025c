import FlowSupport

/// What code has found out about the link, shortcut or notification that opened the app.
struct LinkPattern: Hashable, Sendable {
    enum Channel: String, Sendable {
        case url, activity, shortcut, notification
        /// A universal link.
        case web
    }

    /// One form that it may have.
    struct Shape: Hashable, Sendable {
        var scheme: String?
        var host: String?
        var path: [String] = []

        var length: Int { path.count + (host == nil ? 0 : 1) }
    }

    var channel: Channel
    /// The system is seen to hand it over. Any other is only a URL that an agent may be given.
    var isEntry: Bool
    var shapes: [Shape] = [Shape()]
    /// The enum case that it was parsed into.
    var route: String?
    /// The name under which a part of its path goes to the screen.
    var parameter: String?

    /// How much is known of it beyond its scheme.
    var length: Int { shapes.map(\.length).min() ?? 0 }

    /// The forms of all; those that nothing is known of add none.
    static func either(_ patterns: [LinkPattern]) -> LinkPattern? {
        let known = patterns.filter { $0.length > 0 }.nonEmpty ?? patterns
        guard var joined = known.first else { return nil }
        joined.shapes = known.flatMap(\.shapes).uniqued()
        return joined
    }

    /// What is known once the part that `members` lead to equals the literal; `nil` where that says nothing of its form.
    func narrowed(_ members: Set<String>, to literal: String) -> LinkPattern? {
        let isOfURL = !members.isDisjoint(with: [
            "scheme", "host", "path", "pathComponents", "lastPathComponent", "absoluteString",
        ])
        guard literal.contains(where: \.isLetter),
            members.isDisjoint(with: ["queryItems", "query", "pathExtension", "fragment"]),
            isOfURL || channel != .url && channel != .web
        else { return nil }
        var narrowed = self
        if channel == .activity && isOfURL { narrowed.channel = .web }
        narrowed.shapes = shapes.map { shape in
            var shape = shape
            var parts = literal.split(separator: "/").map(String.init)
            if members.contains("scheme") {
                shape.scheme = literal
            } else if members.contains("host") {
                shape.host = literal
            } else if isOfURL && parts[0].hasSuffix(":") {
                shape.scheme = String(parts.removeFirst().dropLast())
                (shape.host, shape.path) = (parts.first, Array(parts.dropFirst()))
            } else {
                shape.path +=
                    isOfURL ? parts.filter { !shape.path.contains($0) } : [literal].filter { !shape.path.contains($0) }
            }
            return shape
        }.uniqued()
        return narrowed
    }
}
