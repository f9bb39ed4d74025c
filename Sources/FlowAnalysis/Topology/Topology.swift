import FlowGraph

/// The facts that follow from a graph: who starts whom, what can be reached, and where a move back lands.
///
/// ```swift
/// let topology = Topology(graph)
/// for coordinator in graph.coordinators {
///     print(coordinator.name, topology.children(of: coordinator.id))
/// }
/// ```
///
/// Lists keep the graph's order and hold no duplicates. Build it once and pass it on: look-ups are cheap.
public struct Topology: Sendable {
    /// The stated facts.
    public let graph: Graph
    private let links: FactIndex
    private let landingTable: LandingTable
    private let reachable: Set<NodeID>

    /// Indexes the graph, and works out what can be reached and where each move back lands.
    public init(_ graph: Graph) {
        self.graph = graph
        links = FactIndex(graph)
        landingTable = LandingTable(graph, links: links)
        reachable = links.reachableNodes(in: graph)
    }

    /// The graph's roots, or else its first coordinator.
    public var launchPoints: [Graph.Root] { links.launchPoints }

    /// The coordinator with this id; `nil` for a screen's.
    public func coordinator(_ id: NodeID) -> Graph.Coordinator? {
        links.coordinatorIndex[id].map { graph.coordinators[$0] }
    }

    /// The screen with this id; `nil` for a coordinator's.
    public func screen(_ id: NodeID) -> Graph.Screen? { links.screenIndex[id].map { graph.screens[$0] } }

    /// A screen's coordinator, or a coordinator itself.
    public func owner(of id: NodeID) -> NodeID { links.owner(of: id) }

    /// The screens that a coordinator shows.
    public func screens(of coordinator: NodeID) -> [Graph.Screen] {
        links.screens[coordinator, default: []].compactMap(screen)
    }

    /// The stated moves of a screen, or those that a coordinator makes on its own.
    public func moves(from id: NodeID) -> [Transition] { links.outgoing[id, default: []].map { graph.transitions[$0] } }

    /// The stated moves that lead to a screen or a coordinator, switching tabs included.
    public func moves(to id: NodeID) -> [Transition] { links.incoming[id, default: []].map { graph.transitions[$0] } }

    /// The positions of `moves(from:)` in the graph's transitions.
    package func moveIndices(from id: NodeID) -> [Int] { links.outgoing[id] ?? [] }

    /// The positions of `moves(to:)` in the graph's transitions.
    package func moveIndices(to id: NodeID) -> [Int] { links.incoming[id] ?? [] }

    /// The positions of the coordinators' moves that have this screen as their `sender`.
    func moveIndices(sentBy screen: NodeID) -> [Int] { links.sent[screen] ?? [] }

    /// The positions of a coordinator's own moves, then of those of its screens.
    package func moveIndices(within coordinator: NodeID) -> [Int] {
        ([coordinator] + links.screens[coordinator, default: []]).flatMap(moveIndices(from:))
    }

    /// Whether a move starts a child coordinator.
    public func isStart(_ move: Transition) -> Bool { move.kind.isForward && move.to.map(links.isCoordinator) == true }

    /// Who owns the child of a start: what the start says, else what the child says, else a correct parent.
    public func lifetime(of start: Transition) -> Lifetime {
        start.lifetime ?? start.to.flatMap(coordinator)?.lifetime ?? Lifetime(owner: .parent)
    }

    /// Who owns a coordinator that launch starts. As its parent, read the app.
    public func lifetime(of root: Graph.Root) -> Lifetime {
        root.lifetime ?? coordinator(root.to)?.lifetime ?? Lifetime(owner: .parent)
    }

    /// Whether a scan left navigation unresolved that may be this coordinator's.
    func hasGaps(in coordinator: NodeID) -> Bool { links.hasGaps(in: coordinator) }

    /// The moves that start a coordinator.
    public func starts(of coordinator: NodeID) -> [Transition] { moves(to: coordinator).filter(\.kind.isForward) }

    /// The coordinators that start this one, which may include itself.
    public func parents(of coordinator: NodeID) -> [NodeID] { links.parents[coordinator] ?? [] }

    /// The coordinators that this one starts, which may include itself.
    public func children(of coordinator: NodeID) -> [NodeID] { links.children[coordinator] ?? [] }

    /// Whether each start of a child by one of its parents is a guess.
    package func isGuessed(parent: NodeID, of child: NodeID) -> Bool {
        !links.knownStarts.contains(Parentage(parent: parent, child: child))
    }

    /// Whether only guesses say that starting its coordinator shows a screen which is one of the entries.
    package func isGuessed(entry screen: NodeID) -> Bool {
        !entryMoves(of: owner(of: screen)).contains { $0.to == screen && !$0.guessed }
    }

    /// What starting a coordinator does. Where it states no entry, that is a `root` move to its first screen.
    public func entryMoves(of coordinator: NodeID) -> [Transition] { links.entryMoves[coordinator] ?? [] }

    /// Whether a coordinator states no entry, so that its first screen is the one.
    func hasImpliedEntry(_ coordinator: NodeID) -> Bool { links.impliedEntries.contains(coordinator) }

    /// Those of its own screens that starting a coordinator shows.
    public func entries(of coordinator: NodeID) -> [NodeID] { links.entries(of: coordinator) }

    /// Where a move can end: its target, or for a move back every screen that can be underneath.
    ///
    /// A coordinator in the result stands for whichever of its screens is showing.
    public func landings(of move: Transition) -> [NodeID] {
        move.kind.isBack ? landingTable.landings(of: move, links: links) : move.to.map { [$0] } ?? []
    }

    /// Whether a move back has nothing under it, on every way to its screen, and all those ways are known.
    func landsNowhere(_ move: Transition) -> Bool { landingTable.landsNowhere(move, links: links) }

    /// How a move shows its target. A start that does not say takes the manner of the child's own entry.
    package func manner(of move: Transition) -> (kind: Transition.Kind, style: Transition.Style?) {
        links.manner(of: move)
    }

    /// The place of a tab among those of its tab bar, from 1.
    package func tabNumber(of move: Transition) -> Int? {
        move.kind == .tab ? move.to.flatMap { links.tabNumbers[move.from]?[$0] } : nil
    }

    /// The place of a tab that has no parent coordinator, from 1.
    package func tabNumber(of root: Graph.Root) -> Int? { root.kind == .tab ? links.tabNumbers[nil]?[root.to] : nil }

    /// Whether launch, a deep link or a coordinator that is started elsewhere leads to a node.
    public func isReachable(_ id: NodeID) -> Bool { reachable.contains(id) }

    /// A node's name, or its id where the graph has no such node.
    public func name(of id: NodeID) -> String {
        links.screenIndex[id].map { graph.screens[$0].name }
            ?? links.coordinatorIndex[id].map { graph.coordinators[$0].name } ?? id.rawValue
    }

    /// A node's Swift type where that is known, else its name.
    public func typeName(of id: NodeID) -> String {
        links.screenIndex[id].flatMap { graph.screens[$0].type }
            ?? links.coordinatorIndex[id].flatMap { graph.coordinators[$0].type } ?? name(of: id)
    }

    /// Where a node is declared.
    public func source(of id: NodeID) -> SourcePosition? {
        links.screenIndex[id].flatMap { graph.screens[$0].source }
            ?? links.coordinatorIndex[id].flatMap { graph.coordinators[$0].source }
    }
}
