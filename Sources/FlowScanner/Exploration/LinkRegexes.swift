import Foundation

/// The regexes that a link is held against.
struct LinkRegexes: SimulationPart {
    /// A pattern may backtrack without end, and reports its progress this often before it is given up.
    private static let mostReports: Int = 200

    unowned let simulation: Simulation

    /// Narrows an unknown link to the form that the regex describes. A real one fails it, or else passes with unknown captures.
    func respond(to call: Invocation) -> Value? {
        guard let link = context.link, let (pattern, subject) = match(in: call) else { return nil }
        guard link.play != nil else {
            guard let part = subject.objects.first(where: \.isOfLink) else { return nil }
            context.link = link.narrowed(part.linkMembers, to: Self.form(of: pattern)) ?? link
            return [.unknown]
        }
        // No sample would fit a regex that only describes a parameter.
        guard subject.count == 1, let text = subject.texts.first,
            case let form = Self.form(of: pattern), !form.isEmpty, Self.matches(pattern, text) == false
        else { return nil }
        if SampleURL.hasHole(text) {
            linkPlayer.noteTest(pattern.hasPrefix("^") ? .prefix : .part, of: text, against: form)
        }
        switch call.name {
        case "firstMatch", "wholeMatch", "prefixMatch", "range": return [.nothing]
        case "matches" where call.arguments.first?.label != nil: return Value(Items())
        case "matches", "contains": return [.boolean(false)]
        case "numberOfMatches": return [.number(0)]
        default: return nil
        }
    }

    private func match(in call: Invocation) -> (pattern: String, subject: Value)? {
        func pattern(of value: [Instance]) -> String? {
            value.first { ["Regex", "NSRegularExpression"].contains($0.type.name) }?.arguments.first.flatMap {
                simulation.texts(of: $0).first
            }
        }
        if let own = pattern(of: call.objects) { return (own, call.first) }
        let isRegex = call.arguments["options"]?.elements.tags.contains { $0.name == "regularExpression" } == true
        return (isRegex ? call.first.texts.first : pattern(of: call.first.objects)).map { ($0, call.receivers) }
    }

    /// `nil` where that cannot be told.
    private static func matches(_ pattern: String, _ text: String) -> Bool? {
        guard let regex = try? NSRegularExpression(pattern: pattern, options: .caseInsensitive) else { return nil }
        var (answer, reports): (Bool?, Int) = (false, 0)
        regex.enumerateMatches(in: text, options: .reportProgress, range: NSRange(text.startIndex..., in: text)) {
            match, _, stop in
            reports += 1
            guard match != nil || reports > mostReports else { return }
            (answer, stop.pointee) = (match == nil ? nil : true, true)
        }
        return answer
    }

    /// The URL that a regex describes, with a parameter for each part that is not literal.
    private static func form(of pattern: String) -> String {
        var plain = pattern.replacing(/\[[^\]]*\]/, with: "*")
        // From the inside out. A group that captures nothing stands for its first alternative, unless it is optional.
        while let group = plain.firstMatch(of: /\((\?[:=!])?([^()]*)\)([?*]?)/) {
            let isRequired = group.1 == "?:" && group.3.isEmpty
            plain.replaceSubrange(
                group.range, with: group.1 == nil ? "*" : isRequired ? String(group.2.prefix { $0 != "|" }) : "")
        }
        let parts = plain.replacing(/\\(?=[\/.])|^\^|\$$|s\?(?=:)/, with: "").replacing("/?", with: "/")
            .replacing(/\\\?.*/, with: "")
            .split(separator: "/", omittingEmptySubsequences: false)
            .map { $0.contains(where: "\\()*+?{|".contains) ? ":id" : $0 }
        return parts.allSatisfy { $0 == ":id" || $0.isEmpty } ? "" : parts.joined(separator: "/")
    }
}
