import FlowSupport

/// What code has found out about the link, shortcut or notification that opened the app.
struct LinkPattern: Hashable, Sendable {
    enum Channel: String, Sendable {
        case url, activity, shortcut, notification, intent
        /// A universal link.
        case web
    }

    /// One form that it may have.
    struct Shape: Hashable, Sendable {
        var scheme: String?
        var host: String?
        /// The parts of its path whose positions are known, and then the others.
        var placed: [Int: String] = [:]
        var loose: [String] = []
        var query: [String: String] = [:]

        /// With a parameter for each part that is skipped.
        var path: [String] {
            guard let first = placed.keys.min(), let last = placed.keys.max(), last < 16 else { return loose }
            return (min(first, 1)...last).map { placed[$0] ?? ":id" } + loose.filter { !placed.values.contains($0) }
        }

        var length: Int { placed.count + loose.count + query.count + (host == nil ? 0 : 1) }
    }

    /// One run with a real URL.
    struct Play: Hashable, Sendable {
        let url: SampleURL
        /// Which of the app's ways in it took.
        let entry: Int
        let order: Int
    }

    var channel: Channel
    /// The system is seen to hand it over. Any other is only a URL that an agent may be given.
    var isEntry: Bool
    var shapes: [Shape] = [Shape()]
    /// The enum case that it was parsed into.
    var route: String?
    /// The name under which a part of its path goes to the screen.
    var parameter: String?
    /// With one, there is nothing left to find out.
    var play: Play?

    /// How much is known of it beyond its scheme.
    var length: Int { shapes.map(\.length).min() ?? 0 }

    /// The forms of all; those that nothing is known of add none.
    static func either(_ patterns: [LinkPattern]) -> LinkPattern? {
        let known = patterns.filter { $0.length > 0 }.nonEmpty ?? patterns
        guard var joined = known.first else { return nil }
        joined.shapes = known.flatMap(\.shapes).uniqued()
        return joined
    }

    /// A search through all cases of an enum has compared the link with each, and only that of the match holds.
    func choosing(_ word: String, among words: [String]) -> LinkPattern {
        var chosen = self
        chosen.shapes = shapes.map { shape in
            var shape = shape
            guard shape.host != word, !shape.placed.values.contains(word) else { return shape }
            if shape.host == words.last { shape.host = word }
            shape.placed = shape.placed.mapValues { $0 == words.last ? word : $0 }
            if words.allSatisfy(shape.loose.contains) { shape.loose.removeAll { $0 != word && words.contains($0) } }
            return shape
        }
        return chosen
    }

    /// What is known once the part that `members` lead to equals the literal; `nil` where that says nothing of its form.
    func narrowed(_ members: Set<String>, to literal: String) -> LinkPattern? {
        let isOfURL = !members.isDisjoint(with: [
            "scheme", "host", "path", "pathComponents", "lastPathComponent", "absoluteString",
        ])
        if let name = members.first(where: { $0.first == "?" }), !members.contains("name"), !literal.isEmpty {
            var narrowed = self
            if channel == .activity { narrowed.channel = .web }
            // The value may be a URL of its own, and what is known of its parts is not the value.
            guard members.count(where: { $0.first == "?" }) == 1 else { return nil }
            let isWhole = members.isDisjoint(with: ["scheme", "host", "pathComponents"])
            let value = isWhole ? literal : ":\(name.dropFirst())"
            for position in shapes.indices { narrowed.shapes[position].query[String(name.dropFirst())] = value }
            return narrowed
        }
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
                // With the scheme known, that is the start of something that the link carries.
                if parts.count == 1 && shape.scheme != nil { return shape }
                shape.scheme = String(parts.removeFirst().dropLast())
                (shape.host, shape.loose) = (parts.first, Array(parts.dropFirst()))
            } else if isOfURL, parts.count == 1,
                let position = members.firstResult({ $0.first == "[" ? Int($0.dropFirst()) : nil }), position >= 0
            {
                shape.placed[position] = parts[0]
            } else {
                shape.loose +=
                    isOfURL ? parts.filter { !shape.path.contains($0) } : [literal].filter { !shape.path.contains($0) }
            }
            return shape
        }.uniqued()
        return narrowed
    }
}
