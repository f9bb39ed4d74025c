import FlowGraph

/// Where moves back land. Each forward move says what is under its target, or passes on what is under its source.
struct LandingTable: Sendable {
    /// Where a move is made.
    private enum Place {
        case screen(NodeID)
        /// A coordinator as it starts, before it has shown anything.
        case start(NodeID)
        /// Whichever screen of a coordinator is showing.
        case within(NodeID)
    }

    private enum Question: Int, CaseIterable {
        case pop, popToRoot, dismiss, finish
        /// Which screens does the place stand for?
        case showing
    }

    /// Screens, then coordinators.
    private let nodes: [NodeID]
    private let screenCount: Int
    private let coordinatorCount: Int
    private let alerts: Set<NodeID>
    private var sets: InheritedSets
    /// By coordinator: the entry over which its other entries go.
    private var bases: [NodeID: NodeID] = [:]
    /// The screens that start a child and stay under it.
    private var starters: [Parentage: [NodeID]] = [:]

    init(_ graph: Graph, links: FactIndex) {
        nodes = graph.screens.map(\.id) + graph.coordinators.map(\.id)
        alerts = Set(graph.screens.filter { $0.role == .alert }.map(\.id))
        screenCount = graph.screens.count
        coordinatorCount = graph.coordinators.count
        sets = InheritedSets(count: (screenCount + 2 * coordinatorCount) * Question.allCases.count)
        for (coordinator, entries) in links.entryMoves {
            bases[coordinator] = entries.first { $0.kind == .root && $0.condition == nil }?.to
        }
        for move in graph.transitions where move.origin == .screen && move.kind.isForward && move.kind != .root {
            guard let child = move.to, links.isCoordinator(child) else { continue }
            starters[Parentage(parent: links.owner(of: move.from), child: child), default: []].append(move.from)
        }
        addNodes(of: graph, links)
        for move in graph.transitions where move.origin != .entry && move.kind.isForward { add(move, links) }
        for coordinator in graph.coordinators {
            for move in links.entryMoves[coordinator.id] ?? [] { add(move, links) }
        }
        addFinishes(of: graph, links)
        sets.seal()
    }

    func landings(of move: Transition, links: FactIndex) -> [NodeID] {
        Set(answers(for: move, links).flatMap(sets.members)).sorted().map { nodes[$0] }
    }

    func landsNowhere(_ move: Transition, links: FactIndex) -> Bool {
        var step = move
        // The first screen of a stack is its own root, and has nothing to pop.
        if move.kind == .popToRoot { step.kind = .pop }
        return answers(for: step, links).allSatisfy(sets.isEmpty)
    }

    private func answers(for move: Transition, _ links: FactIndex) -> [Int] {
        if move.kind == .finish { return [set(.finish, .start(links.owner(of: move.from)), links)].compactMap { $0 } }
        // Going back after a child takes that child off the screen.
        let endsChild = move.after.map { starters[Parentage(parent: move.from, child: $0)] != nil } ?? false
        let question: Question =
            move.kind == .popToRoot ? .popToRoot : endsChild ? .showing : move.kind == .pop ? .pop : .dismiss
        return sources(of: move, links).compactMap { set(question, $0, links) }
    }

    private func set(_ question: Question, _ place: Place, _ links: FactIndex) -> Int? {
        let index =
            switch place {
            case .screen(let id): links.screenIndex[id]
            case .start(let id): links.coordinatorIndex[id].map { screenCount + $0 }
            case .within(let id): links.coordinatorIndex[id].map { screenCount + coordinatorCount + $0 }
            }
        return index.map { $0 * Question.allCases.count + question.rawValue }
    }

    private func sources(of move: Transition, _ links: FactIndex) -> [Place] {
        switch move.origin {
        case .screen:
            return [.screen(move.from)]
        case .entry:
            guard move.kind != .root, let base = bases[move.from] else { return [.start(move.from)] }
            return [links.isCoordinator(base) ? .within(base) : .screen(base)]
        case .event, .unknown:
            return move.after.flatMap { starters[Parentage(parent: move.from, child: $0)] }?.map(Place.screen) ?? [
                .within(move.from)
            ]
        }
    }

    private mutating func answer(_ question: Question, at place: Place, with node: NodeID, _ links: FactIndex) {
        guard let set = set(question, place, links),
            let member = links.screenIndex[node] ?? links.coordinatorIndex[node].map({ screenCount + $0 })
        else { return }
        sets.insert(member, into: set)
    }

    private mutating func answer(
        _ question: Question, at place: Place, as other: Question? = nil, at source: Place, _ links: FactIndex
    ) {
        guard let set = set(question, place, links), let known = self.set(other ?? question, source, links)
        else { return }
        sets.include(known, in: set)
    }

    private mutating func markUnknown(_ place: Place, _ links: FactIndex) {
        for question in Question.allCases {
            if let set = set(question, place, links) { sets.insertUnknown(into: set) }
        }
    }

    private mutating func markFirstOfStack(_ target: NodeID, _ links: FactIndex) {
        guard links.isCoordinator(target) else { return answer(.popToRoot, at: .screen(target), with: target, links) }
        let entries = bases[target].map { [$0] } ?? links.entryMoves[target, default: []].compactMap(\.to)
        for entry in entries { answer(.popToRoot, at: .start(target), with: entry, links) }
    }

    private mutating func addNodes(of graph: Graph, _ links: FactIndex) {
        for screen in graph.screens {
            answer(.showing, at: .screen(screen.id), with: screen.id, links)
            for question: Question in [.pop, .popToRoot, .dismiss] {
                answer(question, at: .within(screen.coordinator), at: .screen(screen.id), links)
            }
        }
        for coordinator in graph.coordinators {
            let screens = links.screens[coordinator.id] ?? []
            let showing = screens.count == 1 ? screens[0] : coordinator.id
            answer(.showing, at: .within(coordinator.id), with: showing, links)
            for question: Question in [.pop, .popToRoot, .dismiss] {
                answer(question, at: .within(coordinator.id), at: .start(coordinator.id), links)
            }
            if coordinator.isStartedElsewhere { markUnknown(.start(coordinator.id), links) }
            if links.hasGaps(in: coordinator.id) {
                for child in links.children[coordinator.id] ?? [] { markUnknown(.start(child), links) }
            }
            if coordinator.hasUnknownEntry || links.hasGaps(in: coordinator.id) {
                for screen in screens { markUnknown(.screen(screen), links) }
            }
        }
        for root in links.launchPoints {
            markFirstOfStack(root.to, links)
            if root.kind != .root && root.kind != .tab { markUnknown(.start(root.to), links) }
        }
        // What a deep link alone shows goes over whatever was on screen.
        let launched = Set(links.launchPoints.map(\.to))
        for link in graph.deepLinks {
            let owner = links.owner(of: link.to)
            if links.incoming[owner] == nil && !launched.contains(owner) { markUnknown(.start(owner), links) }
            if link.to != owner && links.incoming[link.to] == nil && links.entryMoves[owner]?.first?.to != link.to {
                markUnknown(.screen(link.to), links)
            }
        }
    }

    private mutating func add(_ move: Transition, _ links: FactIndex) {
        guard let node = move.to else { return }
        let target: Place = links.isCoordinator(node) ? .start(node) : .screen(node)
        let (kind, style) = links.manner(of: move)
        // An alert has no stack of its own, so its buttons act on the one beneath.
        let isAlert = kind == .present && (style == .alert || alerts.contains(node))
        if move.kind == .show || move.origin == .unknown { markUnknown(target, links) }
        for source in sources(of: move, links) {
            if case .start = target, kind != .root || move.origin == .entry {
                answer(.showing, at: target, as: .showing, at: source, links)
            }
            // A first screen goes wherever its coordinator was started, unless it presents itself.
            if case .start = source, kind == .root || kind == .push || kind == .show {
                for question: Question in [.pop, .popToRoot, .dismiss] {
                    answer(question, at: target, at: source, links)
                }
                continue
            }
            if kind == .push || kind == .detail || kind == .show {
                answer(.pop, at: target, as: .showing, at: source, links)
            }
            if kind == .embed || kind == .tab || isAlert { answer(.pop, at: target, at: source, links) }
            if kind == .present || kind == .show { answer(.dismiss, at: target, as: .showing, at: source, links) }
            if kind != .present { answer(.dismiss, at: target, at: source, links) }
            if kind == .root || kind == .present && !isAlert || kind == .tab {
                markFirstOfStack(node, links)
            } else {
                answer(.popToRoot, at: target, at: source, links)
            }
        }
    }

    /// A finish lands where the parent goes on to, and otherwise on the screen that started the child.
    private mutating func addFinishes(of graph: Graph, _ links: FactIndex) {
        var goesOn: Set<Parentage> = []
        for move in graph.transitions {
            guard let child = move.after, let finish = set(.finish, .start(child), links) else { continue }
            if move.condition == nil { goesOn.insert(Parentage(parent: links.owner(of: move.from), child: child)) }
            guard let target = move.to else {
                for known in answers(for: move, links) { sets.include(known, in: finish) }
                continue
            }
            let entries = move.kind == .select ? [] : links.entries(of: target)
            for landing in entries.isEmpty ? [target] : entries {
                answer(.finish, at: .start(child), with: landing, links)
            }
        }
        for move in graph.transitions where move.kind.isForward && (move.kind != .root || move.origin == .entry) {
            guard let child = move.to, links.isCoordinator(child),
                !goesOn.contains(Parentage(parent: links.owner(of: move.from), child: child))
            else { continue }
            for source in sources(of: move, links) {
                answer(.finish, at: .start(child), as: .showing, at: source, links)
            }
        }
    }
}
