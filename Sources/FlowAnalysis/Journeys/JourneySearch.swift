import FlowGraph

/// Dijkstra's search from some ways in.
struct JourneySearch: Sendable {
    /// The last step of the shortest way to a node.
    struct Arrival: Sendable {
        let node: NodeID
        var previous: NodeID?
        /// Only on the first step.
        var start: Journey.Start?
        var move: Transition?
        var moveIndex: Int?
        var isUnknown: Bool = false
        /// The coordinator that the move starts, where it also says on which screen it lands.
        var started: NodeID?

        var guessed: Bool {
            if case .deepLink(let link)? = start { link.guessed } else { move?.guessed == true }
        }
    }

    private(set) var arrivals: [NodeID: Arrival] = [:]
    private var queue: PriorityQueue<Arrival> = PriorityQueue()
    /// The moves that follow a child's finish, until they are queued.
    private var sequels: [Parentage: [Int]] = [:]
    /// The coordinator from which the search first entered another.
    private var parents: [NodeID: NodeID] = [:]
    /// Coordinators whose events are queued.
    private var listening: Set<NodeID> = []

    /// From launch, going back only leads to where one has been. From a deep link it leads somewhere new.
    init(
        _ topology: Topology, from starts: [(NodeID, Journey.Start)], goingBack: Bool = false, until goal: NodeID? = nil
    ) {
        for (node, start) in starts {
            // A deep link to a screen has to start that screen's coordinator, in a way that is not stated.
            let isUnknown =
                if case .deepLink(let link) = start { link.to != node && link.lands != node } else {
                    start == .elsewhere && topology.screen(node) == nil
                }
            let isConditional = if case .launch(let root) = start { root.condition != nil } else { false }
            let arrival = Arrival(node: node, start: start, isUnknown: isUnknown)
            let price = isUnknown ? JourneyCost.unknown : isConditional ? JourneyCost.condition : 0
            queue.insert(arrival, cost: price + (arrival.guessed ? JourneyCost.guess : 0))
        }
        while let (arrival, cost) = queue.popCheapest() {
            guard arrivals[arrival.node] == nil else { continue }
            arrivals[arrival.node] = arrival
            if arrival.node == goal { break }
            leave(arrival, cost: cost, goingBack: goingBack, topology)
        }
        queue = PriorityQueue()
    }

    /// The steps to a node, or the last `limit` of them.
    func way(to node: NodeID, limit: Int = .max) -> [Arrival] {
        guard let last = arrivals[node] else { return [] }
        let steps = sequence(first: last) { $0.previous.flatMap { arrivals[$0] } }.prefix(limit).reversed()
        return steps.flatMap { arrival -> [Arrival] in
            guard let child = arrival.started else { return [arrival] }
            let start = Arrival(
                node: child, previous: arrival.previous, move: arrival.move, moveIndex: arrival.moveIndex,
                isUnknown: arrival.isUnknown)
            return [
                start,
                Arrival(
                    node: arrival.node, previous: child,
                    move: Transition(from: child, to: arrival.node, kind: .root, origin: .entry)),
            ]
        }
    }

    private mutating func leave(_ arrival: Arrival, cost: Int, goingBack: Bool, _ topology: Topology) {
        let node = arrival.node
        let owner = topology.owner(of: node)
        if let move = arrival.move, topology.isStart(move), parents[arrival.started ?? node] == nil {
            parents[arrival.started ?? node] = topology.owner(of: move.from)
        }
        for index in topology.moveIndices(sentBy: node) where !topology.graph.transitions[index].kind.isBack {
            take(index, from: node, cost: cost, topology)
        }
        if node == owner { enter(owner, cost: cost, topology) }
        if listening.insert(owner).inserted { listen(to: owner, at: node, cost: cost, topology) }
        for index in topology.moveIndices(from: node) {
            let move = topology.graph.transitions[index]
            if move.kind == .finish && !move.guessed { goOn(after: owner, at: node, cost: cost, topology) }
            guard move.origin == .screen || move.origin == .entry, goingBack || !move.kind.isBack else { continue }
            take(index, from: node, cost: cost, topology)
        }
    }

    private mutating func enter(_ coordinator: NodeID, cost: Int, _ topology: Topology) {
        if topology.hasImpliedEntry(coordinator),
            let implied = topology.entryMoves(of: coordinator).first, let screen = implied.to
        {
            queue.insert(
                Arrival(node: screen, previous: coordinator, move: implied), cost: cost + JourneyCost.automatic)
        }
        if topology.coordinator(coordinator)?.hasUnknownEntry == true {
            for screen in topology.screens(of: coordinator)
            where !topology.moves(to: screen.id).contains(where: { $0.from == coordinator }) {
                // A screen that another leads to is less likely to be the entry.
                let doubt = JourneyCost.unknown * (topology.moveIndices(to: screen.id).isEmpty ? 1 : 2)
                queue.insert(Arrival(node: screen.id, previous: coordinator, isUnknown: true), cost: cost + doubt)
            }
        }
    }

    private mutating func listen(to coordinator: NodeID, at node: NodeID, cost: Int, _ topology: Topology) {
        for index in topology.moveIndices(from: coordinator) {
            let move = topology.graph.transitions[index]
            guard move.origin != .entry, !move.kind.isBack else { continue }
            if let child = move.after {
                sequels[Parentage(parent: coordinator, child: child), default: []].append(index)
            }
            take(
                index, from: node, cost: cost + (move.after == nil && move.sender == nil ? 0 : JourneyCost.leap),
                topology)
        }
    }

    private mutating func goOn(after child: NodeID, at node: NodeID, cost: Int, _ topology: Topology) {
        guard let parent = parents[child] else { return }
        for index in sequels.removeValue(forKey: Parentage(parent: parent, child: child)) ?? [] {
            take(index, from: node, cost: cost, topology)
        }
    }

    private mutating func take(_ index: Int, from node: NodeID, cost: Int, _ topology: Topology) {
        let move = topology.graph.transitions[index]
        var price = JourneyCost.of(move, from: node, in: topology)
        if let screen = move.lands {
            let arrival = Arrival(
                node: screen, previous: node, move: move, moveIndex: index, isUnknown: move.origin == .unknown,
                started: move.to)
            queue.insert(arrival, cost: cost + price)
            price += JourneyCost.leap
        }
        // With several landings, which is right depends on a past that the journey does not have.
        let landings = topology.landings(of: move)
        guard landings.count == 1, arrivals[landings[0]] == nil,
            !move.kind.isBack || topology.screen(landings[0]) != nil
        else { return }
        queue.insert(
            Arrival(
                node: landings[0], previous: node, move: move, moveIndex: index, isUnknown: move.origin == .unknown),
            cost: cost + price)
    }
}
