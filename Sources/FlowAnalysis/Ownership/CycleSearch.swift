import FlowGraph

/// Finds the shortest loop of strong references through each one that correct code would not have.
///
/// A loop that only ever goes from parent to child is recursion: each step holds a new instance, and nothing leaks.
struct CycleSearch {
    private let edges: [RetainGraph.Edge]
    private let topology: Topology
    private var strongEdgesByTarget: [Holder: [Int]] = [:]
    private var family: Set<Parentage> = []

    init(_ edges: [RetainGraph.Edge], _ topology: Topology) {
        self.edges = edges
        self.topology = topology
        guard edges.contains(where: { $0.isStated && $0.reference.strength == .strong }) else { return }
        for (index, edge) in edges.enumerated() where edge.reference.strength == .strong {
            strongEdgesByTarget[edge.reference.to, default: []].append(index)
        }
        for coordinator in topology.graph.coordinators {
            for child in topology.children(of: coordinator.id) {
                family.insert(Parentage(parent: coordinator.id, child: child))
            }
        }
    }

    /// Positions in `edges`, in the order in which one holds the next.
    func cycles() -> [[Int]] {
        let suspects: [(rank: Int, index: Int)] = edges.indices.compactMap { index in
            suspicion(of: edges[index]).map { ($0, index) }
        }
        guard !suspects.isEmpty else { return [] }
        let components = stronglyConnectedComponents()
        var covered: Set<Int> = []
        var faults: Set<Int> = []
        var cycles: [[Int]] = []
        for (_, index) in suspects.sorted(by: <) where !covered.contains(index) {
            let reference = edges[index].reference
            guard components[reference.from] == components[reference.to],
                let rest = chain(from: reference.to, to: reference.from, components),
                !rest.contains(where: faults.contains)
            else { continue }
            faults.insert(index)
            cycles.append([index] + rest)
            covered.formUnion(rest)
        }
        return cycles
    }

    /// How likely an edge is the fault in its loop, 0 being most likely; `nil` for one that is as it should be.
    private func suspicion(of edge: RetainGraph.Edge) -> Int? {
        guard edge.isStated, edge.reference.strength == .strong else { return nil }
        let from = topology.owner(of: edge.reference.from.node)
        let to = topology.owner(of: edge.reference.to.node)
        if edge.usualStrength == .weak { return 0 }
        // Between two that start each other, only its name tells the hold on a child from the pointer to a parent.
        if from != to && family.contains(Parentage(parent: to, child: from)) {
            return edge.reference.via?.lowercased().hasPrefix("child") == true ? 2 : 0
        }
        if edge.usualStrength == .strong || from != to && family.contains(Parentage(parent: from, child: to)) {
            return nil
        }
        return edge.reference.to == Holder(node: to) ? 1 : 2
    }

    /// Searches backwards, since an object has few owners but may own thousands of screens.
    private func chain(from first: Holder, to last: Holder, _ components: [Holder: Int]) -> [Int]? {
        var onward: [Holder: Int] = [:]
        var queue: ArraySlice<Holder> = [last]
        while first != last, onward[first] == nil {
            guard let holder = queue.popFirst() else { return nil }
            for index in strongEdgesByTarget[holder] ?? [] {
                let owner = edges[index].reference.from
                guard owner != last, onward[owner] == nil, components[owner] == components[last] else { continue }
                onward[owner] = index
                queue.append(owner)
                if owner == first { break }
            }
        }
        var chain: [Int] = []
        while let index = onward[chain.last.map { edges[$0].reference.to } ?? first] { chain.append(index) }
        return chain
    }

    /// Kosaraju's algorithm, with explicit stacks.
    private func stronglyConnectedComponents() -> [Holder: Int] {
        let strong = edges.map(\.reference).filter { $0.strength == .strong }
        let held = Dictionary(grouping: strong, by: \.from)
        var finished: [Holder] = []
        var seen: Set<Holder> = []
        var stack: [(holder: Holder, isDone: Bool)] = strong.map { ($0.from, false) }
        while let (holder, isDone) = stack.popLast() {
            if isDone {
                finished.append(holder)
            } else if seen.insert(holder).inserted {
                stack.append((holder, true))
                stack += held[holder, default: []].map { ($0.to, false) }
            }
        }
        var components: [Holder: Int] = [:]
        for (number, root) in finished.reversed().enumerated() {
            var pending: [Holder] = [root]
            while let holder = pending.popLast() {
                guard components[holder] == nil else { continue }
                components[holder] = number
                pending += strongEdgesByTarget[holder, default: []].map { edges[$0].reference.from }
            }
        }
        return components
    }
}
