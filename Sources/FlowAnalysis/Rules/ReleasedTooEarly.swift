import FlowGraph
import FlowSupport

struct ReleasedTooEarly: Rule {
    let description: RuleDescription = RuleDescription(
        id: "released-too-early", severity: .warning,
        summary:
            "A child is released when its first screen disappears, which also happens when a second one covers it.",
        remedy: """
            Release it when its first screen really leaves: check `isMovingFromParent` or `isBeingDismissed`, or \
            observe the navigation controller's delegate.
            """,
        exemptions: "A child with one screen, or whose other screens are sheets, popovers or alerts over the first.")

    func findings(in context: RuleContext) -> [Finding] {
        let topology = context.topology
        return context.audited(.earlyRelease, as: description)
            + context.starts.compactMap { start, child in
                let lifetime = topology.lifetime(of: start)
                guard lifetime.owner == .parent, lifetime.releasedOn.contains(.firstScreenDisappears),
                    let cover = coveringMove(in: child, topology), let second = cover.to
                else { return nil }
                let parent = topology.owner(of: start.from)
                let first = cover.origin == .screen ? context.name(cover.from) : "its first screen"
                let release = Finding.Note(
                    message: "\(first) disappears, and \(context.name(parent)) releases \(context.name(child))",
                    source: lifetime.source ?? start.source)
                return description.finding(
                    "\(context.name(child)) is released as soon as \(context.name(second)) covers \(first); "
                        + "release it only when that screen leaves its parent",
                    at: release.source, about: "\(parent) releases \(child)",
                    notes: context.proof(through: start) + [context.note(cover), release])
            }.uniqued(by: \.subject)
    }

    private func coveringMove(in child: NodeID, _ topology: Topology) -> Transition? {
        let events = topology.moves(from: child).filter { $0.origin == .event }
        return (topology.entries(of: child).flatMap(topology.moves(from:)) + events).first { move in
            let (kind, style) = topology.manner(of: move)
            return kind == .push || kind == .root || style == .fullScreen
        }
    }
}
