import FlowAnalysis
import FlowGraph
import FlowSupport

/// The opening words of a page: a summary where the graph has one, and else what leads where.
extension PageContext {
    var appAbstract: String {
        if let summary = graph.summary { return summary }
        let first = ways.out(of: nil).filter { $0.origin == .entry }
        let sentences = [
            sentence("It opens on", targets(of: first), conjunction: "or"),
            sentence(
                "Its tabs are",
                mainTabs.uniqued(by: \.to).map { ($0.control ?? topology.name(of: $0.to)).marked(asGuess: $0.guessed) },
                limit: 7),
        ]
        return (["How \(graph.name.visible) is navigated."] + sentences.compactMap(\.self)).joined(separator: " ")
    }

    /// Those of the largest tab bar near the root. One within a tab, or deep in a flow, is not the app's.
    private var mainTabs: [ScreenMoves.Move] {
        let places: [NodeID?] = [nil] + graph.coordinators.map(\.id) + graph.screens.map(\.id)
        let bars = places.filter { place in
            guard ways.out(of: place).contains(where: { $0.kind == .tab }) else { return false }
            let kinds = (place.map(sketchbook.way) ?? []).map(\.kind)
            let sinceRoot = kinds[(kinds.lastIndex(of: .root) ?? 0)...]
            return !sinceRoot.contains(.tab) && sinceRoot.count { $0 == .push || $0 == .present } < 2
        }
        return bars.map { ways.out(of: $0).filter { $0.kind == .tab } }.max { $0.count < $1.count } ?? []
    }

    func abstract(of coordinator: Graph.Coordinator) -> String {
        if let summary = coordinator.summary { return summary }
        if coordinator.implied {
            return topology.hasCoordinators
                ? "The screens that no coordinator shows." : "The app's screens, and the moves between them."
        }
        let entries = topology.entries(of: coordinator.id)
        let shown = sentence("Shows", (entries + topology.screens(of: coordinator.id).map(\.id)).map(topology.name))
        return [shown ?? "Shows no screen of its own.", sentence("Starts", topology.childNames(of: coordinator.id))]
            .compactMap(\.self).joined(separator: " ")
    }

    func abstract(of screen: Graph.Screen) -> String {
        // A router is no place that a reader has been to.
        let origins = ways.into(screen.id).flatMap { move -> [(node: NodeID?, guessed: Bool)] in
            guard let router = move.from.flatMap(topology.coordinator) else { return [(move.from, move.guessed)] }
            return ways.into(router.id).map { ($0.from, $0.guessed || move.guessed) }
        }
        let launches = origins.filter { $0.node == nil }
        let atLaunch = "Shown at launch".marked(asGuess: launches.allSatisfy { $0.guessed }) + "."
        let sentences = [
            launches.isEmpty ? nil : atLaunch, sentence("Reached from", names(of: origins)),
            sentence("Leads to", targets(of: ways.out(of: screen.id))),
        ].compactMap(\.self)
        return screen.summary
            ?? (sentences.isEmpty ? "No known move leads here or on." : sentences.joined(separator: " "))
    }

    private func targets(of moves: [ScreenMoves.Move]) -> [String] { names(of: moves.map { ($0.to, $0.guessed) }) }

    /// A name is marked where each of its moves is a guess.
    private func names(of ends: [(node: NodeID?, guessed: Bool)]) -> [String] {
        let known = Set(ends.filter { !$0.guessed }.compactMap { $0.node.map(topology.name) })
        return ends.compactMap { $0.node.map(topology.name) }.map { $0.marked(asGuess: !known.contains($0)) }
    }

    private func sentence(_ opening: String, _ names: [String], conjunction: String = "and", limit: Int = 5) -> String?
    {
        names.isEmpty ? nil : "\(opening) \(listed(names.uniqued(), conjunction: conjunction, limit: limit))."
    }
}
