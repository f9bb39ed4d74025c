import FlowGraph

/// A graph's moves, for asking whether it has one that another graph has.
struct MoveIndex {
    private struct Key: Hashable {
        let from: NodeID
        let to: NodeID?
    }

    private struct Manner: Hashable {
        let kind: Transition.Kind
        let style: Transition.Style?
        let isEntry: Bool

        func agrees(with other: Manner) -> Bool {
            // Code finishes a flow by popping or dismissing it, and a first screen goes where its start puts it.
            if kind.isBack { return kind == other.kind || kind == .finish || other.kind == .finish }
            if isEntry && other.isEntry && (kind == .root || other.kind == .root) { return true }
            if kind == .show || other.kind == .show { return kind.isForward && other.kind.isForward }
            return kind == other.kind && (style == other.style || style == nil || other.style == nil)
        }
    }

    let topology: Topology
    private var bySource: [Key: Set<Manner>] = [:]
    private var byCoordinator: [Key: Set<Manner>] = [:]
    private var untriggered: [Key: [Manner: Transition]] = [:]

    init(_ topology: Topology) {
        self.topology = topology
        for move in topology.graph.transitions {
            let wide = Key(from: topology.owner(of: move.from), to: move.to)
            byCoordinator[wide, default: []].insert(manner(of: move))
            if move.origin == .unknown {
                untriggered[wide, default: [:]][manner(of: move)] = move
            } else {
                bySource[Key(from: move.from, to: move.to), default: []].insert(manner(of: move))
            }
        }
    }

    /// Whether a move of `other` is here too. Tabs, and moves with an unknown trigger, may start anywhere in their
    /// coordinator.
    func has(_ move: Transition, of other: MoveIndex) -> Bool {
        let known =
            move.origin == .unknown || move.kind == .tab
            ? byCoordinator[Key(from: other.topology.owner(of: move.from), to: move.to)]
            : bySource[Key(from: move.from, to: move.to)]
        return known?.contains(where: other.manner(of: move).agrees) ?? false
    }

    /// A move with an unknown trigger that could be this move of `other`.
    func untriggeredMove(like move: Transition, of other: MoveIndex) -> Transition? {
        let nowhere = SourcePosition(file: "", line: 0)
        return untriggered[Key(from: other.topology.owner(of: move.from), to: move.to)]?
            .filter { $0.key.agrees(with: other.manner(of: move)) }.values
            .min { $0.source ?? nowhere < $1.source ?? nowhere }
    }

    private func manner(of move: Transition) -> Manner {
        let (kind, style) = topology.manner(of: move)
        return Manner(kind: kind, style: style, isEntry: move.origin == .entry)
    }
}
