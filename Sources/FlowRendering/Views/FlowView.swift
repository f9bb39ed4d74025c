import FlowSupport

/// A box of screens for each coordinator, and every move.
///
/// A child is drawn once, beside one parent. Its other parents point at a stub, so no line crosses the picture.
struct FlowView {
    /// A node that is made when the first line needs it.
    enum Key: Hashable {
        case subject(NodeID, group: Int)
        case words(String, Diagram.Node.Shape, group: Int, isAtBorder: Bool = false)
        case landing(String, Diagram.Node.Shape, source: Int)
    }

    var diagram: Diagram
    let builder: ElementBuilder
    let options: Diagram.Options
    let hierarchy: Hierarchy
    let folded: Set<NodeID>
    /// Whether some coordinators are left out.
    let isPartial: Bool
    var groups: [NodeID: Int] = [:]
    var nodes: [Key: Int] = [:]
    private(set) var entrances: [NodeID: Entrance] = [:]
    /// The coordinators whose deep links are drawn.
    private var linked: Set<NodeID> = []

    var topology: Topology { builder.topology }

    /// Without `coordinators`, all are drawn.
    init(_ builder: ElementBuilder, options: Diagram.Options, coordinators: [NodeID]?) {
        let all = coordinators ?? builder.atlas.graph.coordinators.map(\.id)
        let folded = builder.atlas.wrappers(among: all, options: options)
        self.builder = builder
        self.options = options
        self.folded = folded
        isPartial = coordinators != nil
        hierarchy = Hierarchy(
            builder.atlas, members: all.filter { !folded.contains($0) }, preferred: builder.marking.parents)
        diagram = Diagram(about: builder.topology, options: options)
        let order = hierarchy.order
        for coordinator in order { addGroup(coordinator) }
        for coordinator in order { addMoves(of: coordinator) }
        addWaysIn()
        diagram.simplify()
        diagram.altText = AltText(topology).flow(of: order, isPartial: isPartial)
    }

    mutating func node(_ key: Key, _ node: Diagram.Node) -> Int {
        if let known = nodes[key] { return known }
        nodes[key] = diagram.nodes.count
        return diagram.add(node)
    }

    private mutating func addGroup(_ coordinator: NodeID) {
        let screens = topology.screens(of: coordinator)
        let wrappers = topology.children(of: coordinator).filter(folded.contains)
        let isCard = screens.isEmpty && wrappers.isEmpty
        let group = diagram.add(isCard ? Diagram.Group() : builder.box(coordinator))
        groups[coordinator] = group
        if isCard {
            _ = node(.subject(coordinator, group: group), builder.card(coordinator, in: group, caption: "no screens"))
        }
        let entrance = Entrance(of: coordinator, builder: builder, folded: folded) {
            topology.screen($0) != nil || folded.contains($0) || !isPartial && hierarchy.parents[$0] != coordinator
        }
        entrances[coordinator] = entrance
        // Cycles are broken going out from the first node.
        let entries = Set(topology.entries(of: coordinator))
        for screen in screens.filter({ entries.contains($0.id) }) + screens.filter({ !entries.contains($0.id) }) {
            let index = addScreen(screen, in: group)
            diagram.nodes[index].isEntry = entries.contains(screen.id)
        }
        for wrapper in wrappers {
            for screen in topology.screens(of: wrapper) { fold(wrapper, into: addScreen(screen, in: group)) }
        }
    }

    private mutating func addScreen(_ screen: Graph.Screen, in group: Int) -> Int {
        var drawn = builder.screen(screen, in: group)
        drawn.thumbnail = options.thumbnails[screen.id]
        drawn.hue = diagram.groups[group].hue
        return node(.subject(screen.id, group: group), drawn)
    }

    private mutating func fold(_ wrapper: NodeID, into index: Int) {
        var node = diagram.nodes[index]
        let name = topology.name(of: wrapper)
        nodes[.subject(wrapper, group: node.group)] = index
        node.hasOwnCoordinator = true
        node.isShared = node.isShared || topology.parents(of: wrapper).count > 1
        node.tooltip += "\nCoordinator: \(topology.typeName(of: wrapper))"
        if !name.hasPrefix(node.title) && !node.title.hasPrefix(name) { node.caption = "in \(name)" }
        if let parent = builder.marking.parents[wrapper], parent != diagram.groups[node.group].subject {
            (node.emphasis, node.step) = (.faded, nil)
        }
        diagram.nodes[index] = node
    }

    /// The deep links of a coordinator, or of one that is folded into `group`, unless another box has them.
    mutating func addDeepLinks(of coordinator: NodeID, in group: Int) {
        guard linked.insert(coordinator).inserted else { return }
        for index in builder.atlas.deepLinks[coordinator] ?? [] {
            let link = builder.atlas.graph.deepLinks[index]
            let drawn = nodes[.subject(link.to, group: group)].flatMap { diagram.nodes[$0].isStub ? nil : $0 }
            guard let target = drawn ?? inlet(of: link.to) else { continue }
            let tooltip = LabelWording.joined(
                [link.pattern.marked(asGuess: link.guessed), link.summary], separator: "\n")
            let emphasis: Diagram.Emphasis = builder.marking[.deepLink(index)]
            let tag = diagram.add(
                Diagram.Node(
                    shape: .link, group: group, title: link.pattern, tooltip: tooltip, hue: diagram.groups[group].hue,
                    emphasis: emphasis, deepLinks: [index]))
            diagram.edges.append(
                Diagram.Edge(
                    from: tag, to: target, line: .link, tooltips: [tooltip], emphasis: emphasis,
                    guessed: link.guessed, deepLinks: [index]))
        }
    }

    /// Launch, and in a partial picture the parents that are left out.
    private mutating func addWaysIn() {
        var lastGroup: Int?
        let drawsLaunch = builder.drawsLaunch
        for root in hierarchy.roots {
            let launches = drawsLaunch ? builder.atlas.launches[root] ?? [] : []
            let starts = topology.moveIndices(to: root).filter {
                let move = builder.atlas.graph.transitions[$0]
                return move.kind.isForward && groups[topology.owner(of: move.from)] == nil
            }
            guard !launches.isEmpty || !starts.isEmpty, let target = inlet(of: root) else { continue }
            let group = (isPartial ? nil : lastGroup) ?? diagram.add(Diagram.Group())
            lastGroup = group
            for index in launches {
                let source = node(.words("", .cause, group: group), builder.launch(in: group))
                diagram.edges.append(builder.edge(launch: index, from: source, to: target))
            }
            for index in starts {
                let parent = topology.owner(of: builder.atlas.graph.transitions[index].from)
                let source = node(.subject(parent, group: group), builder.stub(parent, in: group))
                diagram.edges.append(builder.edge(index, from: source, to: target, namesOrigin: true))
            }
        }
    }
}
