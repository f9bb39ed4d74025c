import FlowGraph
import FlowSupport

/// A scan while it is being corrected. It keeps each move with its chain of calls.
final class CorrectionDraft {
    /// Moves come and go only through the methods here.
    var graph: Graph
    var evidence: ScanEvidence
    /// The names that renamed nodes had in the scan.
    var formerNames: [NodeID: String] = [:]
    /// The coordinators for which the scan found an entry.
    private(set) var entered: Set<NodeID>
    private(set) var warnings: [Finding] = []

    init(_ scanned: Graph, evidence: ScanEvidence) {
        (graph, self.evidence) = (scanned, evidence)
        self.evidence.calls = scanned.transitions.indices.map {
            evidence.calls.indices.contains($0) ? evidence.calls[$0] : []
        }
        entered = scanned.enteredCoordinators
    }

    func warn(_ message: String, at source: SourcePosition?) {
        warnings.append(Finding(rule: "stale-correction", severity: .warning, message: message, source: source))
    }

    func add(_ move: Transition) {
        graph.transitions.append(move)
        evidence.calls.append([])
    }

    func removeMoves(at indices: Set<Int>) {
        graph.transitions.remove(indices)
        evidence.calls.remove(indices)
    }

    /// Removes a node with its screens, and every fact that needs one of them.
    func remove(_ node: NodeID) {
        let gone = Set([node] + graph.screens.filter { $0.coordinator == node }.map(\.id))
        func isGone(_ ids: NodeID?...) -> Bool { ids.contains { $0.map(gone.contains) == true } }
        graph.coordinators.removeAll { isGone($0.id) }
        graph.screens.removeAll { isGone($0.id) }
        graph.roots.removeAll { isGone($0.to) }
        graph.deepLinks.removeAll { isGone($0.to, $0.lands) }
        graph.references.removeAll { isGone($0.from.node, $0.to.node) }
        graph.unresolved.removeAll { isGone($0.coordinator) }
        let moves = graph.transitions.enumerated().filter { isGone($1.from, $1.to, $1.after, $1.sender, $1.lands) }
        removeMoves(at: Set(moves.map(\.offset)))
        entered.remove(node)
    }

    /// Gives every node the id that a flow file would, and says what became of each.
    func renewIDs() -> [NodeID: NodeID] {
        var ids: [NodeID: NodeID] = [:]
        let screens = Dictionary(grouping: graph.screens, by: \.coordinator)
        for (coordinator, id) in zip(
            graph.coordinators, NodeID.make(for: graph.coordinators.map { ($0.name, $0.type) }))
        {
            ids[coordinator.id] = id
            let own = screens[coordinator.id] ?? []
            for (screen, id) in zip(own, NodeID.make(for: own.map { ($0.name, $0.type) }, in: id)) {
                ids[screen.id] = id
            }
        }
        graph = graph.renaming(ids)
        formerNames = Dictionary(formerNames.map { (ids[$0] ?? $0, $1) }) { first, _ in first }
        entered = Set(entered.compactMap { ids[$0] })
        return ids
    }

    func inStableOrder() -> (Graph, ScanEvidence) {
        let calls = Dictionary(zip(graph.transitions, evidence.calls)) { first, _ in first }
        var (ordered, evidence) = (graph.inStableOrder(), evidence)
        if ordered.roots.isEmpty { ordered.roots = ordered.coordinators.prefix(1).map { Graph.Root(to: $0.id) } }
        evidence.calls = ordered.transitions.map { calls[$0] ?? [] }
        return (ordered, evidence)
    }
}

extension Array {
    mutating func remove(_ positions: Set<Int>) {
        self = indices.filter { !positions.contains($0) }.map { self[$0] }
    }
}
