import FlowSupport

extension Diagram {
    /// A node, as lines of one kind reach it.
    private struct Target: Hashable {
        let node: Int
        let line: Line
    }

    private struct Fan: Hashable {
        let from: Int
        let label: [String]
    }

    /// Where each of several screens leads to each of several targets, the lines meet in one junction.
    mutating func routeThroughJunctions() {
        var candidates: [[Int]] = Array(repeating: [], count: groups.count)
        for (index, edge) in edges.enumerated()
        where [.screen, .cause, .start].contains(nodes[edge.from].shape) && edge.line.isManner
            && (edge.emphasis == .normal || edge.emphasis == .faded)
        {
            candidates[nodes[edge.from].group].append(index)
        }
        var replaced: Set<Int> = []
        for (group, all) in candidates.enumerated() {
            // A junction says that each leads to all, so one guess among known moves would pass for a fact.
            for guessed in [false, true] {
                var open = all.filter { edges[$0].guessed == guessed }
                for _ in 0..<12 {
                    guard let block = densestBlock(among: open) else { break }
                    addJunction(for: block.map { edges[$0] }, in: group)
                    replaced.formUnion(block)
                    open.removeAll(where: replaced.contains)
                }
            }
        }
        if !replaced.isEmpty { edges = edges.indices.filter { !replaced.contains($0) }.map { edges[$0] } }
    }

    /// Where many lines leave a node with the same label, it is said once, in a junction.
    mutating func shareLabels() {
        let fans = Dictionary(grouping: edges.indices.filter { isFannable(edges[$0]) }) {
            Fan(from: edges[$0].from, label: edges[$0].labels)
        }
        for fan in fans.values.filter({ $0.count >= 4 }).sorted(by: { $0[0] < $1[0] }) {
            let (first, source) = (edges[fan[0]], nodes[edges[fan[0]].from])
            let junction = add(
                Node(
                    shape: .junction, group: source.group,
                    title: Edge(from: 0, to: 0, line: .join, labels: first.labels).label,
                    tooltip: "One cause of all that follow", hue: source.hue, emphasis: first.emphasis))
            edges.append(
                Edge(
                    from: first.from, to: junction, line: .join, emphasis: first.emphasis,
                    guessed: fan.allSatisfy { edges[$0].guessed }, transitions: fan.flatMap { edges[$0].transitions }))
            for index in fan { (edges[index].from, edges[index].labels) = (junction, []) }
        }
    }

    private func isFannable(_ edge: Edge) -> Bool {
        edge.line.isManner && !edge.labels.isEmpty && edge.emphasis.hue == nil && nodes[edge.from].shape != .junction
            && groups[nodes[edge.from].group].isBox
    }

    /// Edges that join all of their sources to all of their targets, a node to itself aside.
    private func densestBlock(among open: [Int]) -> [Int]? {
        guard open.count >= 10 else { return nil }
        func target(of index: Int) -> Target { Target(node: edges[index].to, line: edges[index].line) }
        let incoming = Dictionary(grouping: open, by: target)
        let popular: [(target: Target, sources: Set<Int>)] = open.map(target).uniqued()
            .map { ($0, Set(incoming[$0, default: []].map { edges[$0].from })) }
            .filter { $0.sources.count >= 2 }.sorted { $0.sources.count > $1.sources.count }
        let leading = Set(open.map { edges[$0].from })
        var best: (saving: Int, sources: Set<Int>, targets: [Target]) = (3, [], [])
        for seed in popular.prefix(6) {
            var sources = seed.sources.union(leading.intersection([seed.target.node]))
            var targets = [seed.target]
            for other in popular where other.target != seed.target {
                let common = sources.intersection(Array(other.sources) + [other.target.node])
                guard common.count * (targets.count + 1) > sources.count * targets.count else { continue }
                sources = common
                targets.append(other.target)
            }
            let saving = sources.count * targets.count - sources.count - targets.count
            if saving > best.saving { best = (saving, sources, targets) }
        }
        let block = best.targets.flatMap { incoming[$0] ?? [] }.filter { best.sources.contains(edges[$0].from) }
        return block.isEmpty ? nil : block.sorted()
    }

    private mutating func addJunction(for block: [Edge], in group: Int) {
        let (emphasis, guessed) = (block[0].emphasis, block[0].guessed)
        let junction = add(
            Node(
                shape: .junction, group: group, tooltip: "Each screen that leads here leads to all that follow",
                hue: groups[group].hue, emphasis: emphasis))
        var outgoing: [Target: Edge] = [:]
        var moves: [Int: [Int]] = [:]
        for edge in block {
            let target = Target(node: edge.to, line: edge.line)
            let empty = Edge(from: junction, to: edge.to, line: edge.line, emphasis: emphasis, guessed: guessed)
            outgoing[target, default: empty].absorb(edge)
            moves[edge.from, default: []] += edge.transitions
        }
        let targets = block.map { Target(node: $0.to, line: $0.line) }.uniqued()
        // Triggers that nearly all its lines share are said once, in the junction.
        let labels = targets.map { Set(outgoing[$0]?.labels ?? []) }
        let common = block.flatMap(\.labels).uniqued().filter { label in
            4 * labels.count { $0.contains(label) } >= 3 * labels.count
        }
        nodes[junction].title = Edge(from: junction, to: junction, line: .join, labels: common).label
        for target in targets {
            guard var edge = outgoing[target] else { continue }
            edge.labels = edge.labels.uniqued().filter { !common.contains($0) }
            if let own = moves.removeValue(forKey: target.node) {
                edge.isMutual = true
                edge.isBackwards = nodes[target.node].isEntry
                edge.transitions += own
            }
            edges.append(edge)
        }
        for (source, transitions) in moves.sorted(by: { $0.key < $1.key }) {
            let tooltip =
                "\(nodes[source].shape == .start ? "Starting" : nodes[source].title) leads to all that follow"
            edges.append(
                Edge(
                    from: source, to: junction, line: .join, tooltips: [tooltip], emphasis: emphasis,
                    guessed: guessed, transitions: transitions))
        }
    }
}
