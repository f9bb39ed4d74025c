/// The column of each node of a group: as early as its ways in allow, and a cause just before its effect.
///
/// Graphviz's own ranking cannot be made to keep a group's entry and exits at its borders.
struct Ranking: Sendable {
    private(set) var ranks: [Int: Int] = [:]
    /// The column in which lines leave the group. No node lies beyond it.
    private(set) var outletRank: Int = 0

    init() {}

    init(_ part: LayoutPlan.Part, in diagram: Diagram) {
        var successors: [Int: [Int]] = [:]
        for index in part.innerEdges {
            let (tail, head): (Int, Int) = diagram.edges[index].ends
            guard tail != head else { continue }
            // Nothing but a cause or a deep link stands before the entry.
            if head == part.inletNode && ![.cause, .link].contains(diagram.nodes[tail].shape) {
                successors[head, default: []].append(tail)
            } else {
                successors[tail, default: []].append(head)
            }
        }
        let targets: Set<Int> = Set(successors.values.joined())
        let sources: [Int] = part.nodes.filter { !targets.contains($0) }
        let order: [Int] = Self.ordered(
            from: [part.inletNode].compactMap { $0 } + sources + part.nodes, along: successors)
        let positions: [Int: Int] = Dictionary(uniqueKeysWithValues: zip(order, 0...))
        // An edge that closes a cycle points to an earlier node, and is ranked as if it ran the other way.
        var later: [[Int]] = Array(repeating: [], count: order.count)
        for (position, node) in order.enumerated() {
            for other in successors[node, default: []].compactMap({ positions[$0] }) {
                later[min(position, other)].append(max(position, other))
            }
        }
        var columns: [Int] = Array(repeating: 0, count: order.count)
        for position in order.indices {
            for next in later[position] { columns[next] = max(columns[next], columns[position] + 1) }
        }
        let last: Int = columns.max() ?? 0
        let exits: Set<Int> = Set(part.outlets.flatMap(\.edges).map { diagram.edges[$0].from })
        for (position, node) in order.enumerated() {
            let latest: Int = later[position].map { columns[$0] - 1 }.min() ?? (exits.contains(node) ? last : 0)
            ranks[node] =
                columns[position] == 0 && node != part.inletNode && !diagram.nodes[node].isEntry
                ? latest : columns[position]
        }
        outletRank = max(last, exits.compactMap { ranks[$0] }.max().map { $0 + 1 } ?? 0)
    }

    subscript(node: Int) -> Int { ranks[node] ?? 0 }

    /// Reverse postorder: only edges that close a cycle point backwards in it.
    private static func ordered(from starts: [Int], along successors: [Int: [Int]]) -> [Int] {
        var seen: Set<Int> = []
        var finished: [Int] = []
        for start in starts where seen.insert(start).inserted {
            var path: [(node: Int, rest: ArraySlice<Int>)] = [(start, successors[start, default: []][...])]
            while !path.isEmpty {
                guard let next: Int = path[path.count - 1].rest.popFirst() else {
                    finished.append(path.removeLast().node)
                    continue
                }
                if seen.insert(next).inserted { path.append((next, successors[next, default: []][...])) }
            }
        }
        return finished.reversed()
    }
}
