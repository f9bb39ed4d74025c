import FlowGraph
import FlowSupport

/// The coordinators that exist as a journey goes on.
struct LivingCoordinators {
    private let topology: Topology
    /// One level for each start. The tabs of a tab bar are started together, and share a level.
    private var levels: [[NodeID]] = []
    private(set) var all: [NodeID] = []

    init(_ topology: Topology) { self.topology = topology }

    mutating func follow(_ arrival: JourneySearch.Arrival) {
        let owner = topology.owner(of: arrival.node)
        if case .launch(let root)? = arrival.start, root.kind == .tab {
            return add(topology.launchPoints.filter { $0.kind == .tab }.map(\.to))
        }
        guard let move = arrival.move, move.kind.isForward else {
            if !goBack(to: owner) { add([owner]) }
            return
        }
        if !goBack(to: topology.owner(of: move.from)) { add([topology.owner(of: move.from)]) }
        guard move.kind == .tab else {
            return topology.isStart(move) || owner != topology.owner(of: move.from) ? add([owner]) : ()
        }
        add(topology.moves(from: move.from).filter { $0.kind == .tab && topology.isStart($0) }.compactMap(\.to))
    }

    private mutating func add(_ level: [NodeID]) {
        guard !level.isEmpty else { return }
        levels.append(level.uniqued())
        all += level.uniqued()
    }

    /// Ends all that were started after a coordinator, and says whether that one is alive.
    private mutating func goBack(to coordinator: NodeID) -> Bool {
        guard let index = levels.lastIndex(where: { $0.contains(coordinator) }) else { return false }
        while levels.count > index + 1 { all.removeLast(levels.removeLast().count) }
        return true
    }
}
