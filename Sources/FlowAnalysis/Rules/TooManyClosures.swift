import FlowGraph
import FlowSupport

struct TooManyClosures: Rule {
    let description: RuleDescription = RuleDescription(
        id: "too-many-closures", severity: .note,
        summary: "A screen reports to its coordinator through three or more closures.",
        remedy: "Replace them with one protocol that the coordinator adopts.",
        exemptions: "One or two closures, and any number of protocol methods.")

    func findings(in context: RuleContext) -> [Finding] {
        context.graph.screens.compactMap { screen in
            let closures = closures(of: screen, context.topology)
            guard closures.count >= 3, !context.topology.isImplied(screen.coordinator) else { return nil }
            return description.finding(
                "\(context.name(screen.id)) reports to \(context.name(screen.coordinator)) through \(closures.count) "
                    + "closures; a protocol reads better",
                at: screen.source, about: screen.id.rawValue,
                notes: [Finding.Note(message: "they are \(closures.joined(separator: ", "))", source: screen.source)])
        }
    }

    /// A screen that reports by closures without naming them has one for each trigger.
    private func closures(of screen: Graph.Screen, _ topology: Topology) -> [String] {
        guard screen.closures.isEmpty, screen.reporting == .closure else { return screen.closures.uniqued() }
        return topology.moves(from: screen.id).filter { $0.via == nil }.compactMap(\.trigger).uniqued()
    }
}
