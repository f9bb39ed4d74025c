/// The column of each node of a group: as early as its ways in allow, and a cause just before its effect.
///
/// Graphviz's own ranking cannot be made to keep a group's entry and exits at its borders.
struct Ranking: Sendable {
    private(set) var ranks: [Int: Int] = [:]
    /// The column in which lines leave the group. No node lies beyond it.
    private(set) var outletRank: Int = 0
    /// The columns that all lines cross, added up. Graphviz's work grows with it.
    private(set) var span: Int = 0

    init() {}

    init(_ part: LayoutPlan.Part, in diagram: Diagram) {
        var successors: [Int: [Int]] = [:]
        for index in part.innerEdges {
            let (tail, head) = diagram.edges[index].ends
            guard tail != head else { continue }
            // Nothing but a cause or a deep link stands before the entry.
            if head == part.inletNode && ![.cause, .link].contains(diagram.nodes[tail].shape) {
                successors[head, default: []].append(tail)
            } else {
                successors[tail, default: []].append(head)
            }
        }
        let targets = Set(successors.values.joined())
        let sources = part.nodes.filter { !targets.contains($0) }
        let starts = [part.inletNode].compactMap { $0 } + sources + part.nodes
        self.init(order: Self.depthFirst(from: starts, along: successors), successors, part, diagram)
        // That order strings a dense web out into one long row. This one turns more lines round, and is compact.
        guard span > 3 * part.innerEdges.count + 40 else { return }
        let compact = Ranking(
            order: Self.breadthFirst(from: sources, then: starts, along: successors), successors, part, diagram)
        if compact.span < span { self = compact }
    }

    /// An edge that points to an earlier node is ranked as if it ran the other way.
    private init(order: [Int], _ successors: [Int: [Int]], _ part: LayoutPlan.Part, _ diagram: Diagram) {
        let positions = Dictionary(uniqueKeysWithValues: zip(order, 0...))
        var later: [[Int]] = Array(repeating: [], count: order.count)
        for (position, node) in order.enumerated() {
            for other in successors[node, default: []].compactMap({ positions[$0] }) {
                later[min(position, other)].append(max(position, other))
            }
        }
        var columns = Array(repeating: 0, count: order.count)
        for position in order.indices {
            for next in later[position] { columns[next] = max(columns[next], columns[position] + 1) }
        }
        let last = columns.max() ?? 0
        let exits = part.outlets.flatMap(\.edges).map { diagram.edges[$0].from }
        let leaving = Set(exits)
        for (position, node) in order.enumerated() {
            let latest = later[position].map { columns[$0] - 1 }.min() ?? (leaving.contains(node) ? last : 0)
            let isFree = columns[position] == 0 && node != part.inletNode && !diagram.nodes[node].isEntry
            ranks[node] = isFree ? latest : columns[position]
        }
        outletRank = max(last, exits.map { self[$0] + 1 }.max() ?? 0)
        let inner = part.innerEdges.map {
            max(abs(self[diagram.edges[$0].from] - self[diagram.edges[$0].to]), 1)
        }
        span = (inner + exits.map { outletRank - self[$0] }).reduce(0, +)
    }

    subscript(node: Int) -> Int { ranks[node] ?? 0 }

    /// Reverse postorder: only edges that close a cycle point backwards in it.
    private static func depthFirst(from starts: [Int], along successors: [Int: [Int]]) -> [Int] {
        var seen: Set<Int> = []
        var finished: [Int] = []
        for start in starts where seen.insert(start).inserted {
            var path: [(node: Int, rest: ArraySlice<Int>)] = [(start, successors[start, default: []][...])]
            while !path.isEmpty {
                guard let next = path[path.count - 1].rest.popFirst() else {
                    finished.append(path.removeLast().node)
                    continue
                }
                if seen.insert(next).inserted { path.append((next, successors[next, default: []][...])) }
            }
        }
        return finished.reversed()
    }

    private static func breadthFirst(from sources: [Int], then starts: [Int], along successors: [Int: [Int]]) -> [Int] {
        var seen: Set<Int> = []
        var order: [Int] = []
        var next = 0
        for seeds in [sources + starts.prefix(1)] + starts.map({ [$0] }) {
            order += seeds.filter { seen.insert($0).inserted }
            while next < order.count {
                order += successors[order[next], default: []].filter { seen.insert($0).inserted }
                next += 1
            }
        }
        return order
    }
}
