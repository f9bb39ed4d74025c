/// Finds closed loops of strong references.
struct LoopFinder {
    private let isFollowed: (Link) -> Bool
    private var orders: [Thing: Int] = [:]
    /// Things that can reach each other share a number.
    private var groups: [Thing: Int] = [:]
    private var open: [Thing] = []

    /// For each link out of `holders` that lies on a loop, the shortest such loop, which begins with that link.
    static func loops(
        through holders: [Thing], following isFollowed: @escaping (Link) -> Bool, skipping isKnown: (Link) -> Bool
    )
        -> [[Link]]
    {
        var finder = LoopFinder(isFollowed: isFollowed)
        for holder in holders where finder.orders[holder] == nil { _ = finder.group(holder) }
        let groups = finder.groups
        return holders.flatMap(\.strongLinks).compactMap { link in
            let group = groups[link.from]
            guard groups[link.to] == group, isFollowed(link), !isKnown(link) else { return nil }
            let ways = StrongWays(from: [link.to]) { groups[$0.to] == group && isFollowed($0) }
            return ways.way(to: link.from).map { [link] + $0 }
        }
    }

    private init(isFollowed: @escaping (Link) -> Bool) { self.isFollowed = isFollowed }

    /// Tarjan's search. It returns the earliest open thing that can be reached.
    private mutating func group(_ thing: Thing) -> Int {
        let order = orders.count
        orders[thing] = order
        open.append(thing)
        var earliest = order
        for link in thing.strongLinks where groups[link.to] == nil && isFollowed(link) {
            earliest = min(earliest, orders[link.to] ?? group(link.to))
        }
        while earliest == order, let last = open.popLast() {
            groups[last] = order
            if last === thing { break }
        }
        return earliest
    }
}
