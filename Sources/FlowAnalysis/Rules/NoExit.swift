import FlowGraph
import FlowSupport

struct NoExit: Rule {
    let description: RuleDescription = RuleDescription(
        id: "no-exit", severity: .warning,
        summary: "A full-screen modal has no gesture that closes it, and none of its screens does.",
        remedy: "Give one of its screens a `Dismiss` or a `Finish`, or present it as a sheet.",
        exemptions: """
            Sheets, popovers, alerts and Apple's own controllers. A modal that a later screen in it closes, that its \
            coordinator closes on an event, that is left by replacing the root or switching tabs, or that has a zoom \
            transition or a custom presentation.
            """,
        onScans: """
            Only modals that consist of UIKit screens. Silent where one of them reports to a coordinator that has a \
            parent, and for a coordinator with unresolved navigation.
            """, isNoteOnScans: true)

    func findings(in context: RuleContext) -> [Finding] {
        let topology = context.topology
        let modals = context.graph.transitions.filter {
            $0.origin != .unknown && topology.manner(of: $0).style == .fullScreen
        }
        guard !modals.isEmpty else { return [] }
        let closing = Set(context.graph.coordinators.map(\.id).filter { mayCloseAnything($0, topology) })
        let leavable = nodesWithAWayOut(closing: closing, isScanned: context.isScanned, topology)
        return modals.compactMap { move in
            guard let modal = move.to, !leavable.contains(modal),
                !closing.contains(topology.owner(of: move.from)),
                // The start of a coordinator that presents itself is the same modal, and is reported there.
                move.origin != .entry || topology.starts(of: move.from).isEmpty
                    || topology.starts(of: move.from).contains(where: { topology.manner(of: $0).style != .fullScreen })
            else { return nil }
            let name = context.name(modal)
            let deadEnd = Finding.Note(
                message: "neither \(name) nor anything that it leads to dismisses it or finishes",
                source: topology.source(of: modal))
            return description.finding(
                "\(name) covers the whole screen and cannot be left; give it a way to \(topology.isStart(move) ? "finish" : "dismiss"), or make it a sheet",
                at: move.source, about: "\(topology.owner(of: move.from)) presents \(modal)",
                notes: context.proof(through: move) + [deadEnd])
        }.uniqued(by: \.subject)
    }

    /// A coordinator's own moves can happen whichever of its screens is showing.
    private func mayCloseAnything(_ coordinator: NodeID, _ topology: Topology) -> Bool {
        topology.hasGaps(in: coordinator)
            || topology.moves(from: coordinator).contains { move in
                move.origin != .entry && move.after == nil && [.dismiss, .finish, .root, .select].contains(move.kind)
            }
    }

    private func nodesWithAWayOut(closing: Set<NodeID>, isScanned: Bool, _ topology: Topology) -> Set<NodeID> {
        let graph = topology.graph
        func sources(_ kinds: Set<Transition.Kind>) -> [NodeID] {
            graph.transitions.filter { $0.origin != .entry && kinds.contains($0.kind) }.flatMap { move in
                // What follows a child's finish counts for the screens that start that child.
                [move.from]
                    + (move.after.map(topology.starts) ?? []).map(\.from).filter { topology.owner(of: $0) == move.from }
            }
        }
        let unseen =
            graph.screens.filter { closing.contains($0.coordinator) || isScanned && mayLeaveUnseen($0, topology) }.map(
                \.id)
            + Array(closing)
            + graph.coordinators.filter { topology.entryMoves(of: $0.id).isEmpty }.map(\.id)
        let selfClosing = graph.screens.filter { $0.role == .system }.map(\.id) + (graph.audit?.dismissible ?? [])
        // A dismiss closes only the nearest modal, and a finish only its own coordinator.
        return leading(to: sources([.dismiss]) + selfClosing, topology) { $0.kind != .present || $0.origin == .entry }
            .union(leading(to: sources([.finish]), topology) { !topology.isStart($0) || $0.origin == .entry })
            .union(leading(to: sources([.root, .select]) + unseen, topology) { _ in true })
    }

    /// A scan misses many of SwiftUI's ways back, and what a parent does when its child passes a report on.
    private func mayLeaveUnseen(_ screen: Graph.Screen, _ topology: Topology) -> Bool {
        !screen.isViewController || screen.reporting != nil && !topology.parents(of: screen.coordinator).isEmpty
    }

    private func leading(to goals: [NodeID], _ topology: Topology, by counts: (Transition) -> Bool) -> Set<NodeID> {
        var found: Set<NodeID> = []
        var pending = goals
        while let node = pending.popLast() {
            guard found.insert(node).inserted else { continue }
            pending += topology.moves(to: node).filter { $0.kind.isForward && counts($0) }.map(\.from)
            let owner = topology.owner(of: node)
            if topology.hasImpliedEntry(owner), topology.entries(of: owner) == [node] { pending.append(owner) }
        }
        return found
    }
}
