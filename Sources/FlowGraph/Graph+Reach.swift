extension Graph {
    /// The pages that have a known way from launch or from a deep link.
    ///
    /// A guess is no such way, and nor is a move with an unknown trigger, unless it has a `sender`.
    package var reachedScreens: Set<NodeID> {
        var onward = impliedEntries.mapValues { [$0] }
        for move in transitions where !move.guessed && (move.origin != .unknown || move.sender != nil) {
            onward[move.sender ?? move.from, default: []] += [move.to, move.lands].compactMap(\.self)
        }
        var pending = launched + deepLinks.filter { !$0.guessed }.flatMap { [$0.to, $0.lands].compactMap(\.self) }
        var reached: Set<NodeID> = []
        while let node = pending.popLast() {
            if reached.insert(node).inserted { pending += onward[node] ?? [] }
        }
        return reached.intersection(pages.map(\.id))
    }

    /// One page of each type that is on the map, and has no known way to it under any coordinator.
    package var unreachedScreens: [Screen] {
        let reached = reachedScreens
        var counted = Set(pages.filter { reached.contains($0.id) }.map(\.countedName))
        return pages.filter { counted.insert($0.countedName).inserted }
    }

    /// The counts of `coverage`, from the graph's pages and its `unplaced` types.
    package var screenCounts: Coverage.Screens {
        let drawn = Set(pages.map(\.countedName)).count
        return Coverage.Screens(placed: drawn - unreachedScreens.count, declared: drawn + (unplaced?.count ?? 0))
    }

    private var pages: [Screen] { screens.filter { $0.role == .page } }

    private var launched: [NodeID] { roots.isEmpty ? coordinators.prefix(1).map(\.id) : roots.map(\.to) }

    /// The first screen of each coordinator that states no entry.
    private var impliedEntries: [NodeID: NodeID] {
        let (entered, launched) = (enteredCoordinators, launched)
        let silent = coordinators.filter {
            !entered.contains($0.id) && !$0.hasUnknownEntry && (!$0.implied || launched.contains($0.id))
        }
        let ids = Set(silent.map(\.id))
        return Dictionary(screens.filter { ids.contains($0.coordinator) }.map { ($0.coordinator, $0.id) }) { first, _ in
            first
        }
    }

    /// The coordinators that state what starting them shows.
    package var enteredCoordinators: Set<NodeID> {
        Set(transitions.filter { $0.origin == .entry && $0.kind.isForward }.map(\.from))
    }
}

extension Graph.Screen {
    /// A type that several coordinators show counts once.
    fileprivate var countedName: String { type ?? id.rawValue }
}
