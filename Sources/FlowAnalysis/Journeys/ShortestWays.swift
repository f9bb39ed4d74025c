import FlowGraph
import FlowSupport

/// Gives each screen one place: at the end of its shortest way from launch.
package struct ShortestWays: Sendable {
    /// For each screen, the position of the move that leads to it. A root has none.
    package private(set) var arrivals: [NodeID: Int] = [:]
    /// The screens to which no way leads from launch, each with all that it leads to below it.
    package private(set) var strays: [NodeID] = []
    private var placed: Set<NodeID> = []

    /// `nodes` are all that need a place, in the order in which they become roots. `preferred` screens follow each other.
    package init(moves: [ScreenMoves.Move], nodes: [NodeID], preferred: [NodeID] = []) {
        let outgoing = Dictionary(grouping: moves.indices) { moves[$0].from }
        // A tab belongs with its tab bar.
        let bars = moves.filter { $0.kind == .tab && !$0.guessed }.compactMap { move in move.from.map { (move.to, $0) }
        }
        let previous = Dictionary(zip(preferred.dropFirst(), preferred) + bars) { first, _ in first }
        func grow(from root: NodeID?) {
            var queue: PriorityQueue<Int> = PriorityQueue()
            func leave(_ node: NodeID?, cost: Int) {
                for index in outgoing[node] ?? [] where !placed.contains(moves[index].to) {
                    let move = moves[index]
                    let isDetour = previous[move.to].map { $0 != move.from } ?? false
                    queue.insert(index, cost: cost + Self.price(of: move) + (isDetour ? JourneyCost.unknown << 8 : 0))
                }
            }
            leave(root, cost: 0)
            while let (index, cost) = queue.popCheapest() {
                guard placed.insert(moves[index].to).inserted else { continue }
                arrivals[moves[index].to] = index
                leave(moves[index].to, cost: cost % (JourneyCost.unknown << 8))
            }
        }
        grow(from: nil)
        let targets = Set(moves.filter { $0.from != $0.to }.map(\.to))
        for node in nodes.filter({ !targets.contains($0) }) + nodes where placed.insert(node).inserted {
            strays.append(node)
            grow(from: node)
        }
    }

    private static func price(of move: ScreenMoves.Move) -> Int {
        if move.kind == .select && move.origin != .entry { return JourneyCost.unknown << 4 }
        if move.guessed { return JourneyCost.guess }
        if SystemTrigger(move.trigger)?.isRare == true { return JourneyCost.event }
        if move.kind == .tab || move.kind == .embed || move.origin == .entry { return JourneyCost.automatic }
        return move.origin == .unknown
            ? JourneyCost.unknown : move.origin == .event ? JourneyCost.event : JourneyCost.action
    }
}
