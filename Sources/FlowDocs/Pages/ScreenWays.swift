import FlowAnalysis
import FlowGraph
import FlowSupport

/// The ways into and out of each screen.
struct ScreenWays: Sendable {
    /// One text by which a search finds a screen, and what to say of it.
    struct Term: Hashable, Encodable {
        let text: String
        let remark: String
    }

    private let topology: Topology
    private let incoming: [NodeID: [ScreenMoves.Move]]
    private let outgoing: [NodeID?: [ScreenMoves.Move]]
    private var links: [NodeID: [Graph.DeepLink]] = [:]

    /// A screen has the ways of its `twins` too.
    init(_ topology: Topology, twins: [NodeID: NodeID]) {
        let moves = ScreenMoves(topology)
        let all = moves.all.merging(twins)
        self.topology = topology
        (incoming, outgoing) = (Dictionary(grouping: all, by: \.to), Dictionary(grouping: all, by: \.from))
        for link in topology.graph.deepLinks {
            for target in moves.targets(of: link.to, landingOn: link.lands) {
                links[twins[target] ?? target, default: []].append(link)
            }
        }
    }

    func into(_ node: NodeID) -> [ScreenMoves.Move] { incoming[node] ?? [] }

    /// `nil` is launch.
    func out(of node: NodeID?) -> [ScreenMoves.Move] { outgoing[node] ?? [] }

    func deepLinks(to node: NodeID) -> [Graph.DeepLink] { links[node] ?? [] }

    /// The controls and triggers that lead to a screen or close it, and its deep links.
    func terms(for node: NodeID) -> [Term] {
        let ways =
            into(node).map {
                (
                    move: (control: $0.control, trigger: $0.trigger),
                    place: ($0.from.map { "on \(topology.name(of: $0))" } ?? "at launch").marked(asGuess: $0.guessed)
                )
            }
            + topology.moves(from: node).filter(\.kind.isBack).map {
                (move: (control: $0.control, trigger: $0.trigger), place: "closes it".marked(asGuess: $0.guessed))
            }
        let patterns = (deepLinks(to: node) + topology.graph.deepLinks.filter { $0.to == node }).map {
            Term(text: $0.pattern, remark: $0.pattern.marked(asGuess: $0.guessed))
        }
        let texts = ways.map { ($0.move.control, $0.place) } + ways.map { ($0.move.trigger, $0.place) }
        return (texts.compactMap { text, place in text.map { Term(text: $0, remark: "“\($0)” \(place)") } } + patterns)
            .uniqued(by: \.text)
    }
}
