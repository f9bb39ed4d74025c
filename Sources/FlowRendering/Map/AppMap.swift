/// What every picture of one map shares.
struct AppMap: Sendable {
    let outline: MapOutline
    let groups: MapGroups
    /// Its cards are coordinators, and its rows their children.
    let isOfCoordinators: Bool
    /// Each card after its parent.
    private let order: [MapOutline.Card]
    /// Those of each coordinator, and of the children that only wrap a screen for it.
    private var members: [NodeID: [MapOutline.Card]] = [:]

    /// `preferred` screens are drawn one after the other, where moves allow it.
    init(_ atlas: Atlas, preferred: [NodeID] = []) {
        let (graph, moves) = (atlas.graph, ScreenMoves(atlas.topology))
        var links: [NodeID: [Int]] = [:]
        for (index, link) in graph.deepLinks.enumerated() {
            for target in moves.targets(of: link.to, landingOn: link.lands) { links[target, default: []].append(index) }
        }
        let hubs = moves.all.compactMap(\.from) + graph.coordinators.map(\.id).filter { links[$0] != nil }
        let outline = MapOutline(
            moves.all, nodes: hubs + graph.screens.map(\.id), deepLinks: links, preferred: preferred)
        self.init(outline, isOfCoordinators: false, atlas)
        for coordinator in graph.coordinators.map(\.id) where members[coordinator] == nil {
            members[coordinator] = moves.targets(of: coordinator).map(MapOutline.Card.node)
        }
    }

    init(coordinatorsOf atlas: Atlas) {
        let starts = ScreenMoves.starts(in: atlas.topology)
        self.init(MapOutline(starts, nodes: atlas.graph.coordinators.map(\.id)), isOfCoordinators: true, atlas)
    }

    private init(_ outline: MapOutline, isOfCoordinators: Bool, _ atlas: Atlas) {
        (self.outline, self.isOfCoordinators) = (outline, isOfCoordinators)
        (groups, order) = (MapGroups(outline, atlas: atlas), outline.descendants(of: outline.roots))
        for card in order {
            let only = atlas.graph.coordinators.count == 1 ? atlas.graph.coordinators.first?.id : nil
            let owners = card.node.map { [atlas.topology.owner(of: $0), groups[$0].coordinator] } ?? [only]
            for owner in Set(owners.compactMap(\.self)) { members[owner, default: []].append(card) }
        }
    }

    /// All, or those of a coordinator, or a screen with all below it.
    func cards(of focus: NodeID?) -> [MapOutline.Card] {
        focus.map { members[$0] ?? outline.descendants(of: [.node($0)]) } ?? order
    }
}
