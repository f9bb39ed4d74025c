/// Picks, among all that the handling of a link shows, the places that it is meant to open.
struct LinkTargets {
    private typealias Move = CoordinatorFacts.Move

    private let played: PlayedLinks
    private let moves: [LinkPattern: [Move]]
    /// The known forms of the links that push or present something.
    private let onward: Set<LinkPattern.Shape>
    /// For each end of a link whose form is known, the routes that such links are parsed into.
    private let known: [CoordinatorFacts.Node?: [String?]]

    init(_ coordinators: [CoordinatorFacts], resources: AppResources) {
        let linked = coordinators.flatMap(\.moves).filter { $0.link != nil && $0.to != nil }
        let played = PlayedLinks(linked, resources: resources)
        self.played = played
        moves = linked.reduce(into: [:]) { moves, move in move.link.map { moves[$0, default: []].append(move) } }
        onward = Set(linked.filter(\.goesOn).compactMap(\.link).flatMap(\.shapes).filter { $0.length > 0 })
        known = Dictionary(grouping: linked.filter { $0.link?.length != 0 || played.isTarget(of: $0) }, by: \.to)
            .mapValues { $0.map(\.link?.route) }
    }

    /// The URLs that are meant to make the move.
    func patterns(of move: CoordinatorFacts.Move, _ spelling: LinkSpelling) -> [String] {
        guard var link = move.link else { return [] }
        if let url = link.play?.url {
            return played.isTarget(of: move) ? spelling.patterns(for: url, parameter: played.parameter(of: move)) : []
        }
        link.shapes.removeAll(where: played.settle)
        return !link.shapes.isEmpty && isTarget(of: move) ? spelling.patterns(for: link) : []
    }

    /// A link that sets up the app's frame on its way does not lead there. One of unknown form says nothing beside one that is known.
    private func isTarget(of move: CoordinatorFacts.Move) -> Bool {
        guard let link = move.link else { return false }
        let isFrame = [.root, .tab, .embed, .select].contains(move.kind)
        let comesFirst = link.length == 0 && link.route == nil && !onward.isEmpty
        let isOnTheWay =
            isFrame
            && (comesFirst || link.shapes.allSatisfy(onward.contains)
                || moves[link, default: []].contains(where: \.goesOn))
        return !isOnTheWay && !hasLostRoute(link, at: move)
            && (link.length > 0 || known[move.to]?.contains { link.route == nil || $0 == link.route } != true)
    }

    /// One of no form that the same line also takes where known links lead has run through all routes alike.
    private func hasLostRoute(_ link: LinkPattern, at move: Move) -> Bool {
        guard link.length == 0, link.route == nil else { return false }
        return moves[link, default: []].contains { $0.source == move.source && known[$0.to] != nil }
    }

    /// False where the link may land on several of a coordinator's screens.
    func landsInOnePlace(_ move: CoordinatorFacts.Move) -> Bool {
        move.link.flatMap { moves[$0] }?.allSatisfy { $0.to != move.to || $0.lands == move.lands } ?? true
    }
}

extension CoordinatorFacts.Move {
    /// It leads beyond the app's frame.
    var goesOn: Bool { [.push, .present, .detail].contains(kind) }
}
