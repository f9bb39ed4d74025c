import FlowGraph
import FlowSupport

/// An app's moves as its user meets them: from the screen on which one acts to the screen that then appears.
///
/// A coordinator stands in for a screen only where it has none to show, or is a tab bar or a router with many entries.
package struct ScreenMoves: Sendable {
    /// One way on.
    package struct Move: Hashable, Sendable {
        /// `nil` is launch, and what a launch point does on an event.
        package var from: NodeID?
        package var to: NodeID
        package var kind: Transition.Kind
        package var origin: Transition.Origin
        package var control: String?
        package var trigger: String?
        package var conditions: [String]
        /// The child whose finish sets it off, where no screen of that child is known to.
        package var after: NodeID?
        /// Positions in the graph's transitions: the move itself, then the entries that it goes through.
        package var transitions: [Int]
        /// One of the steps that it is made of is a guess.
        package var guessed: Bool
        package var source: SourcePosition?
    }

    /// What starting a coordinator shows.
    private struct Landing {
        let node: NodeID
        var conditions: [String] = []
        var transitions: [Int] = []
        var guessed: Bool = false
    }

    /// With more, a row for each on every screen that starts the coordinator would say less than one for the router.
    private static let mostLandings: Int = 3

    /// In the order of the graph, which is that of the source.
    package private(set) var all: [Move] = []
    private let topology: Topology
    private var landings: [NodeID: [Landing]] = [:]
    /// The coordinators that stand in for a screen.
    private var hubs: Set<NodeID> = []

    package init(_ topology: Topology) {
        self.topology = topology
        for coordinator in topology.childrenFirst { settleLandings(of: coordinator) }
        for root in topology.launchPoints { add(root.asMove, origin: .entry, from: nil, index: nil) }
        for coordinator in topology.graph.coordinators
        where hubs.contains(coordinator.id) && topology.hasImpliedEntry(coordinator.id) {
            for move in topology.entryMoves(of: coordinator.id) {
                add(move, origin: .entry, from: coordinator.id, index: nil)
            }
        }
        for (index, move) in topology.graph.transitions.enumerated() where !move.kind.isBack { add(move, at: index) }
    }

    /// The moves from each coordinator to its children.
    package static func starts(in topology: Topology) -> [Move] {
        let starts = topology.graph.transitions.enumerated().filter { topology.isStart($1) }.map {
            (index: Optional($0), move: $1)
        }
        return (topology.launchPoints.map { (nil, $0.asMove) } + starts).compactMap { index, move in
            move.to.map {
                Move(
                    from: index == nil ? nil : topology.owner(of: move.from), to: $0,
                    kind: topology.manner(of: move).kind,
                    origin: index == nil ? .entry : move.origin, control: move.control, trigger: move.trigger,
                    conditions: [move.condition].compactMap(\.self), after: move.after,
                    transitions: [index].compactMap(\.self), guessed: move.guessed, source: move.source)
            }
        }
    }

    /// The screens that a deep link or a start leads to.
    package func targets(of node: NodeID, landingOn lands: NodeID? = nil) -> [NodeID] {
        landings(of: node, lands).map(\.node)
    }

    private func landings(of node: NodeID, _ lands: NodeID?) -> [Landing] {
        guard let lands else { return landings[node] ?? [Landing(node: node)] }
        // The start has picked the entry, so that entry's condition is met.
        return [Landing(node: lands, transitions: landings[node]?.first { $0.node == lands }?.transitions ?? [])]
    }

    private mutating func settleLandings(of coordinator: NodeID) {
        let indices = topology.moveIndices(from: coordinator).filter {
            topology.graph.transitions[$0].origin == .entry && topology.graph.transitions[$0].kind.isForward
        }
        let entries = topology.entryMoves(of: coordinator).enumerated().map { ($1, indices.dropFirst($0).first) }
        let shown: [Landing] = entries.filter { $0.0.kind != .tab && frame(of: $0.0) == nil }.flatMap { move, index in
            let (conditions, transitions) = ([move.condition].compactMap(\.self), [index].compactMap(\.self))
            let onward = move.to.map { landings(of: $0, move.lands) } ?? []
            return onward.map {
                Landing(
                    node: $0.node, conditions: conditions + $0.conditions, transitions: transitions + $0.transitions,
                    guessed: move.guessed || $0.guessed)
            }
        }
        let known = Set(shown.filter { !$0.guessed }.map(\.node))
        let found = shown.filter { !$0.guessed || !known.contains($0.node) }.uniqued(by: \.node)
        let isTabBar = entries.contains { $0.0.kind == .tab && frame(of: $0.0) == nil }
        let starts = topology.starts(of: coordinator)
        let isRouter = found.count > Self.mostLandings && (starts.isEmpty || starts.contains { $0.lands == nil })
        if found.isEmpty || isRouter || isTabBar || found.contains(where: { $0.node == coordinator }) {
            hubs.insert(coordinator)
        } else {
            landings[coordinator] = found
        }
    }

    /// The screen that a coordinator shows first, where this entry of the coordinator's is a tab, a part or a modal of it.
    private func frame(of entry: Transition) -> NodeID? {
        let (parts, extras): ([Transition.Kind], [Transition.Kind]) = ([.tab, .embed], [.present, .detail])
        guard (parts + extras).contains(entry.kind) else { return nil }
        let shown = topology.entryMoves(of: entry.from).lazy.filter {
            !(parts + extras).contains($0.kind) && ($0.condition == nil || parts.contains(entry.kind))
        }
        return shown.compactMap { $0.to.flatMap(topology.screen) }.first {
            entry.kind != .tab || $0.role == .container
        }?.id
    }

    private mutating func add(_ move: Transition, at index: Int) {
        if move.origin == .screen { return add(move, origin: .screen, from: move.from, index: index) }
        if move.origin == .entry {
            let source = frame(of: move) ?? (hubs.contains(move.from) ? move.from : nil)
            if let source { add(move, origin: .entry, from: source, index: index) }
            return
        }
        if let sender = move.sender { return add(move, origin: .screen, from: sender, index: index) }
        let finishes = finishes(leadingTo: move)
        for finish in finishes {
            var joined = move
            (joined.control, joined.trigger) = (move.control ?? finish.control, finish.trigger ?? move.trigger)
            (joined.source, joined.guessed) = (finish.source, move.guessed || finish.guessed)
            add(joined, origin: .screen, from: finish.from, index: index)
        }
        if finishes.isEmpty { add(move, origin: move.origin, from: listener(for: move.from), index: index) }
    }

    private func finishes(leadingTo move: Transition) -> [Transition] {
        let all = (move.after.map(topology.moveIndices(within:)) ?? []).map { topology.graph.transitions[$0] }.filter {
            $0.kind == .finish && $0.origin == .screen
        }
        let named = all.filter { $0.trigger != nil && $0.trigger == move.trigger }
        return named.isEmpty ? all : named
    }

    /// Where the moves go that a coordinator makes whichever of its screens shows.
    private func listener(for coordinator: NodeID) -> NodeID? {
        let own = targets(of: coordinator)
        guard own.count > 1 || hubs.contains(coordinator) else { return own.first }
        if hubs.contains(coordinator) { return coordinator }
        return topology.launchPoints.contains { $0.to == coordinator } ? nil : own.first
    }

    private mutating func add(_ move: Transition, origin: Transition.Origin, from source: NodeID?, index: Int?) {
        guard let target = move.to else { return }
        // An app with no coordinator has nothing between launch and its first screens.
        let isLaunch = source.map(topology.isImplied) ?? false
        // A start that lands on one of the child's own tabs shows that child's tab bar, and is no tab itself.
        let showsBar =
            move.kind == .tab && move.lands != nil && topology.entryMoves(of: target).contains { $0.kind == .tab }
        for landing in landings(of: target, showsBar ? nil : move.lands)
        where source != nil || !topology.isImplied(landing.node) {
            all.append(
                Move(
                    from: isLaunch ? nil : source, to: landing.node,
                    kind: showsBar ? .show : topology.manner(of: move).kind, origin: origin,
                    control: move.control, trigger: move.trigger,
                    conditions: ([move.condition].compactMap(\.self) + landing.conditions).uniqued(),
                    after: origin == .screen ? nil : move.after,
                    transitions: [index].compactMap(\.self) + landing.transitions,
                    guessed: move.guessed || landing.guessed, source: move.source))
        }
    }
}

extension Topology {
    /// Each coordinator after those that its entries start, as far as no cycle prevents that.
    fileprivate var childrenFirst: [NodeID] {
        var (order, seen): ([NodeID], Set<NodeID>) = ([], [])
        var pending = graph.coordinators.reversed().map { (id: $0.id, isDone: false) }
        while let (id, isDone) = pending.popLast() {
            if isDone { order.append(id) }
            guard !isDone, seen.insert(id).inserted else { continue }
            pending.append((id, true))
            pending += entryMoves(of: id).compactMap(\.to).filter { coordinator($0) != nil }.map { ($0, false) }
        }
        return order
    }
}
