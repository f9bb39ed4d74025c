import FlowGraph
import FlowSupport

struct ChildNeverReleased: Rule {
    let description: RuleDescription = RuleDescription(
        id: "child-never-released", severity: .warning,
        summary: "A parent keeps a child coordinator after one of the ways in which the child ends.",
        remedy: """
            Remove the child from its parent on every way out: when it finishes, on the back button and back swipe \
            (seen only by a navigation controller's delegate), and when its sheet is pulled down (seen only by a \
            presentation controller's delegate). Or let its screens own it.
            """,
        exemptions: """
            Tabs, embedded children and others that last as long as their parent. Ways out that a child does not have: \
            back where it is not pushed over something, pull-down for a full-screen modal or an alert.
            """,
        onScans: """
            Each way out is played, and counts if the child can still be reached afterwards. It is a warning where a \
            second visit adds a second child, and else a note. A flow that never ends has nothing to release.
            """)

    /// One start of a child, and what the proof of any of its leaks begins with.
    private struct Start {
        let move: Transition
        let child: NodeID
        let parent: NodeID
        let lifetime: Lifetime
    }

    func findings(in context: RuleContext) -> [Finding] {
        let topology = context.topology
        let starts: [Start] = context.starts.compactMap { move, child in
            let lifetime = topology.lifetime(of: move)
            if lifetime.keptAfter.isEmpty && lifetime.releasedOn.isSuperset(of: Lifetime.Exit.correct) { return nil }
            return Start(move: move, child: child, parent: topology.owner(of: move.from), lifetime: lifetime)
        }
        let finishes = Dictionary(
            uniqueKeysWithValues: starts.map(\.child).uniqued().map { ($0, finish(of: $0, topology)) })
        var sequels: [Parentage: Transition] = [:]
        for move in context.graph.transitions.reversed() {
            if let child = move.after {
                sequels[Parentage(parent: topology.owner(of: move.from), child: child)] = move
            }
        }
        // Where a child is started in several places, a start with a known trigger makes the better proof.
        return context.audited(.keptChild, as: description)
            + (starts.filter { $0.move.origin != .unknown } + starts.filter { $0.move.origin == .unknown })
            .flatMap {
                leaks(
                    of: $0,
                    finish: finishes[$0.child, default: nil] ?? sequels[Parentage(parent: $0.parent, child: $0.child)],
                    context)
            }
            .uniqued(by: \.subject)
    }

    /// A move that finishes a coordinator, or dismisses the modal that it was started in.
    private func finish(of child: NodeID, _ topology: Topology) -> Transition? {
        let moves = (topology.screens(of: child).map(\.id) + [child]).flatMap(topology.moves(from:))
        if let finish = moves.first(where: { $0.kind == .finish && $0.origin != .unknown }) {
            return finish
        }
        guard topology.starts(of: child).contains(where: { topology.manner(of: $0).kind == .present }) else {
            return nil
        }
        return moves.first { move in
            move.kind == .dismiss && move.origin == .screen
                && topology.landings(of: move).contains { topology.owner(of: $0) != child }
        }
    }

    private func leaks(of start: Start, finish: Transition?, _ context: RuleContext) -> [Finding] {
        let (child, parent) = (context.name(start.child), context.name(start.parent))
        let stored = start.lifetime.source ?? start.move.source
        var findings = start.lifetime.keptAfter.map { miss in
            leak(
                start, by: miss.event, at: miss.source ?? stored, remedy: "remove it there too",
                subject: "after \(miss.event)",
                ending: [
                    Finding.Note(message: "\(miss.event) ends \(child), and \(parent) keeps it", source: miss.source)
                ],
                context)
        }
        for exit in missedExits(of: start, canFinish: finish != nil, context.topology) {
            let unobserved = Finding.Note(
                message: "\(parent) keeps \(child), and does not release it on \(exit.phrase)", source: stored)
            let (action, remedy) =
                switch exit {
                case .back: ("swipe back", "remove it in navigationController(_:didShow:animated:)")
                case .pullDown: ("pull down", "remove it in presentationControllerDidDismiss(_:)")
                case .finish, .firstScreenDisappears: ("finish", "remove it when it finishes")
                }
            let ending =
                exit == .finish ? finish.map { wayOut(of: start.child, by: $0, context) } ?? [] : []
            findings.append(
                leak(
                    start, by: action, at: stored, remedy: remedy, subject: "on \(exit.rawValue)",
                    ending: ending + [unobserved], context))
        }
        return findings
    }

    private func missedExits(of start: Start, canFinish: Bool, _ topology: Topology) -> [Lifetime.Exit] {
        let released = start.lifetime.releasedOn
        // Every way out makes the first screen disappear.
        guard start.lifetime.owner == .parent, !released.contains(.firstScreenDisappears) else { return [] }
        let (kind, style) = topology.manner(of: start.move)
        let gesture: Lifetime.Exit? =
            switch kind {
            case .push: isFirstOfStack(start, topology) ? nil : .back
            case .present: style == .fullScreen || style == .alert ? nil : .pullDown
            default: nil
            }
        let isStartedOnDemand = start.move.origin == .screen || start.move.origin == .event
        let mustFinish =
            switch kind {
            case .tab, .embed: false
            case .present: canFinish || gesture == nil && isStartedOnDemand
            case .show, .detail: canFinish || released.isEmpty && isStartedOnDemand
            default: canFinish
            }
        // Callbacks that are known to keep the child say more than "on finish" would.
        let exits = [mustFinish && start.lifetime.keptAfter.isEmpty ? .finish : nil, gesture]
        return exits.compactMap { $0 }.filter { !released.contains($0) }
    }

    /// A push onto an empty stack leaves nothing to swipe back to.
    private func isFirstOfStack(_ start: Start, _ topology: Topology) -> Bool {
        start.move.origin == .entry && topology.entries(of: start.parent).isEmpty
            && !topology.entryMoves(of: start.parent).contains { $0.kind == .root }
            && topology.landings(of: Transition(from: start.parent, kind: .pop, origin: .entry)).isEmpty
    }

    /// From a child's first screen to the move that ends it.
    private func wayOut(of child: NodeID, by finish: Transition, _ context: RuleContext) -> [Finding.Note] {
        guard finish.origin == .screen else { return [context.note(finish)] }
        let way = JourneySearch(
            context.topology, from: [(child, .launch(Graph.Root(to: child)))], until: finish.from
        ).way(to: finish.from)
        return ((way.contains(where: \.isUnknown) ? [] : way.compactMap(\.move)) + [finish]).map(context.note)
    }

    private func leak(
        _ start: Start, by action: String, at source: SourcePosition?, remedy: String, subject: String,
        ending: [Finding.Note], _ context: RuleContext
    ) -> Finding {
        let child = context.name(start.child)
        let opening =
            (start.move.origin == .screen ? [context.name(start.move.from)] : []) + [
                start.move.trigger ?? "start \(child)"
            ]
        return description.finding(
            (opening + [action]).joined(separator: " → ")
                + ": \(child) stays in \(context.name(start.parent)); \(remedy)",
            at: source, about: "\(start.parent) keeps \(start.child) \(subject)",
            notes: context.proof(through: start.move) + ending)
    }
}
