import FlowSupport

/// The cards of a map and their rows, before any is worded or measured.
struct MapOutline: Sendable {
    enum Card: Hashable, Sendable {
        case launch
        /// Lists once the moves that a great many screens have.
        case common
        /// Lists the screens to which no way leads from launch.
        case strays
        case node(NodeID)

        var node: NodeID? { if case .node(let id) = self { id } else { nil } }
    }

    /// All moves from a card to one screen. A tab has a row of its own.
    struct Row: Sendable {
        let target: NodeID
        var moves: [ScreenMoves.Move]
        /// The target has its one place here.
        var isHome: Bool = false

        var guessed: Bool { !moves.isEmpty && moves.allSatisfy(\.guessed) }

        /// `show` where they differ.
        var kind: Transition.Kind {
            moves.allSatisfy { $0.kind == moves.first?.kind } ? moves.first?.kind ?? .show : .show
        }
    }

    private struct Key: Hashable {
        let target: NodeID
        let isTab: Bool
    }

    private static let fewestSharers: Int = 6

    private(set) var roots: [Card] = []
    private(set) var rows: [Card: [Row]] = [:]
    /// The card that has each screen's home row.
    private(set) var parents: [NodeID: Card] = [:]
    /// The move by which each screen is reached. A stray has none.
    private(set) var arrivals: [NodeID: ScreenMoves.Move] = [:]
    /// The targets of each screen's moves that are listed as common.
    private(set) var commonTargets: [NodeID: [NodeID]] = [:]
    /// Positions in the graph's deep links, by the screen that they open.
    let deepLinks: [NodeID: [Int]]

    /// `nodes` are all that need a place. `preferred` ones are drawn one after the other, where moves allow it.
    /// With `origins`, it begins at those in place of launch.
    init(
        _ moves: [ScreenMoves.Move], nodes: [NodeID], deepLinks: [NodeID: [Int]] = [:], preferred: [NodeID] = [],
        origins: [NodeID] = []
    ) {
        self.deepLinks = deepLinks
        let ways = ShortestWays(moves: moves, nodes: nodes.uniqued(), preferred: preferred)
        let common = Self.commonTargets(of: moves)
        var positions: [Card: [Key: Int]] = [:]
        for (index, move) in moves.enumerated() {
            // The way on which a screen is drawn stays a row of its own.
            let isHome = ways.arrivals[move.to].map { moves[$0].from == move.from } ?? false
            let isCommon = !isHome && Self.canBeCommon(move) && common.contains(move.to)
            let card = isCommon ? Card.common : move.from.map(Card.node) ?? .launch
            if isCommon, let source = move.from { commonTargets[source, default: []].append(move.to) }
            let key = Key(target: move.to, isTab: move.kind == .tab)
            let position = positions[card]?[key] ?? rows[card]?.count ?? 0
            if positions[card, default: [:]].updateValue(position, forKey: key) == nil {
                rows[card, default: []].append(Row(target: move.to, moves: []))
            }
            rows[card]?[position].moves.append(move)
            guard ways.arrivals[move.to] == index else { continue }
            rows[card]?[position].isHome = true
            (parents[move.to], arrivals[move.to]) = (card, move)
        }
        for stray in ways.strays {
            rows[.strays, default: []].append(Row(target: stray, moves: [], isHome: true))
            parents[stray] = .strays
        }
        for card in rows.keys { rows[card] = rows[card].map(Self.inSourceOrder) }
        roots = [.launch, .common, .strays].filter { rows[$0] != nil }
        if !origins.isEmpty {
            (roots, rows[.launch]) = (origins.map(Card.node) + roots.dropFirst(), nil)
            for origin in origins { (parents[origin], arrivals[origin]) = (nil, nil) }
        } else if let only = rows[.launch], only.count == 1, !only[0].guessed,
            only[0].moves.allSatisfy(\.conditions.isEmpty)
        {
            roots[0] = .node(only[0].target)
            (rows[.launch], parents[only[0].target]) = (nil, nil)
        }
    }

    /// Any other screen is only a row.
    func needsCard(_ node: NodeID, thumbnails: [NodeID: Thumbnail]) -> Bool {
        rows[.node(node)] != nil || deepLinks[node] != nil || thumbnails[node] != nil
    }

    /// The screens whose home rows a card has.
    func children(of card: Card) -> [NodeID] { rows[card, default: []].filter(\.isHome).map(\.target) }

    /// The screens from launch to this one.
    func way(to node: NodeID) -> [NodeID] { sequence(first: node) { arrivals[$0]?.from }.reversed() }

    /// The cards and the screens below them, each after its parent.
    func descendants(of cards: [Card]) -> [Card] {
        var (found, next) = (cards, 0)
        while next < found.count {
            found += children(of: found[next]).map(Card.node)
            next += 1
        }
        return found
    }

    private static func canBeCommon(_ move: ScreenMoves.Move) -> Bool {
        move.from != nil && move.origin != .entry && move.kind != .tab && move.kind != .embed
    }

    /// Those to which three in four of the screens that lead anywhere lead, or a third where that holds for several.
    private static func commonTargets(of moves: [ScreenMoves.Move]) -> Set<NodeID> {
        let sources = Dictionary(grouping: moves.filter(canBeCommon), by: \.to).mapValues { Set($0.map(\.from)) }
        let count = Set(sources.values.joined()).count
        let popular = sources.filter { $0.value.count >= fewestSharers && 3 * $0.value.count >= count }
        return Set(popular.filter { popular.count >= 3 || 4 * $0.value.count >= 3 * count }.keys)
    }

    /// Tabs come first and keep their own order. Other rows go by their lines, file by file.
    private static func inSourceOrder(_ rows: [Row]) -> [Row] {
        let sources = rows.map { $0.moves.first?.source }
        let files = Dictionary(zip(sources.map { $0?.file }, 0...), uniquingKeysWith: min)
        let keys = rows.indices.map {
            rows[$0].kind == .tab ? (-1, 0, $0) : (files[sources[$0]?.file] ?? 0, sources[$0]?.line ?? 0, $0)
        }
        return rows.indices.sorted { keys[$0] < keys[$1] }.map { rows[$0] }
    }
}
