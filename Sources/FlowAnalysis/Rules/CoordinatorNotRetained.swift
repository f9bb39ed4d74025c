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
        exemptions: "A coordinator that no parent stores but its first screen keeps alive. An owner that is not known.",
        onScans: "Only where it is freed while one of its screens has a weak reference to it.")

    func findings(in context: RuleContext) -> [Finding] {
        let topology = context.topology
        let launched = topology.launchPoints.filter {
            !topology.isImplied($0.to) && context.trustsStatedFacts(of: $0.to)
        }.compactMap { root in
            finding(for: root.to, lifetime: topology.lifetime(of: root), start: nil, at: root.source, context)
        }
        let started = context.starts.compactMap { move, child in
            finding(for: child, lifetime: topology.lifetime(of: move), start: move, at: move.source, context)
        }
        return context.audited(.unheldChild, as: description) + (launched + started).uniqued(by: \.subject)
    }

    private func finding(
        for child: NodeID, lifetime: Lifetime, start: Transition?, at source: SourcePosition?, _ context: RuleContext
    ) -> Finding? {
        let parent = start.map { context.topology.owner(of: $0.from) }
        guard let weakLinks = weakLinks(to: child, from: parent, owner: lifetime.owner, context) else {
            return nil
        }
        let name = context.name(child)
        let fault = weakLinks.first
        let remedy =
            fault.map {
                "make \(context.retainGraph.name(of: $0.from))'s reference to \(context.retainGraph.name(of: $0.to)) strong"
            } ?? "store it in \(parent.map(context.name) ?? "the app or scene delegate"), or let its screens hold it"
        let created = Finding.Note(message: "nothing stores \(name)", source: lifetime.source ?? source)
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
        // Without a stated weak reference, the retain graph is that of correct code.
        guard owner == .nobody || owner != .unknown && context.statesWeakReferences else { return nil }
        let (topology, retainGraph) = (context.topology, context.retainGraph)
        let itself = Holder(node: child)
        let fromParent = parent.map { retainGraph.references(from: Holder(node: $0), to: itself) } ?? []
        if owner == .parent {
            // Between coordinators that start each other, a weak reference is the one back to the parent.
            guard !fromParent.isEmpty, fromParent.allSatisfy({ $0.strength == .weak }),
                !topology.children(of: child).contains(where: { $0 == parent })
            else { return nil }
        }
        let entries = topology.entries(of: child)
        var links: [Reference] = []
        for screen in entries.isEmpty ? topology.screens(of: child).map(\.id) : entries {
            guard let broken = weakLinks(between: screen, and: itself, retainGraph) else { return nil }
            links += broken
        }
        let isHeldByAnother = retainGraph.edges(to: itself).contains { edge in
            edge.isStated && edge.reference.strength != .weak && topology.owner(of: edge.reference.from.node) != child
        }
        if isHeldByAnother { return nil }
        return owner == .nobody ? [] : owner == .parent ? fromParent : links.isEmpty ? nil : links
    }

    /// The weak links on the ways from a screen to its coordinator; `nil` where one way has none.
    private func weakLinks(between screen: NodeID, and coordinator: Holder, _ retainGraph: RetainGraph) -> [Reference]?
    {
        let (view, model) = (Holder(node: screen), Holder(node: screen, part: .viewModel))
        func holds(_ links: [Reference]) -> Bool { links.contains { $0.strength != .weak } }
        let steps = [(view, coordinator), (view, model), (model, coordinator)].map(
            retainGraph.references)
        if holds(steps[0]) || holds(steps[1]) && holds(steps[2]) { return nil }
        return steps.filter { !holds($0) }.flatMap { $0 }
    }
}
