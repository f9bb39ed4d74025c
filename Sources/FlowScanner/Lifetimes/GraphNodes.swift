import FlowGraph
import FlowSupport

/// Finds the graph's nodes for the types that a rehearsal names.
struct GraphNodes {
    let graph: Graph
    private let coordinators: [String: NodeID]
    private let screensByID: [NodeID: Graph.Screen]
    private let screensByType: [String?: [Graph.Screen]]
    private let starts: [NodeID?: [Transition]]

    init(_ graph: Graph) {
        self.graph = graph
        coordinators = Dictionary(
            graph.coordinators.compactMap { node in node.type.map { ($0, node.id) } }, uniquingKeysWith: min)
        screensByID = Dictionary(graph.screens.map { ($0.id, $0) }) { first, _ in first }
        screensByType = Dictionary(grouping: graph.screens, by: \.type)
        starts = Dictionary(grouping: graph.transitions.filter(\.kind.isForward), by: \.to)
    }

    func coordinator(_ type: NamedType) -> NodeID? { coordinators[type.name] }

    func owner(of node: NodeID) -> NodeID { screensByID[node]?.coordinator ?? node }

    func screens(_ type: NamedType) -> [Graph.Screen] { screensByType[type.name] ?? [] }

    /// The coordinator of that type, or the screens that have it as their own or as their view model's.
    func all(_ type: NamedType) -> [NodeID] {
        coordinator(type).map { [$0] } ?? graph.screens.filter { $0.types.contains(type.name) }.map(\.id)
    }

    /// The type of the screen on which the move happens.
    func sender(of move: Transition) -> String? { screensByID[move.sender ?? move.from]?.type }

    /// The move that stands for a start, if the graph has one.
    func move(for start: Verdicts.Start) -> Transition? {
        let all = starts[coordinator(start.child)] ?? []
        let parents = [start.parent.flatMap(coordinator)] + (start.host.map(screens) ?? []).map(\.coordinator)
        let own = all.filter { parents.contains(owner(of: $0.from)) }
        return (own + all).first { $0.source.map(start.places.contains) == true } ?? own.first
    }

    /// The types that are shown once and stay: those that launch leads to with no move of the user's.
    var lastingTypes: Set<String> {
        var lasting = Set(graph.roots.map(\.to))
        var count = 0
        while count != lasting.count {
            count = lasting.count
            for (node, moves) in starts {
                let stays = moves.allSatisfy { move in
                    lasting.contains(move.from)
                        && ([.tab, .embed].contains(move.kind) || move.kind == .root
                            || move.origin == .entry && move.kind != .present)
                }
                if let node, stays { lasting.insert(node) }
            }
        }
        let (kept, others) = (
            graph.screens.filter { lasting.contains($0.id) }, graph.screens.filter { !lasting.contains($0.id) }
        )
        return Set(graph.coordinators.filter { lasting.contains($0.id) }.compactMap(\.type) + kept.compactMap(\.type))
            .subtracting(others.compactMap(\.type))
    }
}

extension Graph.Screen {
    fileprivate var types: [String] { [type, viewModel].compactMap(\.self) }
}
