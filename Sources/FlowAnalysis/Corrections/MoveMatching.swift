import FlowGraph

/// Which scanned moves each stated move amends. None is amended twice, so a second statement adds a second move.
struct MoveMatching {
    private let topology: Topology
    private let byTarget: [NodeID?: [Int]]

    private var scanned: [Transition] { topology.graph.transitions }

    init(_ graph: Graph) {
        topology = Topology(graph)
        byTarget = Dictionary(grouping: graph.transitions.indices) { graph.transitions[$0].to }
    }

    /// Positions in the graph's transitions; none for a move that is new.
    func scannedMoves(for stated: [Transition]) -> [[Int]] {
        // From the surest likeness to the loosest, so that the order of the corrections does not matter.
        let rounds: [(_ found: Transition, _ move: Transition) -> Bool] = [
            { found, move in
                let isNamed =
                    move.trigger != nil && found.trigger == move.trigger
                    || move.control != nil && found.control == move.control
                return isNamed && isAlike(found, move)
            },
            { found, move in found.kind == move.kind && isAlike(found, move) },
            isAlike,
            // The correction tells which screen sets off a move whose trigger the scan could not find.
            { found, move in
                var placed = found
                placed.from = move.from
                return found.origin == .unknown && found.sender == nil && move.origin == .screen
                    && found.from == topology.owner(of: move.from) && placed.hasEnds(of: move)
            },
        ]
        var matches: [[Int]] = stated.map { _ in [] }
        var taken: Set<Int> = []
        for isMeant in rounds {
            for (index, move) in stated.enumerated() where matches[index].isEmpty {
                let free = byTarget[move.to, default: []].filter { !taken.contains($0) && isMeant(scanned[$0], move) }
                matches[index] = narrowed(free, to: move)
                taken.formUnion(matches[index])
            }
        }
        return matches
    }

    /// What starting a coordinator shows is another move than what an event does, though their ends are the same.
    private func isAlike(_ found: Transition, _ move: Transition) -> Bool {
        found.hasEnds(of: move) && (found.origin == .unknown || (found.origin == .entry) == (move.origin == .entry))
    }

    /// Those that already say all that the move does, if any do.
    private func narrowed(_ candidates: [Int], to move: Transition) -> [Int] {
        let agreeing = candidates.filter { scanned[$0].hasAll(of: move) }
        return agreeing.isEmpty ? candidates : agreeing
    }
}

extension Transition {
    /// A coordinator's move also starts at its sender. A move back has no target, so its kind stands in.
    func hasEnds(of stated: Transition) -> Bool {
        func agree(_ one: NodeID?, _ other: NodeID?) -> Bool { one == nil || other == nil || one == other }
        return (from == stated.from || sender == stated.from) && to == stated.to
            && (kind.isForward ? stated.kind.isForward : kind == stated.kind)
            && agree(after, stated.after) && agree(sender, stated.sender) && agree(lands, stated.lands)
    }

    /// Whether it has each fact that tells `stated` from other moves with the same ends.
    func hasAll(of stated: Transition) -> Bool {
        func has<Value: Equatable>(_ key: KeyPath<Transition, Value?>) -> Bool {
            stated[keyPath: key] == nil || stated[keyPath: key] == self[keyPath: key]
        }
        return (stated.kind == .show || kind == stated.kind) && has(\.style) && has(\.trigger) && has(\.control)
            && has(\.condition) && has(\.after) && has(\.sender) && has(\.lands) && (guessed || !stated.guessed)
    }
}
