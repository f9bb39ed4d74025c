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
            Only UIKit screens, since in SwiftUI one call both pops and dismisses. Silent for a screen that also has a \
            move back that works, for a dismiss where the screen may have presented something, and for a coordinator \
            with unresolved navigation and its children.
            """, isNoteOnScans: true)

    func findings(in context: RuleContext) -> [Finding] {
        let topology = context.topology
        return context.graph.transitions.compactMap { move in
            guard move.origin == .screen, move.kind.isBack, move.kind != .finish, topology.isReachable(move.from),
                topology.landsNowhere(move), !context.isScanned || isCertainOnAScan(move, topology)
            else { return nil }
            let other = Transition(from: move.from, kind: move.kind == .dismiss ? .pop : .dismiss)
            let remedy = topology.landsNowhere(other) ? "remove the move" : "\(other.phrase) instead"
            let reason =
                move.kind == .dismiss ? "it is never in a modal" : "it is always the first of its stack"
            return description.finding(
                "\(context.name(move.from)) cannot \(move.phrase), since \(reason); \(remedy)", at: move.source,
                about: [move.from.rawValue, move.kind.rawValue, move.trigger].compactMap { $0 }.joined(separator: " "),
                notes: context.proof(through: move))
        }
    }

    /// Real code picks its way back by asking UIKit, and also calls `dismiss` to close what a screen has presented.
    private func isCertainOnAScan(_ move: Transition, _ topology: Topology) -> Bool {
        let trigger = move.trigger?.lowercased() ?? ""
        let isCloseButton = ["close", "cancel", "done", "dismiss"].contains(where: trigger.hasPrefix)
        return topology.screen(move.from)?.isViewController == true && (move.kind != .dismiss || isCloseButton)
            && topology.moves(from: move.from).allSatisfy { other in
                other.kind.isBack ? other.kind == .finish || topology.landsNowhere(other) : move.kind != .dismiss
            }
    }
}
