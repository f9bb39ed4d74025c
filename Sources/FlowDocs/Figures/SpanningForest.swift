import FlowGraph

/// Some nodes, arranged by the shortest way to each, for judging a picture's shape and for cutting it into parts.
struct SpanningForest {
    private(set) var roots: [NodeID] = []
    private(set) var parents: [NodeID: NodeID] = [:]
    /// The nodes at each distance from a root.
    private(set) var levels: [[NodeID]] = []
    private var children: [NodeID: [NodeID]] = [:]

    /// Roots are taken from `preferredRoots`, then from the nodes that nothing leads to, then from the rest.
    init(_ nodes: [NodeID], preferredRoots: [NodeID], successors: (NodeID) -> [NodeID]) {
        var unplaced = Set(nodes)
        let targets = Set(nodes.flatMap(successors))
        for root in preferredRoots + nodes.filter({ !targets.contains($0) }) + nodes where unplaced.remove(root) != nil
        {
            roots.append(root)
            var level = [root]
            var depth = 0
            while !level.isEmpty {
                if depth == levels.count { levels.append([]) }
                levels[depth] += level
                for node in level {
                    let own = successors(node).filter { unplaced.remove($0) != nil }
                    children[node] = own
                    for child in own { parents[child] = node }
                }
                level = level.flatMap { children[$0] ?? [] }
                depth += 1
            }
        }
    }

    /// Cuts from the top down, so that the first part is where a reader starts. Small branches share a part.
    func parts(mostLevels: Int, mostNodes: Int) -> [[NodeID]] {
        var parts: [[NodeID]] = []
        var current: Set<NodeID> = []
        var pending = roots
        var next = 0
        while next < pending.count {
            let root = pending[next]
            next += 1
            var branch: [(node: NodeID, depth: Int)] = [(root, 1)]
            var index = 0
            while index < branch.count {
                let (node, depth) = branch[index]
                let own = children[node] ?? []
                // Siblings stay together, unless there are too many for any part.
                let fits = depth < mostLevels && (index == 0 || branch.count + own.count <= mostNodes)
                let taken = fits ? min(own.count, mostNodes - branch.count) : 0
                branch += own.prefix(taken).map { ($0, depth + 1) }
                pending += own.dropFirst(taken)
                index += 1
            }
            if parts.isEmpty || current.count + branch.count > mostNodes || parents[root].map(current.contains) == true
            {
                parts.append([])
                current = []
            }
            parts[parts.count - 1] += branch.map(\.node)
            current.formUnion(branch.map(\.node))
        }
        return parts
    }
}
