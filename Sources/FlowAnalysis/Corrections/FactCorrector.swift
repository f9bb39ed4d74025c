import FlowGraph
import FlowSupport

/// Removes, amends and adds a scan's launch points, moves, deep links and references.
struct FactCorrector {
    let draft: CorrectionDraft

    func remove(_ facts: Graph) {
        let notation = FlowNotation(draft.graph)
        func matches<Fact>(
            of stated: [Fact], in scanned: [Fact], call: (Fact) -> FlowNotation.Call, source: (Fact) -> SourcePosition?,
            by isMeant: (Fact, Fact) -> Bool
        ) -> Set<Int> {
            Set(
                stated.flatMap { fact in
                    let found = scanned.indices.filter { isMeant(scanned[$0], fact) }
                    if found.isEmpty {
                        draft.warn("the scan has no \(call(fact).line) here to remove", at: source(fact))
                    }
                    return found
                })
        }
        let graph = draft.graph
        draft.removeMoves(
            at: matches(of: facts.transitions, in: graph.transitions, call: notation.call, source: \.source) {
                $0.hasEnds(of: $1) && $0.hasAll(of: $1)
            })
        draft.graph.roots.remove(
            matches(of: facts.roots, in: graph.roots, call: notation.call, source: \.source) {
                $0.to == $1.to && $0.asMove.hasAll(of: $1.asMove)
            })
        draft.graph.deepLinks.remove(
            matches(of: facts.deepLinks, in: graph.deepLinks, call: notation.call, source: \.source) {
                Self.isSame($0, $1) && ($0.guessed || !$1.guessed)
            })
        draft.graph.references.remove(
            matches(of: facts.references, in: graph.references, call: notation.call, source: \.source, by: Self.isSame))
    }

    func add(_ facts: Graph) {
        draft.graph.roots.merge(facts.roots, by: { $0.to == $1.to }, amending: { $0.amend(with: $1) })
        draft.graph.deepLinks.merge(facts.deepLinks, by: Self.isSame, amending: { $0.amend(with: $1) })
        draft.graph.references.merge(facts.references, by: Self.isSame, amending: { $0.amend(with: $1) })
        add(facts.transitions)
    }

    private func add(_ moves: [Transition]) {
        var repeats: Set<Int> = []
        for (move, amended) in zip(moves, MoveMatching(draft.graph).scannedMoves(for: moves)) {
            if amended.isEmpty { draft.add(move) }
            for index in amended { draft.graph.transitions[index].amend(with: move) }
            // Moves that differed only in what the correction states are now one.
            repeats.formUnion(
                Set(amended).subtracting(amended.uniqued { draft.graph.transitions[$0].properties.map(\.value) }))
            if move.origin == .entry, move.kind.isForward,
                let index = draft.graph.coordinators.firstIndex(where: { $0.id == move.from })
            {
                draft.graph.coordinators[index].hasUnknownEntry = false
            }
        }
        draft.removeMoves(at: repeats)
    }

    private static func isSame(_ scanned: Graph.DeepLink, _ stated: Graph.DeepLink) -> Bool {
        scanned.to == stated.to && DeepLinkPattern(scanned.pattern) == DeepLinkPattern(stated.pattern)
    }

    private static func isSame(_ scanned: Reference, _ stated: Reference) -> Bool {
        scanned.from == stated.from && scanned.to == stated.to && (stated.via == nil || scanned.via == stated.via)
    }
}

extension Array {
    /// Each stated fact amends the first scanned one like it that no other has amended, or else is added.
    fileprivate mutating func merge(
        _ stated: [Element], by isSame: (Element, Element) -> Bool, amending amend: (inout Element, Element) -> Void
    ) {
        var free = [Int](indices)
        for fact in stated {
            if let position = free.firstIndex(where: { isSame(self[$0], fact) }) {
                amend(&self[free.remove(at: position)], fact)
            } else {
                append(fact)
            }
        }
    }
}
