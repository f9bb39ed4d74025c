import FlowSupport

/// A card for each coordinator, and a line for each way in which one starts another.
struct TreeView {
    /// With more lines to shared children than this, they end in stubs instead of crossing the picture.
    private static let mostSharedLines: Int = 8

    private(set) var diagram: Diagram
    private let builder: ElementBuilder
    private var cards: [NodeID: Int] = [:]

    private var topology: Topology { builder.topology }

    init(_ builder: ElementBuilder, options: Diagram.Options) {
        let topology = builder.topology
        self.builder = builder
        diagram = Diagram(about: topology, options: options)
        let family = options.focus.map {
            (topology.parents(of: $0) + [$0] + topology.children(of: $0)).uniqued()
        }
        let all = family ?? topology.graph.coordinators.map(\.id)
        let folded = builder.atlas.wrappers(among: all, options: options)
        let hierarchy = Hierarchy(
            builder.atlas, members: all.filter { !folded.contains($0) }, preferred: builder.marking.parents)
        let order = hierarchy.order
        let members = Set(order)
        let sharedLines = order.reduce(0) { count, parent in
            count + topology.children(of: parent).count { members.contains($0) && hierarchy.parents[$0] != parent }
        }
        // Graphviz routes the lines to shared children; a plain tree needs no routing.
        let common =
            (1...Self.mostSharedLines).contains(sharedLines) && order.count <= 60 ? diagram.add(Diagram.Group()) : nil
        for coordinator in order {
            let group = common ?? diagram.add(Diagram.Group())
            cards[coordinator] = diagram.add(
                builder.card(coordinator, in: group, caption: caption(of: coordinator, folded)))
        }
        for parent in order { addStarts(of: parent, hierarchy: common == nil ? hierarchy : nil) }
        addLaunch(to: hierarchy.roots, in: common)
        diagram.simplify()
        let screens = all.reduce(0) { $0 + topology.screens(of: $1).count }
        let count = topology.coordinatorCount(among: all)
        diagram.subtitle =
            "\(count == 0 ? "No coordinators" : counted(count, "coordinator")), \(counted(screens, "screen"))"
        diagram.altText = AltText(topology).tree(of: order)
    }

    private func caption(of coordinator: NodeID, _ folded: Set<NodeID>) -> String {
        let own = topology.screens(of: coordinator).count
        let wrappers = topology.children(of: coordinator).count(where: folded.contains)
        let entries = topology.entries(of: coordinator).map {
            topology.name(of: $0).marked(asGuess: topology.isGuessed(entry: $0))
        }
        let screens = [
            own == 0 ? "no screens" : counted(own, "screen"),
            entries.count == 1 && entries[0] != topology.name(of: coordinator) ? "from \(entries[0])" : nil,
        ]
        let children = wrappers == 0 ? nil : counted(wrappers, "one-screen coordinator")
        return LabelWording.joined(
            [own == 0 && wrappers > 0 ? nil : LabelWording.joined(screens, separator: " · "), children], separator: "\n"
        )
    }

    /// With a hierarchy, a child that is placed beside another parent gets a stub.
    private mutating func addStarts(of parent: NodeID, hierarchy: Hierarchy?) {
        guard let source = cards[parent] else { return }
        var stubs: [NodeID: Int] = [:]
        for index in topology.moveIndices(within: parent) {
            let move = builder.atlas.graph.transitions[index]
            guard move.kind.isForward, let child = move.to, var target = cards[child] else { continue }
            if let hierarchy, hierarchy.parents[child] != parent {
                if stubs[child] == nil {
                    let group = diagram.add(Diagram.Group())
                    stubs[child] = diagram.add(builder.stub(child, in: group))
                }
                target = stubs[child] ?? target
            }
            diagram.edges.append(builder.edge(index, from: source, to: target, namesOrigin: move.after != nil))
        }
    }

    private mutating func addLaunch(to roots: [NodeID], in common: Int?) {
        let launches = roots.flatMap { builder.atlas.launches[$0] ?? [] }.sorted()
        guard !launches.isEmpty, builder.drawsLaunch else { return }
        let group = common ?? diagram.add(Diagram.Group())
        let source = diagram.add(builder.launch(in: group))
        for index in launches {
            guard let target = cards[topology.launchPoints[index].to] else { continue }
            diagram.edges.append(builder.edge(launch: index, from: source, to: target))
        }
    }
}
