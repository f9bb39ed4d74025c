import FlowSupport

/// The retain graph: coordinators, presenters, screens and view models, and who holds whom.
struct OwnershipView {
    private(set) var diagram: Diagram
    private let builder: ElementBuilder
    private let retainGraph: RetainGraph
    private var nodes: [Holder: Int] = [:]

    private var topology: Topology { builder.topology }

    init(_ builder: ElementBuilder, options: Diagram.Options) {
        let (topology, retainGraph) = (builder.topology, builder.atlas.retainGraph)
        self.builder = builder
        self.retainGraph = retainGraph
        diagram = Diagram(about: topology, options: options)
        let group = diagram.add(Diagram.Group())
        let cycles = retainGraph.cycles.filter { cycle in
            options.focus.map { focus in cycle.contains { topology.owner(of: $0.reference.from.node) == focus } }
                ?? true
        }
        let edges =
            options.focus.map { (retainGraph.edges(of: $0) + cycles.joined()).uniqued() } ?? retainGraph.edges
        let coordinators = options.focus.map { [$0] } ?? topology.graph.coordinators.map(\.id)
        let ends = edges.flatMap { [$0.reference.from, $0.reference.to] }
        let order = Hierarchy(
            builder.atlas, members: (coordinators + ends.map { topology.owner(of: $0.node) }).uniqued()
        ).order
        // The implied coordinator gets a card only where a line needs it, or the picture would be empty.
        let cards = order.map { Holder(node: $0) }.filter {
            !topology.isImplied($0.node) || ends.isEmpty || ends.contains($0)
        }
        for holder in (cards + ends).uniqued() {
            nodes[holder] = diagram.add(node(holder, in: group))
        }
        for edge in edges { add(edge) }
        diagram.mergeParallelEdges()
        diagram.subtitle =
            "Who holds whom: " + (cycles.isEmpty ? "no retain cycle" : counted(cycles.count, "retain cycle"))
        diagram.altText = AltText(topology).ownership(
            of: diagram.title, cycles: cycles.map { $0.map { retainGraph.name(of: $0.reference.from) } })
    }

    private func node(_ holder: Holder, in group: Int) -> Diagram.Node {
        let screen = topology.screen(holder.node)
        guard holder.part != .itself else {
            var node =
                screen.map { builder.screen($0, in: group) }
                ?? builder.card(holder.node, in: group, caption: caption(of: holder.node))
            node.isShared = false
            if screen != nil && node.caption.isEmpty { node.caption = "screen" }
            return node
        }
        let type = holder.part == .viewModel ? screen?.viewModel : nil
        let role = holder.part == .viewModel ? "view model" : "presenter"
        return Diagram.Node(
            shape: .object, group: group, title: type ?? role, caption: type == nil ? "" : role,
            tooltip: retainGraph.name(of: holder), hue: builder.hue(of: holder.node), subject: holder.node)
    }

    private func caption(of coordinator: NodeID) -> String {
        if topology.isImplied(coordinator) { return "the app" }
        let lifetimes = topology.starts(of: coordinator).map(topology.lifetime(of:))
        let unusual = lifetimes.filter {
            $0.owner != .parent || $0.releasedOn != Lifetime.Exit.correct || !$0.keptAfter.isEmpty
        }
        return unusual.isEmpty ? "coordinator" : unusual.map(\.phrase).uniqued().joined(separator: "; ")
    }

    private mutating func add(_ edge: RetainGraph.Edge) {
        let reference = edge.reference
        guard let from = nodes[reference.from], let to = nodes[reference.to] else { return }
        let line: Line = reference.strength == .strong ? .strong : reference.strength == .weak ? .weak : .unknown
        let details = [
            "\(retainGraph.name(of: reference.from)) → \(retainGraph.name(of: reference.to)): \(line.name)",
            reference.via.map { "through \($0)" }, edge.isStated ? nil : "as correct code would have it",
        ]
        // Coordinators come first, parents before children.
        let isBackwards = to < from && diagram.nodes[to].shape == .coordinator
        diagram.edges.append(
            Diagram.Edge(
                from: from, to: to, line: line, labels: [reference.via].compactMap { $0 },
                tooltips: [LabelWording.joined(details, separator: ", ")], emphasis: edge.isInCycle ? .cycle : .normal,
                isBackwards: isBackwards))
        if edge.isInCycle { diagram.nodes[from].emphasis = .cycle }
    }
}
