import FlowGraph
import FlowSupport

struct DeepLinkConflict: Rule {
    let description: RuleDescription = RuleDescription(
        id: "deep-link-conflict", severity: .warning,
        summary: "One URL matches two deep links that lead to different places.",
        remedy: "Change one pattern, or put the more specific one first.",
        exemptions: """
            Patterns that lead to the same place. A specific pattern before a general one, such as `shop://product/new` \
            before `shop://product/:id`. A segment is a placeholder if it is `*` or reads `:id`, `{id}` or `<id>`. \
            A bare path such as `product/:id` is compared only with other bare paths.
            """,
        onScans: """
            The order of patterns is not known, so a specific one is never in conflict with a general one. Nor is one \
            pattern with itself where it switches to a tab, shows a screen on the way to the other, or chooses by a \
            condition. A link whose form is not known may show any number of screens.
            """, isNoteOnScans: true)

    func findings(in context: RuleContext) -> [Finding] {
        // Only a link's first rival is reported, and a guess must not take the place of a real one.
        let links = context.graph.deepLinks.filter { !$0.guessed }
        let patterns = links.map { DeepLinkPattern($0.pattern) }
        var earlier = LinkPatternTree()
        return links.indices.compactMap { index in
            defer { earlier.insert(patterns[index], index: index, target: links[index].to) }
            let rival = earlier.overlaps(of: patterns[index]).first { other in
                let mayBeInOrder =
                    patterns[index].isNarrower(than: patterns[other])
                    || areOneHandler(links[other], links[index], context.topology)
                return links[other].to != links[index].to && !patterns[other].isNarrower(than: patterns[index])
                    && !(context.isScanned && mayBeInOrder)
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

    /// A scan gives a link for each screen that one handler shows.
    private func areOneHandler(_ first: Graph.DeepLink, _ second: Graph.DeepLink, _ topology: Topology) -> Bool {
        guard first.pattern == second.pattern else { return false }
        let isNamedEntry = DeepLinkPattern(first.pattern).hasScheme && !first.pattern.contains("://")
        return isNamedEntry
            || [(first, second), (second, first)].contains { link, other in
                topology.owner(of: other.to) == link.to || topology.moves(from: link.to).contains { $0.to == other.to }
                    || topology.moves(to: link.to).contains {
                        $0.kind == .tab || $0.condition != nil && $0.source == link.source
                    }
            }
    }
}
