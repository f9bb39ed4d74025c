import FlowGraph
import FlowSupport

struct DeepLinkConflict: Rule {
    let description: RuleDescription = RuleDescription(
        id: "deep-link-conflict", severity: .warning,
        summary: "One URL matches two deep links that lead to different places.",
        remedy: "Change one pattern, or put the more specific one first.",
        exemptions: """
            Patterns that lead to the same place. A specific pattern before a general one, such as `shop://product/new` \
            before `shop://product/:id`. A segment is a placeholder if it is `*` or reads `:id`, `{id}` or `<id>`.
            """,
        onScans: "The order of patterns is not known, so a specific one is never in conflict with a general one.")

    func findings(in context: RuleContext) -> [Finding] {
        let links = context.graph.deepLinks
        let patterns = links.map { LinkPattern($0.pattern) }
        var earlier = LinkPatternTree()
        return links.indices.compactMap { index in
            defer { earlier.insert(patterns[index], index: index, target: links[index].to) }
            let rival = earlier.overlaps(of: patterns[index]).first { other in
                links[other].to != links[index].to && !patterns[other].isNarrower(than: patterns[index])
                    && !(context.isScanned && patterns[index].isNarrower(than: patterns[other]))
            }
            guard let rival else { return nil }
            let (first, second) = (links[rival], links[index])
            let remedy =
                patterns[index].isNarrower(than: patterns[rival]) ? "put it first" : "change one of them"
            return description.finding(
                "\(second.pattern.quoted) leads to \(context.name(second.to)), but \(first.pattern.quoted) "
                    + "matches the same URL and leads to \(context.name(first.to)); \(remedy)",
                at: second.source, about: [first.pattern, second.pattern].sorted().joined(separator: " and "),
                notes: [first, second].map { link in
                    Finding.Note(
                        message: "\(link.pattern.quoted) leads to \(context.topology.qualifiedName(of: link.to))",
                        source: link.source)
                })
        }
    }
}
