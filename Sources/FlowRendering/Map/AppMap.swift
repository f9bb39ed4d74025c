/// What every picture of one map shares.
struct AppMap: Sendable {
    let outline: MapOutline
    let groups: MapGroups
    /// All that lead on from each screen, also those that the outline leaves out.
    let moves: [NodeID?: [ScreenMoves.Move]]
    /// Its cards are coordinators, and its rows their children.
    let isOfCoordinators: Bool
    /// Each card after its parent.
    private let order: [MapOutline.Card]
    /// Those of each coordinator, and of the children that only wrap a screen for it.
    private var members: [NodeID: [MapOutline.Card]] = [:]

    /// - Parameters:
    ///   - preferred: Screens that are drawn one after the other, where moves allow it.
    ///   - twins: The screens that are drawn as others.
    ///   - depth: Keeps to what is that many taps from launch, or from `focus`.
    init(
        _ atlas: Atlas, preferred: [NodeID] = [], twins: [NodeID: NodeID] = [:], depth: Int? = nil, focus: NodeID? = nil
    ) {
        let (graph, moves) = (atlas.graph, ScreenMoves(atlas.topology))
        func targets(of node: NodeID, landingOn lands: NodeID? = nil) -> [NodeID] {
            moves.targets(of: node, landingOn: lands).map { twins[$0] ?? $0 }.uniqued()
        }
        var links: [NodeID: [Int]] = [:]
        for (index, link) in graph.deepLinks.enumerated() {
            for target in targets(of: link.to, landingOn: link.lands) { links[target, default: []].append(index) }
        }
        let all = moves.all.merging(twins)
        let hubs = all.compactMap(\.from) + graph.coordinators.map(\.id).filter { links[$0] != nil }
        let whole = MapOutline(
            all, nodes: hubs + graph.screens.map { twins[$0.id] ?? $0.id }, deepLinks: links, preferred: preferred)
        let origins = focus.map { targets(of: $0) } ?? []
        let near = depth.map {
            MapOutline(
                all.within(taps: $0, of: origins), nodes: [], deepLinks: links, preferred: preferred, origins: origins)
        }
        self.init(near ?? whole, groups: MapGroups(whole, atlas: atlas), moves: all, isOfCoordinators: false, atlas)
        for coordinator in graph.coordinators.map(\.id) where members[coordinator] == nil {
            members[coordinator] = targets(of: coordinator).map(MapOutline.Card.node)
        }
    }

    init(coordinatorsOf atlas: Atlas) {
        let starts = ScreenMoves.starts(in: atlas.topology)
        let outline = MapOutline(starts, nodes: atlas.graph.coordinators.map(\.id))
        self.init(outline, groups: MapGroups(outline, atlas: atlas), moves: starts, isOfCoordinators: true, atlas)
    }

    private init(
        _ outline: MapOutline, groups: MapGroups, moves: [ScreenMoves.Move], isOfCoordinators: Bool, _ atlas: Atlas
    ) {
        (self.outline, self.groups, self.isOfCoordinators) = (outline, groups, isOfCoordinators)
        (self.moves, order) = (Dictionary(grouping: moves, by: \.from), outline.descendants(of: outline.roots))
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
