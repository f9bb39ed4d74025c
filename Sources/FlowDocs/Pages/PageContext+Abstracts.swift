import FlowAnalysis
import FlowGraph
import FlowSupport

/// The opening words of a page: a summary where the graph has one, and else what leads where.
extension PageContext {
    var appAbstract: String {
        if let summary = graph.summary { return summary }
        let first = ways.out(of: nil).filter { $0.origin == .entry }.map(\.to).uniqued()
        let bar = graph.screens.map(\.id).first { ways.out(of: $0).contains { $0.kind == .tab } }
        let tabs = (ways.out(of: bar) + graph.coordinators.flatMap { ways.out(of: $0.id) }).filter { $0.kind == .tab }
        let sentences = [
            sentence("It opens on", first, conjunction: "or"),
            sentence("Its tabs are", tabs.filter { $0.from == tabs.first?.from }.map(\.to), limit: 7),
        ]
        return (["How \(graph.name.visible) is navigated."] + sentences.compactMap(\.self)).joined(separator: " ")
    }

    func abstract(of coordinator: Graph.Coordinator) -> String {
        if let summary = coordinator.summary { return summary }
        if coordinator.implied {
            return topology.hasCoordinators
                ? "The screens that no coordinator shows." : "The app's screens, and the moves between them."
        }
        let entries = topology.entries(of: coordinator.id)
        let shown = sentence("Shows", entries + topology.screens(of: coordinator.id).map(\.id))
        return [shown ?? "Shows no screen of its own.", sentence("Starts", topology.children(of: coordinator.id))]
            .compactMap(\.self).joined(separator: " ")
    }

    func abstract(of screen: Graph.Screen) -> String {
        // A router is no place that a reader has been to.
        let origins = ways.into(screen.id).map(\.from).flatMap { origin in
            origin.flatMap(topology.coordinator).map { ways.into($0.id).map(\.from) } ?? [origin]
        }
        let sentences = [
            origins.contains(nil) ? "Shown at launch." : nil, sentence("Reached from", origins.compactMap(\.self)),
            sentence("Leads to", ways.out(of: screen.id).map(\.to)),
        ].compactMap(\.self)
        return screen.summary
            ?? (sentences.isEmpty ? "No known move leads here or on." : sentences.joined(separator: " "))
    }

    private func sentence(_ opening: String, _ nodes: [NodeID], conjunction: String = "and", limit: Int = 5) -> String?
    {
        nodes.isEmpty
            ? nil : "\(opening) \(listed(nodes.map(topology.name).uniqued(), conjunction: conjunction, limit: limit))."
    }
}
