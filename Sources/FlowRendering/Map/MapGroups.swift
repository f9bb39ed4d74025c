import FlowSupport

/// The tag and the colour of each screen on a map: its coordinator's, or where that says little its tab's or its module's.
struct MapGroups: Sendable {
    struct Group: Sendable {
        var name: String = ""
        var hue: Hue = .neutral
        var coordinator: NodeID?
    }

    private static let fewestForTabs: Int = 8

    private var groups: [NodeID: Group] = [:]

    init(_ outline: MapOutline, atlas: Atlas) {
        let topology = atlas.topology
        let nodes = outline.descendants(of: outline.roots).compactMap(\.node)
        let hasTabs = outline.arrivals.values.contains { $0.kind == .tab }
        let modules = hasTabs || topology.hasCoordinators ? [:] : Self.modules(of: topology.graph.screens)
        let wrappers = atlas.wrappers(among: topology.graph.coordinators.map(\.id), options: Diagram.Options())
        // One coordinator with most of the screens would give nearly all of them one colour.
        let largest = topology.graph.coordinators.map { topology.screens(of: $0.id).count }.max() ?? 0
        let goesByTab = hasTabs && largest >= Self.fewestForTabs && 2 * largest > topology.graph.screens.count
        var hues: [String: Hue] = [:]
        func group(named name: String) -> Group {
            hues[name] = hues[name] ?? Hue.neutral.child(at: hues.count)
            return Group(name: name, hue: hues[name] ?? .neutral)
        }
        for node in nodes {
            let (owner, arrival) = (topology.owner(of: node), outline.arrivals[node])
            if !topology.isImplied(owner) && !goesByTab {
                // A coordinator that wraps one screen would only repeat that screen's name.
                let starter = arrival?.transitions.map { topology.graph.transitions[$0] }.last { $0.to == owner }
                let parent = starter.map { topology.owner(of: $0.from) } ?? topology.parents(of: owner).first
                let shown =
                    wrappers.contains(owner) && owner != node
                    ? parent.flatMap { topology.isImplied($0) ? nil : $0 } ?? owner : owner
                groups[node] = Group(name: topology.name(of: shown), hue: atlas.hue(of: shown), coordinator: shown)
            } else if let module = modules[node] {
                groups[node] = group(named: module)
            } else if topology.hasCoordinators && !goesByTab {
                continue
            } else if let arrival, arrival.kind == .tab, arrival.from.flatMap({ groups[$0] }) == nil {
                groups[node] = group(named: arrival.control ?? topology.name(of: node))
            } else {
                groups[node] = outline.parents[node]?.node.flatMap { groups[$0] }
            }
        }
    }

    subscript(node: NodeID) -> Group { groups[node] ?? Group() }

    /// The first folder in which the screens' paths differ.
    private static func modules(of screens: [Graph.Screen]) -> [NodeID: String] {
        var paths = screens.filter { $0.role == .page }.compactMap { screen in
            (screen.declaration ?? screen.source).map {
                (id: screen.id, folders: $0.file.split(separator: "/").dropLast())
            }
        }
        // One folder that has nearly everything is the app's, and tells nothing apart.
        while let largest = Dictionary(grouping: paths, by: \.folders.first).max(by: { $0.value.count < $1.value.count }
        ),
            largest.key != nil, 5 * largest.value.count > 4 * paths.count
        {
            paths = largest.value.map { ($0.id, $0.folders.dropFirst()) }
        }
        return Dictionary(
            paths.compactMap { path in path.folders.first.map { (path.id, String($0)) } }, uniquingKeysWith: min)
    }
}
