/// Finds closed loops of strong references.
struct LoopFinder {
    private let isFollowed: (Link) -> Bool
    private let stamp: Int
    /// For each thing in the order in which it was met. Those that can reach each other share a number.
    private var groups: [Int?] = []
    private var open: [Int] = []

    /// For each link out of `holders` that lies on a loop, the shortest such loop, which begins with that link.
    static func loops(
        through holders: [Thing], in memory: Memory, following isFollowed: @escaping (Link) -> Bool,
        skipping isKnown: (Link) -> Bool
    ) -> [[Link]] {
        var finder = LoopFinder(isFollowed: isFollowed, stamp: memory.newStamp())
        for holder in holders where holder.stamp != finder.stamp { _ = finder.visit(holder) }
        var loops: [[Link]] = []
        for holder in holders {
            let group = finder.group(of: holder)
            holder.forEachStrongLink { link in
                guard finder.group(of: link.to) == group, isFollowed(link), !isKnown(link) else { return }
                let ways = StrongWays(from: [link.to]) { finder.group(of: $0.to) == group && isFollowed($0) }
                if let way = ways.way(to: holder) { loops.append([link] + way) }
            }
        }
        return loops
    }

    private init(isFollowed: @escaping (Link) -> Bool, stamp: Int) {
        (self.isFollowed, self.stamp) = (isFollowed, stamp)
    }

    private func group(of thing: Thing) -> Int? { thing.stamp == stamp ? groups[thing.order] : nil }

    /// Tarjan's search. It returns the earliest open thing that can be reached.
    private mutating func visit(_ thing: Thing) -> Int {
        let order = groups.count
        (thing.stamp, thing.order) = (stamp, order)
        groups.append(nil)
        open.append(order)
        var earliest = order
        thing.forEachStrongLink { link in
            guard !link.to.cells.isEmpty, group(of: link.to) == nil, isFollowed(link) else { return }
            earliest = min(earliest, link.to.stamp == stamp ? link.to.order : visit(link.to))
        }
        while earliest == order, let last = open.popLast() {
            groups[last] = order
            if last == order { break }
        }
        return earliest
    }
}
