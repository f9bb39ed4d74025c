import FlowGraph

extension [ScreenMoves.Move] {
    /// Those that lie within a number of taps from `origins`, or with none from launch. Each origin gets a way in.
    package func within(taps limit: Int, of origins: [NodeID]) -> [ScreenMoves.Move] {
        let moves =
            origins.isEmpty
            ? self
            : origins.map {
                ScreenMoves.Move(to: $0, kind: .root, origin: .entry, conditions: [], transitions: [], guessed: false)
            } + filter { $0.from != nil }
        let outgoing = Dictionary(grouping: moves.indices) { moves[$0].from }
        var (queue, left, kept) = (PriorityQueue<NodeID?>(), Set<NodeID?>(), Set<Int>())
        queue.insert(nil, cost: 0)
        while let (node, taps) = queue.popCheapest() {
            guard left.insert(node).inserted else { continue }
            let own = outgoing[node] ?? []
            let firstTab = own.first { moves[$0].kind == .tab }
            for index in own {
                let move = moves[index]
                let isFree = move.kind == .tab ? index == firstTab : move.origin == .entry || move.kind == .embed
                guard case let total = taps + (isFree ? 0 : 1), total <= limit else { continue }
                kept.insert(index)
                queue.insert(move.to, cost: total)
            }
        }
        return moves.indices.filter(kept.contains).map { moves[$0] }
    }

    /// With each screen's first twin in its place.
    package func merging(_ twins: [NodeID: NodeID]) -> [ScreenMoves.Move] {
        map { move in
            var merged = move
            (merged.from, merged.to) = (move.from.map { twins[$0] ?? $0 }, twins[move.to] ?? move.to)
            return merged
        }
    }
}
