import FlowGraph
import FlowSupport

extension Graph {
    /// Leaves to the graph's own facts each coordinator whose ownership a correction has changed since `scanned`.
    mutating func overruleAudit(since scanned: Graph) {
        guard var changed = audit else { return }
        let (before, now) = (scanned.ownershipFacts, ownershipFacts)
        let ids = coordinators.map(\.id)
        changed.corrected = ids.filter { before[$0, default: OwnershipFacts()] != now[$0, default: OwnershipFacts()] }
        let owners = Dictionary(screens.map { ($0.id, $0.coordinator) }, uniquingKeysWith: min)
        func stands(_ node: NodeID) -> Bool {
            let id = owners[node] ?? node
            return ids.contains(id) && !changed.corrected.contains(id)
        }
        changed.leaks = changed.leaks.filter { leak in
            (leak.kind == .loop ? leak.nodes : Array(leak.nodes.prefix(1))).allSatisfy(stands)
        }
        changed.unjudged = changed.unjudged.filter { stands($0.coordinator) }
        audit = changed
    }

    private struct OwnershipFacts: Equatable {
        var lifetimes: Set<Lifetime> = []
        var references: Set<Reference> = []
    }

    private var ownershipFacts: [NodeID: OwnershipFacts] {
        var facts: [NodeID: OwnershipFacts] = [:]
        let lifetimes: [(NodeID?, Lifetime?)] =
            coordinators.map { ($0.id, $0.lifetime) } + roots.map { ($0.to, $0.lifetime) }
            + transitions.map { ($0.to, $0.lifetime) }
        for case (let id?, let lifetime?) in lifetimes {
            facts[id, default: OwnershipFacts()].lifetimes.insert(lifetime)
        }
        let owners = Dictionary(screens.map { ($0.id, $0.coordinator) }, uniquingKeysWith: min)
        for reference in references {
            for node in [reference.from.node, reference.to.node] {
                facts[owners[node] ?? node, default: OwnershipFacts()].references.insert(reference)
            }
        }
        return facts
    }
}
