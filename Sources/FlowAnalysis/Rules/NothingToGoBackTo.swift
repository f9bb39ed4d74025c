import FlowGraph

struct NothingToGoBackTo: Rule {
    let description: RuleDescription = RuleDescription(
        id: "nothing-to-go-back-to", severity: .warning,
        summary:
            "A screen pops although it is always the first of its stack, or dismisses although it is never in a modal.",
        remedy: "Use the move that undoes the way in: `Pop` for a push, `Dismiss` for a modal, `Finish` for a child.",
        exemptions: """
            A screen that has something under it on at least one way in, as in a child that one parent pushes and \
            another presents. A screen with a way in whose manner or trigger is unknown.
            """,
        onScans: """
            Silent for a coordinator with unresolved navigation, and for its children. A SwiftUI view may pop a modal \
            or dismiss a push.
            """)

    func findings(in context: RuleContext) -> [Finding] {
        let topology: Topology = context.topology
        return context.graph.transitions.compactMap { move in
            guard move.origin == .screen, move.kind.isBack, move.kind != .finish, topology.isReachable(move.from),
                topology.landsNowhere(move)
            else { return nil }
            let other: Transition = Transition(from: move.from, kind: move.kind == .dismiss ? .pop : .dismiss)
            // In SwiftUI one call does both, whichever word it goes by.
            let isUIKit: Bool = ["Controller", "VC"].contains(where: context.name(move.from).hasSuffix)
            if context.isScanned && !isUIKit && !topology.landsNowhere(other) { return nil }
            let remedy: String = topology.landsNowhere(other) ? "remove the move" : "\(other.phrase) instead"
            let reason: String =
                move.kind == .dismiss ? "it is never in a modal" : "it is always the first of its stack"
            return description.finding(
                "\(context.name(move.from)) cannot \(move.phrase), since \(reason); \(remedy)", at: move.source,
                about: [move.from.rawValue, move.kind.rawValue, move.trigger].compactMap { $0 }.joined(separator: " "),
                notes: context.proof(through: move))
        }
    }
}
