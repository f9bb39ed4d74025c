import FlowSupport

/// What all views of one graph share, so that each costs only as much as it shows.
package struct Atlas: Sendable {
    package let topology: Topology
    /// Positions in the graph's lists, by coordinator.
    let deepLinks: [NodeID: [Int]]
    let launches: [NodeID: [Int]]
    /// Screen types that more than one coordinator shows.
    let sharedTypes: Set<String>
    private var hues: [NodeID: Hue] = [:]
    private let cachedRetainGraph: Locked<RetainGraph?> = Locked(nil)

    private let cachedMap: Locked<AppMap?> = Locked(nil)

    var graph: Graph { topology.graph }

    var map: AppMap {
        cachedMap.withLock { cached in
            let map = cached ?? AppMap(self)
            cached = map
            return map
        }
    }

    /// The tag that each screen has on the map, and for a coordinator that of its screens.
    package var groupNames: [NodeID: String] {
        let groups = map.groups
        let coordinators = graph.coordinators.map {
            ($0.id, topology.screens(of: $0.id).first.map { groups[$0.id].name } ?? $0.name)
        }
        return Dictionary(
            (graph.screens.map { ($0.id, groups[$0.id].name) } + coordinators).filter { !$1.isEmpty },
            uniquingKeysWith: min)
    }

    var retainGraph: RetainGraph {
        cachedRetainGraph.withLock { cached in
            let retainGraph = cached ?? RetainGraph(topology)
            cached = retainGraph
            return retainGraph
        }
    }

    package init(_ topology: Topology) {
        self.topology = topology
        let graph = topology.graph
        deepLinks = Dictionary(grouping: graph.deepLinks.indices) { topology.owner(of: graph.deepLinks[$0].to) }
        launches = Dictionary(grouping: topology.launchPoints.indices) { topology.launchPoints[$0].to }
        var hosts: [String: Set<NodeID>] = [:]
        for screen in graph.screens where screen.role == .page {
            if let type = screen.type { hosts[type, default: []].insert(screen.coordinator) }
        }
        sharedTypes = Set(hosts.filter { $0.value.count > 1 }.keys)
        let hierarchy = Hierarchy(self, members: graph.coordinators.map(\.id))
        for (position, root) in hierarchy.roots.enumerated() {
            let isSoleRoot = position == 0 && topology.launchPoints.count == 1
            hues[root] = isSoleRoot ? .neutral : Hue.neutral.child(at: position)
        }
        for parent in hierarchy.order {
            for (position, child) in hierarchy.children[parent, default: []].enumerated() {
                hues[child] = hues[parent]?.child(at: position)
            }
        }
    }

    package func diagram(_ options: Diagram.Options) throws(RenderError) -> Diagram {
        if let focus = options.focus, topology.coordinator(focus) == nil {
            guard options.view.isOfScreens, topology.screen(focus) != nil else { throw .unknownCoordinator(focus) }
        }
        let builder = ElementBuilder(
            atlas: self, marking: options.highlight.map { Marking($0, in: topology) } ?? Marking())
        var diagram: Diagram
        switch options.view {
        case .flow: diagram = FlowView(builder, options: options, coordinators: options.focus.map { [$0] }).diagram
        case .tree: diagram = TreeView(builder, options: options).diagram
        case .ownership: return OwnershipView(ElementBuilder(atlas: self, marking: Marking()), options: options).diagram
        case .map: return map(options, twins: [:])
        case .storyboard: return forReaders.map(options, twins: graph.twins)
        }
        if let journey = options.highlight {
            let screens = journey.steps.map(\.node).filter { topology.screen($0) != nil }
            let way = (screens.isEmpty ? journey.steps.map(\.node) : screens).map(topology.name).joined(
                separator: " → ")
            diagram.subtitle = way
            diagram.altText += " Highlighted: \(way)."
        }
        return diagram
    }

    /// With the names that people who do not read the code know screens by.
    var forReaders: Atlas {
        let named = graph.withReadersNames
        return named.screens.map(\.name) == graph.screens.map(\.name) ? self : Atlas(Topology(named))
    }

    private func map(_ given: Diagram.Options, twins: [NodeID: NodeID]) -> Diagram {
        var options = given
        options.focus = given.focus.map { twins[$0] ?? $0 }
        let steps = options.highlight?.steps.map(\.node) ?? []
        let way = steps.filter { topology.screen($0) != nil }.map { twins[$0] ?? $0 }
        let goal = steps.last.flatMap { ScreenMoves(topology).targets(of: $0).first }.map { twins[$0] ?? $0 }
        // A strip is the whole way.
        if goal != nil && options.view == .storyboard { options.depth = nil }
        let isUsual = goal == nil && twins.isEmpty && options.depth == nil
        let own = isUsual ? map : AppMap(self, preferred: way, twins: twins, depth: options.depth, focus: options.focus)
        return MapView(own, of: topology, options: options, goal: goal).diagram
    }

    /// Neighbours in the tree differ, and a coordinator keeps its colour in every view.
    func hue(of node: NodeID) -> Hue { hues[topology.owner(of: node)] ?? .neutral }

    /// The children of `candidates` that do nothing but show one screen, where there are enough to be worth folding.
    func wrappers(among candidates: [NodeID], options: Diagram.Options) -> Set<NodeID> {
        let isLarge = candidates.count > (options.view == .tree ? 60 : 12)
        guard options.foldsWrappers ?? (options.focus == nil && isLarge) else {
            return []
        }
        return Set(candidates.flatMap(topology.children).uniqued().filter { $0 != options.focus && isWrapper($0) })
    }

    private func isWrapper(_ coordinator: NodeID) -> Bool {
        guard launches[coordinator] == nil, topology.children(of: coordinator).isEmpty else { return false }
        let screens = topology.screens(of: coordinator)
        return screens.count == 1 && topology.entries(of: coordinator).count == 1
            && topology.moves(from: coordinator).allSatisfy { $0.origin == .entry && !$0.guessed || !$0.kind.isForward }
    }
}
