import FlowGraph
import FlowSupport

/// A graph's facts, indexed by the nodes that they join.
struct FactIndex: Sendable {
    let launchPoints: [Graph.Root]
    private(set) var coordinatorIndex: [NodeID: Int] = [:]
    private(set) var screenIndex: [NodeID: Int] = [:]
    private(set) var screens: [NodeID: [NodeID]] = [:]
    /// Positions in the graph's transitions.
    private(set) var outgoing: [NodeID: [Int]] = [:]
    private(set) var incoming: [NodeID: [Int]] = [:]
    private(set) var sent: [NodeID: [Int]] = [:]
    private(set) var parents: [NodeID: [NodeID]] = [:]
    private(set) var children: [NodeID: [NodeID]] = [:]
    /// The pairs that a start joins which is no guess.
    private(set) var knownStarts: Set<Parentage> = []
    private(set) var entryMoves: [NodeID: [Transition]] = [:]
    private(set) var impliedEntries: Set<NodeID> = []
    /// By tab bar, which is `nil` for tabs that launch starts.
    private(set) var tabNumbers: [NodeID?: [NodeID: Int]] = [:]
    private var owners: [NodeID: NodeID] = [:]
    /// Coordinators with unresolved navigation, and `nil` for some that could be anyone's.
    private let gaps: Set<NodeID?>

    init(_ graph: Graph) {
        gaps = Set(graph.unresolved.map(\.coordinator))
        launchPoints = graph.roots.isEmpty ? graph.coordinators.prefix(1).map { Graph.Root(to: $0.id) } : graph.roots
        for (index, coordinator) in graph.coordinators.enumerated() { coordinatorIndex[coordinator.id] = index }
        for (index, screen) in graph.screens.enumerated() {
            screenIndex[screen.id] = index
            owners[screen.id] = screen.coordinator
            screens[screen.coordinator, default: []].append(screen.id)
        }
        for root in launchPoints where root.kind == .tab { numberTab(root.to, in: nil) }
        for (index, move) in graph.transitions.enumerated() { add(move, at: index) }
        parents = parents.mapValues { $0.uniqued() }
        children = children.mapValues { $0.uniqued() }
        for coordinator in graph.coordinators where entryMoves[coordinator.id] == nil && !coordinator.hasUnknownEntry {
            // Moves from anywhere lead to the implied coordinator's screens, so it needs an entry only to be launched.
            if coordinator.implied && !launchPoints.contains(where: { $0.to == coordinator.id }) { continue }
            guard let first = screens[coordinator.id]?.first else { continue }
            let source = screenIndex[first].flatMap { graph.screens[$0].source }
            impliedEntries.insert(coordinator.id)
            entryMoves[coordinator.id] = [
                Transition(from: coordinator.id, to: first, kind: .root, origin: .entry, source: source)
            ]
        }
    }

    func owner(of id: NodeID) -> NodeID { owners[id] ?? id }

    func isCoordinator(_ id: NodeID) -> Bool { coordinatorIndex[id] != nil }

    func hasGaps(in coordinator: NodeID) -> Bool { gaps.contains(coordinator) || gaps.contains(nil) }

    func entries(of coordinator: NodeID) -> [NodeID] {
        entryMoves[coordinator, default: []].compactMap(\.to).filter { screenIndex[$0] != nil }.uniqued()
    }

    func manner(of move: Transition) -> (kind: Transition.Kind, style: Transition.Style?) {
        guard move.kind == .show || move.kind == .present,
            let entries = move.to.flatMap({ entryMoves[$0] })?.filter({ !$0.guessed }), let first = entries.first,
            entries.allSatisfy({ $0.kind == first.kind && $0.style == first.style })
        else { return (move.kind, move.style) }
        if move.kind == .show, first.kind == .push || first.kind == .present { return (first.kind, first.style) }
        return (move.kind, move.kind == .present && first.kind == .present ? move.style ?? first.style : move.style)
    }

    func reachableNodes(in graph: Graph) -> Set<NodeID> {
        var reached: Set<NodeID> = []
        var pending =
            launchPoints.map(\.to) + graph.deepLinks.map(\.to)
            + graph.coordinators.filter(\.isStartedElsewhere).map(\.id)
        while let node = pending.popLast() {
            guard reached.insert(node).inserted else { continue }
            pending.append(owner(of: node))
            for index in outgoing[node] ?? [] where graph.transitions[index].kind.isForward {
                if let target = graph.transitions[index].to { pending.append(target) }
            }
            guard let index = coordinatorIndex[node] else { continue }
            pending += graph.coordinators[index].hasUnknownEntry ? screens[node] ?? [] : entries(of: node)
        }
        return reached
    }

    private mutating func add(_ move: Transition, at index: Int) {
        outgoing[move.from, default: []].append(index)
        if let sender = move.sender { sent[sender, default: []].append(index) }
        guard let target = move.to else { return }
        incoming[target, default: []].append(index)
        guard move.kind.isForward else { return }
        if move.origin == .entry { entryMoves[move.from, default: []].append(move) }
        if move.kind == .tab { numberTab(target, in: move.from) }
        if isCoordinator(target) {
            let parent = owner(of: move.from)
            parents[target, default: []].append(parent)
            children[parent, default: []].append(target)
            if !move.guessed { knownStarts.insert(Parentage(parent: parent, child: target)) }
        }
    }

    private mutating func numberTab(_ tab: NodeID, in bar: NodeID?) {
        guard tabNumbers[bar]?[tab] == nil else { return }
        let number = (tabNumbers[bar]?.count ?? 0) + 1
        tabNumbers[bar, default: [:]][tab] = number
    }
}
