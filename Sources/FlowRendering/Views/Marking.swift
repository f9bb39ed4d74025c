/// Which facts stand out: those of a journey, those of a diff, or none.
struct Marking {
    typealias Emphasis = Diagram.Emphasis

    private var rest: Emphasis = .normal
    private var nodes: [NodeID: Emphasis] = [:]
    private var facts: [GraphDiff.Fact: Emphasis] = [:]
    /// The number of each screen along a journey.
    private(set) var steps: [NodeID: Int] = [:]
    /// The parent through which a journey enters a coordinator.
    private(set) var parents: [NodeID: NodeID] = [:]
    /// In a diff, colour says what happened and not whose it is.
    private(set) var keepsHues: Bool = true

    init() {}

    init(_ journey: Journey, in topology: Topology) {
        rest = .faded
        let start: GraphDiff.Fact? =
            switch journey.start {
            case .launch(let root): topology.launchPoints.firstIndex(of: root).map { .root($0) }
            case .deepLink(let link): topology.graph.deepLinks.firstIndex(of: link).map { .deepLink($0) }
            case .elsewhere: nil
            }
        if let start { facts[start] = .highlighted }
        for step in journey.steps {
            nodes[topology.owner(of: step.node)] = .highlighted
            nodes[step.node] = .highlighted
            if let index = step.moveIndex { facts[.transition(index)] = .highlighted }
            if topology.screen(step.node) != nil {
                steps[step.node] = steps.count + 1
            } else if let move = step.move {
                parents[step.node] = topology.owner(of: move.from)
            }
        }
    }

    init(_ diff: GraphDiff) {
        keepsHues = false
        for entry in diff.entries {
            let emphasis: Emphasis = entry.change == .added ? .added : entry.change == .removed ? .removed : .changed
            switch entry.fact {
            case .coordinator(let index): nodes[diff.union.coordinators[index].id] = emphasis
            case .screen(let index): nodes[diff.union.screens[index].id] = emphasis
            default: facts[entry.fact] = emphasis
            }
        }
        // This view draws no references, so the holder shows that one changed.
        for case .reference(let index) in diff.entries.map(\.fact) {
            let holder = diff.union.references[index].from.node
            nodes[holder] = nodes[holder] ?? .changed
        }
    }

    subscript(node: NodeID) -> Emphasis { nodes[node] ?? rest }

    subscript(fact: GraphDiff.Fact) -> Emphasis { facts[fact] ?? rest }
}
