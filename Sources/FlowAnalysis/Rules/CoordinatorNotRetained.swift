import FlowGraph
import FlowSupport

struct CoordinatorNotRetained: Rule {
    let description: RuleDescription = RuleDescription(
        id: "coordinator-not-retained", severity: .warning,
        summary: "Nothing holds a coordinator strongly, so it is freed at once and its screens stop responding.",
        remedy: """
            Store it in its parent, or make every link from its first screen to it strong: screen, view model, \
            coordinator.
            """,
        exemptions: "A coordinator that no parent stores but its first screen keeps alive. An owner that is not known.")

    func findings(in context: RuleContext) -> [Finding] {
        let topology: Topology = context.topology
        let launched: [Finding] = topology.launchPoints.compactMap { root in
            finding(for: root.to, lifetime: topology.lifetime(of: root), start: nil, at: root.source, context)
        }
        let started: [Finding] = context.starts.compactMap { move, child in
            finding(for: child, lifetime: topology.lifetime(of: move), start: move, at: move.source, context)
        }
        return (launched + started).uniqued(by: \.subject)
    }

    private func finding(
        for child: NodeID, lifetime: Lifetime, start: Transition?, at source: SourcePosition?, _ context: RuleContext
    ) -> Finding? {
        let parent: NodeID? = start.map { context.topology.owner(of: $0.from) }
        guard let weakLinks: [Reference] = weakLinks(to: child, from: parent, owner: lifetime.owner, context) else {
            return nil
        }
        let name: String = context.name(child)
        let fault: Reference? = lifetime.owner == .nobody ? nil : weakLinks.first
        let remedy: String =
            fault.map {
                "make \(context.retainGraph.name(of: $0.from))'s reference to \(context.retainGraph.name(of: $0.to)) strong"
            } ?? "store it in \(parent.map(context.name) ?? "the app or scene delegate"), or let its screens hold it"
        let created: Finding.Note = Finding.Note(message: "nothing stores \(name)", source: lifetime.source ?? source)
        return description.finding(
            "\(name) is freed as soon as it starts, since nothing holds it strongly; \(remedy)",
            at: fault?.source ?? created.source ?? context.topology.source(of: child),
            about: "\(parent?.rawValue ?? "launch") starts \(child)",
            notes: (start.map(context.proof) ?? []) + (lifetime.owner == .parent ? [] : [created])
                + weakLinks.map(context.retainGraph.note))
    }

    /// The weak references that stand where a strong one is needed; `nil` where something may hold the coordinator.
    private func weakLinks(to child: NodeID, from parent: NodeID?, owner: Lifetime.Owner, _ context: RuleContext)
        -> [Reference]?
    {
        let itself: Holder = Holder(node: child)
        // Without a stated weak reference, the retain graph is that of correct code.
        guard owner == .nobody || owner != .unknown && context.statesWeakReferences else { return nil }
        let incoming: [RetainGraph.Edge] = context.retainGraph.edges(to: itself)
        if owner == .nobody {
            return incoming.filter { $0.isStated && $0.reference.strength == .weak }.map(\.reference)
        }
        let outside: [RetainGraph.Edge] = incoming.filter {
            context.topology.owner(of: $0.reference.from.node) != child
        }
        if outside.contains(where: { $0.isStated && $0.reference.strength != .weak }) { return nil }
        let screens: [Graph.Screen] = context.topology.screens(of: child)
        let entries: [NodeID] = context.topology.entries(of: child)
        let chains: [[Reference]?] = (entries.isEmpty ? screens.map(\.id) : entries).map { screen in
            weakLinks(between: screen, and: itself, context.retainGraph)
        }
        if chains.contains(nil) { return nil }
        let links: [Reference] =
            owner == .screens
            ? chains.flatMap { $0 ?? [] }
            : outside.filter { $0.isStated && $0.reference.from.node == parent && $0.usualStrength == .strong }.map(
                \.reference)
        return links.isEmpty ? nil : links
    }

    /// The weak links on the ways from a screen to its coordinator; `nil` where one way has none.
    private func weakLinks(between screen: NodeID, and coordinator: Holder, _ retainGraph: RetainGraph) -> [Reference]?
    {
        let (view, model): (Holder, Holder) = (Holder(node: screen), Holder(node: screen, part: .viewModel))
        func links(_ from: Holder, _ to: Holder) -> [Reference] {
            retainGraph.edges(to: to).map(\.reference).filter { $0.from == from }
        }
        func holds(_ links: [Reference]) -> Bool { links.contains { $0.strength != .weak } }
        let steps: [[Reference]] = [links(view, coordinator), links(view, model), links(model, coordinator)]
        if holds(steps[0]) || holds(steps[1]) && holds(steps[2]) { return nil }
        return steps.filter { !holds($0) }.flatMap { $0 }
    }
}
