/// How to draw what starting a coordinator shows, with as few lines as tell it.
struct Entrance {
    /// The screen at which the line from a parent ends, where no start dot is needed.
    private(set) var screen: NodeID?
    /// Entry moves that a thick border stands for, by their position in the graph.
    private(set) var implied: Set<Int> = []

    /// `isInBox` says whether a move's target is drawn within the coordinator's own box.
    init(of coordinator: NodeID, builder: ElementBuilder, folded: Set<NodeID>, isInBox: (NodeID) -> Bool) {
        let topology = builder.topology
        let moves = topology.graph.transitions
        func isPlain(_ move: Transition) -> Bool {
            move.kind != .tab && move.trigger == nil && move.control == nil && move.condition == nil
                && move.passing == nil && !move.guessed
        }
        var drawn = topology.moveIndices(from: coordinator).filter {
            moves[$0].origin == .entry && moves[$0].kind.isForward
        }
        guard !drawn.isEmpty else {
            screen = topology.entries(of: coordinator).first
            return
        }
        // A further entry to which a screen leads as well would only double the lines.
        let onward =
            topology.screens(of: coordinator).flatMap { topology.moves(from: $0.id) }
            + topology.moves(from: coordinator).filter { $0.after.map(folded.contains) ?? false }
        let reached = Set(
            onward.filter { $0.kind.isForward && $0.to != $0.after ?? $0.from }.compactMap(\.to))
        let first = drawn.first { moves[$0].to.map(reached.contains) == false } ?? drawn[0]
        implied = Set(
            drawn.filter { index in
                let emphasis = builder.marking[.transition(index)]
                return index != first && isPlain(moves[index]) && emphasis.hue == nil
                    && moves[index].to.map { isInBox($0) && (reached.contains($0) || $0 == moves[first].to) } == true
            })
        drawn.removeAll(where: implied.contains)
        guard drawn.count == 1, isPlain(moves[first]), [.root, .push, .present, .show].contains(moves[first].kind),
            let target = moves[first].to, topology.screen(target) != nil || folded.contains(target)
        else { return }
        screen = target
        implied.insert(first)
    }
}
