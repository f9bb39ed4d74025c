/// One place for each coordinator: beside a single parent, as near to launch as makes sense.
struct Hierarchy {
    private(set) var parents: [NodeID: NodeID] = [:]
    private(set) var roots: [NodeID] = []
    private(set) var children: [NodeID: [NodeID]] = [:]
    private var placed: Set<NodeID> = []
    private var favourites: [NodeID: Set<NodeID>] = [:]
    private let topology: Topology
    private let members: Set<NodeID>

    /// Each coordinator, followed by all below it.
    var order: [NodeID] {
        var order: [NodeID] = []
        var pending: [NodeID] = roots.reversed()
        while let next = pending.popLast() {
            order.append(next)
            pending += children[next, default: []].reversed()
        }
        return order
    }

    /// `preferred` names the parent for some children, so that a journey is one unbroken line.
    init(_ atlas: Atlas, members list: [NodeID], preferred: [NodeID: NodeID] = [:]) {
        topology = atlas.topology
        members = Set(list)
        grow(from: list.filter { atlas.launches[$0] != nil }, preferred)
        let unstarted = list.filter { child in
            !topology.parents(of: child).contains { $0 != child && members.contains($0) }
        }
        for root in unstarted + list { grow(from: [root], preferred) }
    }

    private mutating func grow(from seeds: [NodeID], _ preferred: [NodeID: NodeID]) {
        var queue = seeds.filter { placed.insert($0).inserted }[...]
        roots += queue
        var deferred: ArraySlice<(parent: NodeID, child: NodeID)> = []
        while !queue.isEmpty || !deferred.isEmpty {
            guard let parent = queue.popFirst() else {
                let claim = deferred.removeFirst()
                if place(claim.child, under: claim.parent) { queue.append(claim.child) }
                continue
            }
            for child in topology.children(of: parent) where members.contains(child) && !placed.contains(child) {
                if !(preferred[child].map { $0 == parent } ?? isFavourite(parent, of: child)) {
                    deferred.append((parent, child))
                } else if place(child, under: parent) {
                    queue.append(child)
                }
            }
        }
    }

    /// A tab belongs with its tab bar, and a start whose trigger is known says more than one whose is not.
    /// A guess counts only where there is nothing else.
    private mutating func isFavourite(_ parent: NodeID, of child: NodeID) -> Bool {
        if favourites[child] == nil {
            let all = topology.starts(of: child).filter { topology.owner(of: $0.from) != child }
            let starts = all.allSatisfy(\.guessed) ? all : all.filter { !$0.guessed }
            let ranks = [starts.filter { $0.kind == .tab }, starts.filter { $0.origin != .unknown }]
            favourites[child] = Set((ranks.first { !$0.isEmpty } ?? starts).map { topology.owner(of: $0.from) })
        }
        return favourites[child].map { $0.isEmpty || $0.contains(parent) } ?? true
    }

    /// Whether the child had no place yet.
    private mutating func place(_ child: NodeID, under parent: NodeID) -> Bool {
        guard placed.insert(child).inserted else { return false }
        parents[child] = parent
        children[parent, default: []].append(child)
        return true
    }
}
