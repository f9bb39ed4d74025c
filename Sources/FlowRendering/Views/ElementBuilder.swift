/// Makes the nodes and edges that stand for a graph's facts, the same in every view.
struct ElementBuilder {
    let atlas: Atlas
    let marking: Marking

    var topology: Topology { atlas.topology }

    func hue(of node: NodeID) -> Hue { marking.keepsHues ? atlas.hue(of: node) : .neutral }

    func box(_ id: NodeID) -> Diagram.Group {
        guard topology.hasCoordinators else { return Diagram.Group(subject: id, hue: hue(of: id), isWholeApp: true) }
        let coordinator = topology.coordinator(id)
        let traits = [
            topology.isImplied(id) ? "no coordinator" : nil,
            coordinator?.scope.map { "\($0.rawValue) scope" }, coordinator?.router.map { "router: \($0)" },
        ]
        return Diagram.Group(
            subject: id, title: topology.name(of: id), caption: LabelWording.joined(traits, separator: " · "),
            tooltip: tooltip(ofCoordinator: id), hue: hue(of: id),
            emphasis: marking[id] == .highlighted ? .normal : marking[id])
    }

    func card(_ id: NodeID, in group: Int, caption: String) -> Diagram.Node {
        Diagram.Node(
            shape: .coordinator, group: group, title: topology.name(of: id), caption: caption,
            tooltip: tooltip(ofCoordinator: id), hue: hue(of: id), emphasis: marking[id], subject: id)
    }

    func stub(_ id: NodeID, in group: Int) -> Diagram.Node {
        var node = topology.screen(id).map { screen($0, in: group) } ?? card(id, in: group, caption: "")
        node.isStub = true
        node.isShared = false
        node.step = nil
        return node
    }

    func screen(_ screen: Graph.Screen, in group: Int) -> Diagram.Node {
        let details: [String?] = [
            screen.name, screen.title.map { "Title: \($0)" }, screen.type, screen.summary,
            screen.viewModel.map { "View model: \($0)" },
            screen.reporting.map { "Reports by \($0.rawValue)" },
        ]
        return Diagram.Node(
            shape: .screen, group: group, title: screen.name,
            caption: screen.role == .alert || screen.role == .system ? screen.role.rawValue : "",
            tooltip: LabelWording.joined(details, separator: "\n"), hue: hue(of: screen.id),
            emphasis: marking[screen.id],
            subject: screen.id, step: marking.steps[screen.id],
            isShared: screen.type.map(atlas.sharedTypes.contains) ?? false)
    }

    /// `namesOrigin` is for a line that starts at a whole coordinator, where nothing else tells what sets it off.
    func edge(_ index: Int, from: Int, to: Int, namesOrigin: Bool = false) -> Diagram.Edge {
        let move = atlas.graph.transitions[index]
        let manner = topology.manner(of: move)
        let number = topology.tabNumber(of: move)
        let after = move.after.map { "after \(topology.name(of: $0))" }
        let control = move.control.map { "“\($0)”" }
        let trigger = control ?? move.trigger ?? (namesOrigin && move.origin == .unknown ? "unknown trigger" : nil)
        let label = LabelWording.label(
            lead: number.map { "tab \($0)" } ?? (namesOrigin ? after : nil), trigger: trigger,
            condition: move.condition,
            passing: move.passing, via: topology.notableVia(of: move))
        let action = Transition.phrase(kind: manner.kind, style: manner.style)
        let course = topology.name(of: move.from) + (move.to.map { " → \(topology.name(of: $0))" } ?? "")
        let details = [
            "\(course): \(action)".marked(asGuess: move.guessed), after, control.map { "on tapping \($0)" },
            move.trigger.map { control == nil ? "on \($0)" : "trigger \($0)" },
            move.origin == .unknown ? "unknown trigger" : nil,
            move.condition.map { "when \($0)" }, move.passing.map { "passing \($0)" }, move.summary,
        ]
        return Diagram.Edge(
            from: from, to: to, line: Line(manner.kind), labels: label.isEmpty ? [] : [label],
            tooltips: [LabelWording.joined(details, separator: ", ")], emphasis: marking[.transition(index)],
            guessed: move.guessed, tabNumber: number, transitions: [index])
    }

    /// Whether launch does more than show one coordinator, and so is worth a node.
    var drawsLaunch: Bool {
        let roots = topology.launchPoints
        return roots.count > 1
            || roots.indices.contains { !label(of: roots[$0]).isEmpty || marking[.root($0)].sign != nil }
    }

    func launch(in group: Int) -> Diagram.Node {
        Diagram.Node(shape: .cause, group: group, title: "App launch", tooltip: "What the app starts at launch")
    }

    func edge(launch index: Int, from: Int, to: Int) -> Diagram.Edge {
        let root = topology.launchPoints[index]
        let action = Transition.phrase(kind: root.kind, style: root.style)
        let details: [String?] = ["Launch → \(topology.name(of: root.to)): \(action)", label(of: root), root.summary]
        return Diagram.Edge(
            from: from, to: to, line: Line(root.kind), labels: [label(of: root)].filter { !$0.isEmpty },
            tooltips: [LabelWording.joined(details, separator: ", ")], emphasis: marking[.root(index)],
            tabNumber: topology.tabNumber(of: root))
    }

    private func label(of root: Graph.Root) -> String {
        LabelWording.label(
            lead: topology.tabNumber(of: root).map { "tab \($0)" }, trigger: root.trigger, condition: root.condition,
            passing: root.passing, via: nil)
    }

    private func tooltip(ofCoordinator id: NodeID) -> String {
        let coordinator = topology.coordinator(id)
        return LabelWording.joined([topology.name(of: id), coordinator?.type, coordinator?.summary], separator: "\n")
    }
}
