import FlowSupport

extension Diagram {
    private static let mostChangedMoves: Int = 16

    /// Only the moves that a diff adds, removes or changes, from screen to screen: small enough for a comment.
    package init(changesOf diff: GraphDiff) {
        let topology = Topology(diff.union)
        let marking = Marking(diff)
        let changed = Set(
            diff.entries.filter(diff.isNavigation).compactMap {
                if case .transition(let index) = $0.fact { index } else { nil }
            })
        self.init(about: topology, options: Options())
        (caution, groups) = ("", [Group()])
        let all: [(move: ScreenMoves.Move, emphasis: Emphasis)] = ScreenMoves(topology).all.compactMap { move in
            let marks = Set(move.transitions.filter(changed.contains).map { marking[.transition($0)] })
            // A new start of a coordinator never led to an entry that is gone.
            guard !marks.isSuperset(of: [.added, .removed]) else { return nil }
            return [.added, .removed, .changed].first(where: marks.contains).map { (move, $0) }
        }
        func course(_ move: ScreenMoves.Move, _ emphasis: Emphasis) -> [String?] {
            [move.from?.rawValue, move.to.rawValue, emphasis.rawValue]
        }
        let known = Set(all.filter { !$0.move.guessed }.map { course($0.move, $0.emphasis) })
        let distinct = all.filter { !$0.move.guessed || !known.contains(course($0.move, $0.emphasis)) }
            .uniqued { course($0.move, $0.emphasis) }
        let isFirst = { (move: ScreenMoves.Move) in
            marking[move.to].sign != nil && topology.screen(move.to)?.role == .page
        }
        let shown = (distinct.filter { isFirst($0.move) } + distinct.filter { !isFirst($0.move) }).prefix(
            Self.mostChangedMoves)
        var positions: [NodeID?: Int] = [:]
        for id in shown.flatMap({ [$0.move.from, $0.move.to] }) where positions[id] == nil {
            positions[id] = add(
                Node(
                    shape: .screen, group: 0, title: id.map(topology.name) ?? "Launch",
                    emphasis: id.map { marking[$0] } ?? .normal, subject: id))
        }
        for (move, emphasis) in shown {
            guard let from = positions[move.from], let to = positions[move.to] else { continue }
            edges.append(
                Edge(
                    from: from, to: to, line: Line(move.kind), labels: [move.control].compactMap(\.self),
                    emphasis: emphasis, guessed: move.guessed))
        }
        if distinct.count > shown.count { caution = "and \(counted(distinct.count - shown.count, "more move"))" }
        if nodes.isEmpty { caution = "No move from screen to screen has changed" }
        altText = "The moves that changed in \(title): \(counted(distinct.count, "move"))."
    }

    package var isEmpty: Bool { nodes.isEmpty }
}
