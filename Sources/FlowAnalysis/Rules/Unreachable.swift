import FlowGraph

struct Unreachable: Rule {
    let description: RuleDescription = RuleDescription(
        id: "unreachable", severity: .warning,
        summary: "Neither launch nor a deep link leads to a coordinator or a screen.",
        remedy: "Add the move that leads there, or delete it.",
        exemptions: """
            A coordinator that is started elsewhere, such as by a factory or a container, and the screens of one whose \
            entry is unknown. The screens of an unreachable coordinator are not reported again.
            """,
        onScans: "Only coordinators that nothing in the source creates.")

    func findings(in context: RuleContext) -> [Finding] {
        let topology = context.topology
        let coordinators = context.graph.coordinators.filter { !$0.implied && !topology.isReachable($0.id) }
        if context.isScanned {
            return coordinators.filter { coordinator in
                topology.parents(of: coordinator.id).allSatisfy { $0 == coordinator.id }
            }.map { finding(for: $0.id, remedy: "start it, or delete it", context) }
        }
        let screens = context.graph.screens.filter {
            topology.isReachable($0.coordinator) && !topology.isReachable($0.id)
        }
        return coordinators.map { finding(for: $0.id, remedy: "start it, or delete it", context) }
            + screens.map { finding(for: $0.id, remedy: "add a move to it, or delete it", context) }
    }

    private func finding(for node: NodeID, remedy: String, _ context: RuleContext) -> Finding {
        let topology = context.topology
        let isCoordinator = topology.owner(of: node) == node
        let ways = topology.moves(to: node).map { move in
            let reason =
                move.kind == .select
                ? "switches to it, which starts nothing" : "leads to it, but cannot be reached either"
            return Finding.Note(message: "\(context.name(move.from)) \(reason)", source: move.source)
        }
        let isLoose = topology.isImplied(topology.owner(of: node))
        let place = isCoordinator || isLoose ? "" : " in \(context.name(topology.owner(of: node)))"
        let absence = Finding.Note(
            message: isCoordinator
                ? "nothing starts it"
                : "no move leads to it" + (isLoose ? "" : ", and it is not its coordinator's entry"),
            source: topology.source(of: node))
        return description.finding(
            "\(context.name(node))\(place) cannot be reached from launch or a deep link; \(remedy)",
            at: topology.source(of: node), about: node.rawValue, notes: ways.isEmpty ? [absence] : ways)
    }
}
