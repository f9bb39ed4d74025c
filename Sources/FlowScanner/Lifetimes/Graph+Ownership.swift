import FlowGraph
import FlowSupport

extension Graph {
    /// Adds the audit, and states each lifetime and reference that it shows to differ from correct code.
    mutating func addOwnership(_ verdicts: Verdicts, cast: Cast, index: SymbolIndex) {
        let nodes = GraphNodes(self)
        let children = ChildLeaks(verdicts: verdicts, nodes: nodes)
        let lifespans = Lifespans(nodes: nodes, cast: cast, launched: verdicts.launched, index: index)
        let loops = LoopLeaks(verdicts: verdicts, nodes: nodes, lifespans: lifespans, index: index)
        let keepers = KeeperLeaks(verdicts: verdicts, nodes: nodes, cast: cast, lifespans: lifespans, index: index)
        audit = Audit(leaks: loops.leaks + keepers.leaks + children.leaks, unjudged: children.unjudged)
        audit?.unfinished = keepers.unfinished.nonEmpty
        audit?.dismissible = screens.filter { screen in verdicts.dismissible.contains { $0.name == screen.type } }.map(
            \.id)
        references = loops.references
        for (position, coordinator) in coordinators.enumerated()
        where !roots.contains(where: { $0.to == coordinator.id }) {
            coordinators[position].lifetime = children.commonLifetime(of: coordinator)
        }
        for (position, move) in transitions.enumerated() where move.kind.isForward {
            transitions[position].lifetime = move.to.flatMap {
                children.lifetime(of: $0, in: nodes.owner(of: move.from))
            }
        }
        for (position, root) in roots.enumerated() {
            roots[position].lifetime = children.lifetime(of: root.to, in: nil)
        }
    }
}
