extension Graph {
    /// Whether two graphs differ only in source positions and in what only a scan says, such as its gaps.
    public func isSame(as other: Graph) -> Bool { statedFacts == other.statedFacts }

    /// The graph without source positions, and without what a flow file cannot state.
    package var statedFacts: Graph {
        var graph = self
        for index in graph.transitions.indices { graph.transitions[index].touches = nil }
        graph = graph.inStableOrder()
        (graph.unresolved, graph.coverage, graph.unplaced, graph.audit) = ([], nil, nil, nil)
        graph.updatePositions { _ in nil }
        for index in graph.screens.indices { graph.screens[index].elements = [] }
        return graph
    }

    /// Replaces every source position. Each of a screen's `files` is passed as the position of its first line.
    package mutating func updatePositions(_ update: (SourcePosition) -> SourcePosition?) {
        func apply(_ position: inout SourcePosition?) { position = position.flatMap(update) }
        func apply(_ lifetime: inout Lifetime?) {
            guard var changed = lifetime else { return }
            apply(&changed.source)
            for index in changed.keptAfter.indices { apply(&changed.keptAfter[index].source) }
            lifetime = changed
        }
        for index in roots.indices {
            apply(&roots[index].source)
            apply(&roots[index].lifetime)
        }
        for index in coordinators.indices {
            apply(&coordinators[index].source)
            apply(&coordinators[index].lifetime)
        }
        for index in transitions.indices {
            apply(&transitions[index].source)
            apply(&transitions[index].lifetime)
        }
        for index in screens.indices {
            apply(&screens[index].source)
            apply(&screens[index].declaration)
            screens[index].files = screens[index].files.compactMap { update(SourcePosition(file: $0, line: 1))?.file }
        }
        for index in deepLinks.indices { apply(&deepLinks[index].source) }
        for index in references.indices { apply(&references[index].source) }
        for index in unresolved.indices { apply(&unresolved[index].source) }
        unplaced = unplaced?.map { Unplaced(type: $0.type, source: $0.source.flatMap(update)) }
        guard var changed = audit else { return }
        for index in changed.unjudged.indices { apply(&changed.unjudged[index].source) }
        changed.unfinished = changed.unfinished?.map { Audit.Step($0.message, at: $0.source.flatMap(update)) }
        for index in changed.leaks.indices {
            apply(&changed.leaks[index].source)
            for step in changed.leaks[index].proof.indices { apply(&changed.leaks[index].proof[step].source) }
        }
        audit = changed
    }

    /// Groups facts as a flow file lists them: each coordinator's own, then those of each of its screens.
    package func inStableOrder() -> Graph {
        let screensByCoordinator = Dictionary(grouping: screens, by: \.coordinator)
        let nodes = coordinators.flatMap { [$0.id] + (screensByCoordinator[$0.id] ?? []).map(\.id) }
        let rank = Dictionary(zip(nodes, 0...), uniquingKeysWith: min)
        func sorted<Fact>(_ facts: [Fact], by node: (Fact) -> NodeID) -> [Fact] {
            let ranks = facts.map { rank[node($0)] ?? .max }
            return facts.indices.sorted { (ranks[$0], $0) < (ranks[$1], $1) }.map { facts[$0] }
        }
        var graph = self
        graph.screens = sorted(screens, by: \.id)
        graph.transitions = sorted(transitions, by: \.from)
        graph.references = sorted(references, by: \.from.node)
        return graph
    }
}
