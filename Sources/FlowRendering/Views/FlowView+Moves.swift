import FlowSupport

extension FlowView {
    private var transitions: [Transition] { builder.atlas.graph.transitions }

    mutating func addMoves(of coordinator: NodeID) {
        guard let group = groups[coordinator] else { return }
        let implied = entrances[coordinator]?.implied ?? []
        for index in topology.moveIndices(within: coordinator) {
            let move = transitions[index]
            if implied.contains(index), let target = move.to {
                let node = destination(target, from: group, of: coordinator)
                diagram.nodes[node].isEntry = true
                diagram.nodes[node].transitions.append(index)
                continue
            }
            addMove(index, from: source(of: move, in: group), of: coordinator)
        }
        addDeepLinks(of: coordinator, in: group)
        for wrapper in topology.children(of: coordinator) where folded.contains(wrapper) {
            guard let node = nodes[.subject(wrapper, group: group)] else { continue }
            for index in ([wrapper] + topology.entries(of: wrapper)).flatMap(topology.moveIndices(from:))
            where transitions[index].origin != .entry {
                guard transitions[index].kind.isBack else {
                    addMove(index, from: node, of: coordinator)
                    continue
                }
                // Every such screen goes back somehow, and a line for each would bury the rest.
                diagram.nodes[node].tooltip += "\n" + builder.edge(index, from: node, to: node).tooltip
                diagram.nodes[node].transitions.append(index)
            }
            addDeepLinks(of: wrapper, in: group)
        }
    }

    /// Where the line from a parent ends.
    mutating func inlet(of coordinator: NodeID) -> Int? {
        guard let group = groups[coordinator] else { return nil }
        if !diagram.groups[group].isBox { return nodes[.subject(coordinator, group: group)] }
        if let entry = commonLanding(of: coordinator) ?? entrances[coordinator]?.screen,
            let node = nodes[.subject(entry, group: group)]
        {
            return node
        }
        if !topology.entryMoves(of: coordinator).isEmpty { return start(in: group) }
        let subject = topology.isImplied(coordinator) ? "the app" : "this coordinator"
        return pill("entry unknown", .cause, in: group, tooltip: "What starting \(subject) shows is not known")
    }

    /// The screen on which all of its parent's starts land, if they agree.
    private func commonLanding(of coordinator: NodeID) -> NodeID? {
        let starts = topology.starts(of: coordinator).filter {
            topology.owner(of: $0.from) == hierarchy.parents[coordinator]
        }
        return starts.allSatisfy { $0.lands == starts.first?.lands } ? starts.first?.lands : nil
    }

    private mutating func source(of move: Transition, in group: Int) -> Int {
        if move.origin == .screen || !diagram.groups[group].isBox {
            return nodes[.subject(move.from, group: group)]
                ?? node(.subject(move.from, group: group), builder.stub(move.from, in: group))
        }
        if move.origin == .entry { return start(in: group) }
        if let sender = move.sender { return node(.subject(sender, group: group), builder.stub(sender, in: group)) }
        // What follows a folded child follows its screen.
        if let child = move.after, folded.contains(child),
            let screen = nodes[.subject(child, group: group)]
        {
            return screen
        }
        let (words, tooltip) =
            if let child = move.after.map(topology.name) {
                ("after \(child)", "When \(child) finishes")
            } else if move.origin == .event {
                ("on an event", "Moves that \(mover(in: group)) makes on its own")
            } else {
                ("unknown trigger", "Moves whose trigger is not known")
            }
        // Lines to other boxes get a pill of their own, which can stand at the border.
        let leaves =
            move.kind.isForward
            && move.to.map {
                hierarchy.parents[$0] == move.from
                    || isPartial && topology.coordinator($0) != nil && !folded.contains($0)
            } ?? false
        return pill(words, .cause, in: group, tooltip: tooltip, isAtBorder: leaves)
    }

    private mutating func start(in group: Int) -> Int {
        pill("", .start, in: group, tooltip: "Starting \(mover(in: group))")
    }

    private func mover(in group: Int) -> String {
        diagram.groups[group].subject.map(topology.isImplied) == true ? "the app" : "the coordinator"
    }

    private mutating func pill(
        _ words: String, _ shape: Diagram.Node.Shape, in group: Int, tooltip: String, isAtBorder: Bool = false
    ) -> Int {
        let hue = diagram.groups[group].hue
        return node(
            .words(words, shape, group: group, isAtBorder: isAtBorder),
            Diagram.Node(shape: shape, group: group, title: words, tooltip: tooltip, hue: hue))
    }

    private mutating func addMove(_ index: Int, from source: Int, of coordinator: NodeID) {
        let move = transitions[index]
        let end: (node: Int, isBackwards: Bool) =
            if let target = move.to, move.kind.isForward {
                (destination(target, landingOn: move.lands, from: diagram.nodes[source].group, of: coordinator), false)
            } else {
                landing(of: move, from: source, of: coordinator)
            }
        let namesOrigin = move.origin != .screen && diagram.nodes[source].shape == .coordinator
        var edge = builder.edge(index, from: source, to: end.node, namesOrigin: namesOrigin)
        edge.isBackwards = end.isBackwards
        if let screen = move.lands, diagram.nodes[end.node].subject != screen {
            edge.labels = [
                LabelWording.joined(edge.labels + ["lands on \(topology.name(of: screen))"], separator: "\n")
            ]
        }
        diagram.edges.append(edge)
    }

    private mutating func destination(
        _ child: NodeID, landingOn screen: NodeID? = nil, from group: Int, of coordinator: NodeID
    ) -> Int {
        // Lines into a box all end at one node, so a start that lands elsewhere leads to a stub of that screen.
        if hierarchy.parents[child] == coordinator, let inlet = inlet(of: child),
            screen == nil || diagram.nodes[inlet].subject == screen
                || isFirstStart(landingOn: screen, of: child, by: coordinator)
        {
            return inlet
        }
        let target = screen ?? child
        let key: Key = .subject(target, group: group)
        if let known = nodes[key] { return known }
        // In a box a stub stays near its cause. A picture with room to spare shows that it is another's.
        let standsApart = topology.coordinator(target) != nil && (isPartial || !diagram.groups[group].isBox)
        let home = standsApart ? diagram.add(Diagram.Group()) : group
        return node(key, builder.stub(target, in: home))
    }

    /// Where every start names its landing, one must still lead to the child's box.
    private func isFirstStart(landingOn screen: NodeID?, of child: NodeID, by parent: NodeID) -> Bool {
        let starts = topology.starts(of: child).filter { topology.owner(of: $0.from) == parent }
        return starts.allSatisfy { $0.lands != nil } && starts.first?.lands == screen
    }

    /// A line back to the screen underneath where there is just one and it is in the same box; otherwise words.
    private mutating func landing(of move: Transition, from source: Int, of coordinator: NodeID) -> (
        node: Int, isBackwards: Bool
    ) {
        let group = diagram.nodes[source].group
        let landings = topology.landings(of: move)
        if landings.count == 1, move.kind.isBack, move.kind != .finish, topology.screen(landings[0]) != nil,
            diagram.nodes[source].shape == .screen, let target = nodes[.subject(landings[0], group: group)],
            target != source
        {
            return (target, true)
        }
        let names = landings.map(topology.name).uniqued()
        let verb = move.kind == .finish ? "finish" : "back"
        let places = LabelWording.list(names, conjunction: "or")
        let isBrief = names.count == 1 || names.count == 2 && places.count < 32
        let shape: Diagram.Node.Shape = move.kind == .finish ? .finish : .landing
        let pill = Diagram.Node(
            shape: shape, group: group, title: isBrief ? "to \(places)" : verb,
            tooltip: names.isEmpty ? "Where it lands is not known" : "Lands on \(places)",
            hue: builder.hue(of: coordinator))
        // A pill for each source keeps these lines short.
        return (node(.landing(places, shape, source: source), pill), false)
    }
}
