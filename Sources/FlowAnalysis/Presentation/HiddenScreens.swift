import FlowGraph
import FlowSupport

/// A graph without some screens, and without all that lies only behind them.
package struct HiddenScreens {
    package let graph: Graph
    /// For each transition that is left, the calls that lead to it.
    package let calls: [[Finding.Note]]
    /// One for each name that matches nothing.
    package private(set) var warnings: [String] = []

    /// A name is a screen's or a coordinator's, as `path` takes it, or a type that several coordinators show.
    package init(_ names: [String], in whole: Graph, calls: [[Finding.Note]]) {
        guard !names.isEmpty else {
            (graph, self.calls) = (whole, calls)
            return
        }
        let topology = Topology(whole)
        var hidden: Set<NodeID> = []
        for name in names {
            let alike = whole.screens.filter { $0.type == name || $0.name == name }.map(\.id)
            do {
                let found = try alike.isEmpty ? [topology.node(named: name)] : alike
                hidden.formUnion(found + found.flatMap(topology.screens).map(\.id))
            } catch {
                warnings.append("\"hide\" in .flowmap.json: \(error)")
            }
        }
        let moves = ScreenMoves(topology)
        let gone = Self.onlyBehind(hidden, moves, in: whole)
        let draft = CorrectionDraft(whole, evidence: ScanEvidence(calls: calls, parts: [], mentions: [:]))
        let (lost, kept) = (moves.all.filter { gone.contains($0.to) }, moves.all.filter { !gone.contains($0.to) })
        draft.removeMoves(at: Set(lost.compactMap(\.transitions.first)).subtracting(kept.flatMap(\.transitions)))
        let launched = Set(topology.launchPoints.map(\.to))
        for coordinator in whole.coordinators.map(\.id) where !launched.contains(coordinator) {
            let own = topology.screens(of: coordinator).map(\.id)
            let isStarted = draft.graph.transitions.contains { $0.to == coordinator }
            if !own.isEmpty && own.allSatisfy(gone.contains) && !isStarted || gone.contains(coordinator) {
                draft.remove(coordinator)
            }
        }
        for screen in whole.screens where gone.contains(screen.id) { draft.remove(screen.id) }
        // What is left of such a coordinator must not take its first screen for the entry.
        let entered = draft.graph.enteredCoordinators
        for (index, coordinator) in draft.graph.coordinators.enumerated()
        where !entered.contains(coordinator.id) && topology.entries(of: coordinator.id).contains(where: gone.contains) {
            draft.graph.coordinators[index].hasUnknownEntry = true
        }
        (graph, self.calls) = (draft.graph, draft.evidence.calls)
    }

    private static func onlyBehind(_ hidden: Set<NodeID>, _ moves: ScreenMoves, in graph: Graph) -> Set<NodeID> {
        let onward = Dictionary(grouping: moves.all, by: \.from).mapValues { $0.map(\.to) }
        func reached(from starts: [NodeID], avoiding barred: Set<NodeID>) -> Set<NodeID> {
            var (found, pending): (Set<NodeID>, [NodeID]) = ([], starts)
            while let node = pending.popLast() {
                if !barred.contains(node) && found.insert(node).inserted { pending += onward[node] ?? [] }
            }
            return found
        }
        let behind = reached(from: Array(hidden), avoiding: [])
        let linked = graph.deepLinks.flatMap { moves.targets(of: $0.to, landingOn: $0.lands) }
        let others = moves.all.filter { $0.from.map(behind.contains) != true }.map(\.to)
        return behind.subtracting(reached(from: linked + others, avoiding: hidden))
    }
}
