import FlowGraph

extension Graph {
    /// A lifetime can stand on a coordinator or on each of its starts. Where the other graph has it on the starts, so does this.
    func statingLifetimes(like other: Graph) -> Graph {
        let unstated = Set(other.coordinators.filter { $0.lifetime == nil }.map(\.id))
        let statedOnStarts = Set(other.transitions.filter { $0.lifetime != nil }.compactMap(\.to)).intersection(
            unstated)
        var graph = self
        for (position, coordinator) in coordinators.enumerated() where statedOnStarts.contains(coordinator.id) {
            graph.coordinators[position].lifetime = nil
            for (index, move) in transitions.enumerated() where move.to == coordinator.id && move.kind.isForward {
                graph.transitions[index].lifetime = move.lifetime ?? coordinator.lifetime
            }
            for (index, root) in roots.enumerated() where root.to == coordinator.id {
                graph.roots[index].lifetime = root.lifetime ?? coordinator.lifetime
            }
        }
        return graph
    }
}
