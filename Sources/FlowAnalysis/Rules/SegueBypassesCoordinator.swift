import FlowGraph

struct SegueBypassesCoordinator: Rule {
    let description: RuleDescription = RuleDescription(
        id: "segue-bypasses-coordinator", severity: .note,
        summary: "A segue fixes a move in a storyboard, where the coordinator has no say in it.",
        remedy: "Let the screen report what happened, and the coordinator show the next one.",
        exemptions: "Segues that only build a screen out of parts: embedded controllers, tabs and a stack's root.")

    func findings(in context: RuleContext) -> [Finding] {
        context.graph.transitions.compactMap { move in
            guard move.via == .segue, move.origin != .unknown, ![.embed, .tab, .root].contains(move.kind),
                !context.topology.isImplied(context.topology.owner(of: move.from))
            else {
                return nil
            }
            let action = move.to.map { "goes to \(context.name($0))" } ?? "goes back"
            let coordinator = context.name(context.topology.owner(of: move.from))
            return description.finding(
                "\(context.name(move.from)) \(action) by a segue; let \(coordinator) make the move", at: move.source,
                about: "\(move.from) to \(move.to?.rawValue ?? move.kind.rawValue)", notes: [context.note(move)])
        }
    }
}
