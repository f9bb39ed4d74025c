import FlowGraph
import FlowSupport

/// Words what rehearsals found out about the lifetimes of coordinators.
struct ChildLeaks {
    private let verdicts: Verdicts
    private let nodes: GraphNodes
    private let keptByChild: [NodeID?: [Verdicts.KeptChild]]

    init(verdicts: Verdicts, nodes: GraphNodes) {
        (self.verdicts, self.nodes) = (verdicts, nodes)
        keptByChild = Dictionary(grouping: verdicts.kept) { nodes.coordinator($0.start.child) }
    }

    var leaks: [Audit.Leak] {
        // Of several proofs of one fault, the one that piles up and is shortest is told.
        let kept = verdicts.kept.enumerated().sorted { ($0.1.rank, $0.0) < ($1.1.rank, $1.0) }.map(\.1)
        return
            (merged(kept.compactMap { kept in leak(kept).map { (kept.exit, $0) } }) + verdicts.unheld.compactMap(unheld)
            + verdicts.releasedEarly.compactMap(early))
            .uniqued(by: \.subject)
    }

    var unjudged: [Audit.Unjudged] {
        let roots = nodes.graph.roots.map(\.to)
        return nodes.graph.coordinators.filter { !$0.implied && !roots.contains($0.id) }.compactMap { node in
            reason(toDoubt: node).map { Audit.Unjudged(coordinator: node.id, reason: $0, source: node.source) }
        }
    }

    /// The owner that holds for all of a coordinator's starts.
    func commonLifetime(of node: Graph.Coordinator) -> Lifetime? {
        if verdicts.isOwnedByScreens.contains(where: { $0.key.name == node.type && $0.value }) {
            return Lifetime(owner: .screens, source: node.source)
        }
        return node.implied || verdicts.shown.contains { $0.name == node.type }
            ? nil : Lifetime(owner: .unknown, source: node.source)
    }

    /// `nil` is the lifetime of correct code.
    func lifetime(of child: NodeID, in parent: NodeID?) -> Lifetime? {
        func isMeant(_ start: Verdicts.Start) -> Bool {
            nodes.coordinator(start.child) == child && self.parent(of: start) == parent
        }
        if let unheld = verdicts.unheld.first(where: { isMeant($0.start) }) {
            return Lifetime(owner: .nobody, source: unheld.source)
        }
        if let early = verdicts.releasedEarly.first(where: { isMeant($0.start) }) {
            return Lifetime(
                owner: .parent, releasedOn: Lifetime.Exit.correct.union([.firstScreenDisappears]), source: early.source)
        }
        let kept = keptByChild[child, default: []].filter { isMeant($0.start) }
        guard let first = kept.first, parent != nil else { return nil }
        let misses = kept.compactMap { kept in
            missedCallback(kept).map { Lifetime.MissedRelease(event: $0, source: kept.callback) }
        }
        let exits = Lifetime.Exit.correct.subtracting(kept.filter { missedCallback($0) == nil }.map(\.exit))
        return Lifetime(owner: .parent, releasedOn: exits, keptAfter: misses.uniqued(by: \.event), source: first.store)
    }

    /// Closing actions that ask for the same change on the same line are one fault.
    private func merged(_ leaks: [(exit: Lifetime.Exit, leak: Audit.Leak)]) -> [Audit.Leak] {
        var merged: [(exit: Lifetime.Exit, leak: Audit.Leak)] = []
        for (exit, leak) in leaks {
            let first = merged.firstIndex {
                $0.exit == exit && $0.leak.source == leak.source && $0.leak.nodes.first == leak.nodes.first
            }
            guard let first else {
                merged.append((exit, leak))
                continue
            }
            merged[first].leak.otherSubjects = (merged[first].leak.otherSubjects + [leak.subject] + leak.otherSubjects)
                .uniqued()
        }
        return merged.map(\.leak)
    }

    private func reason(toDoubt node: Graph.Coordinator) -> String? {
        guard let type = verdicts.made.first(where: { $0.name == node.type }) else {
            return "no code that the scan could run makes it"
        }
        switch verdicts.doubts[type] {
        case .unseenSuperclass: return "it or its parent inherits from a class whose source is not in the scan"
        case .escape: return "it is handed to code that the scan does not run, which may release it"
        case .outward: return "one way out goes on to a delegate or a screen that the scan could not trace"
        case .lostTrack:
            return "one way out goes through an operation that the scan cannot follow, which may release it"
        case .limit: return "its code has more steps, branches or ways in than the scan tries"
        case nil:
            return verdicts.shown.contains(type)
                ? nil : "it shows no screen by UIKit's calls, so the scan cannot tell when it ends"
        }
    }

    private func parent(of start: Verdicts.Start) -> NodeID? {
        nodes.move(for: start).map { nodes.owner(of: $0.from) } ?? start.parent.flatMap(nodes.coordinator)
    }

    private func maker(of start: Verdicts.Start) -> String {
        parent(of: start)?.rawValue ?? (start.isAtLaunch ? nil : start.host?.name) ?? "launch"
    }

    /// The closing action to name, where others do release the child.
    private func missedCallback(_ kept: Verdicts.KeptChild) -> String? {
        kept.exit == .finish && verdicts.finishing.contains(kept.start.child) ? kept.callbacks.first : nil
    }

    private func leak(_ kept: Verdicts.KeptChild) -> Audit.Leak? {
        guard let child = nodes.coordinator(kept.start.child) else { return nil }
        let missed = missedCallback(kept)
        let (action, remedy) =
            switch kept.exit {
            case .back: ("swipe back", "remove it in navigationController(_:didShow:animated:)")
            case .pullDown: ("pull down", "remove it in presentationControllerDidDismiss(_:)")
            case .finish, .firstScreenDisappears:
                missed.map { ($0, "remove it there too") } ?? ("finish", "remove it when it finishes")
            }
        let bound =
            switch kept.repetition {
            case .pilesUp: ""
            case .replaced: " until the next visit replaces it"
            case .once: ", though only once"
            }
        let move = nodes.move(for: kept.start)
        let host = move.map(nodes.sender) ?? kept.start.host.flatMap { nodes.screens($0).first?.type }
        let way = [host, move?.trigger ?? kept.start.trigger, action].compactMap(\.self).joined(separator: " → ")
        let others =
            kept.exit == .finish
            ? ["on finish"] + kept.callbacks.map { "after \($0)" } : kept.exit == .back ? ["after swipe back"] : []
        let prefix = "\(maker(of: kept.start)) keeps \(child) "
        return Audit.Leak(
            kind: .keptChild, limit: kept.repetition == .pilesUp ? nil : .bounded,
            message: "\(way): \(kept.start.child.name) stays in \(kept.keeper)\(bound); \(remedy)",
            source: missed == nil ? kept.store : kept.callback ?? kept.store, proof: [made(kept.start)] + kept.proof,
            subject: prefix + (missed.map { "after \($0)" } ?? "on \(kept.exit.rawValue)"),
            otherSubjects: others.map { prefix + $0 },
            nodes: [child] + [parent(of: kept.start)].compactMap(\.self))
    }

    private func unheld(_ freed: Verdicts.FreedChild) -> Audit.Leak? {
        let keeper = (freed.start.parent ?? freed.start.host)?.name ?? "the app or scene delegate"
        return leak(
            .unheldChild, freed,
            "is freed as soon as it starts, since nothing holds it strongly; store it in \(keeper), or let its screens hold it",
            verb: "starts")
    }

    private func early(_ freed: Verdicts.FreedChild) -> Audit.Leak? {
        guard let (first, second) = freed.screens else { return nil }
        return leak(
            .earlyRelease, freed,
            "is released as soon as \(second) covers \(first); release it only when that screen leaves its parent",
            verb: "releases")
    }

    private func leak(_ kind: Audit.Kind, _ freed: Verdicts.FreedChild, _ text: String, verb: String) -> Audit.Leak? {
        nodes.coordinator(freed.start.child).map { child in
            Audit.Leak(
                kind: kind, limit: nil, message: "\(freed.start.child.name) \(text)", source: freed.source,
                proof: freed.proof,
                subject: "\(maker(of: freed.start)) \(verb) \(child)", otherSubjects: [],
                nodes: [child] + [parent(of: freed.start)].compactMap(\.self))
        }
    }

    private func made(_ start: Verdicts.Start) -> Audit.Step {
        Audit.Step("\(start.child.name) is made", at: start.places.first)
    }
}

extension Verdicts.KeptChild {
    fileprivate var rank: Int { (repetition == .pilesUp ? 0 : 100) + proof.count }
}
