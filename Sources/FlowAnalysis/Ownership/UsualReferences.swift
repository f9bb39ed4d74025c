import FlowGraph
import FlowSupport

/// The references that correct code has, given who owns each coordinator.
struct UsualReferences {
    private let topology: Topology
    private let launches: [NodeID: [Graph.Root]]
    private let screensWithViewModel: Set<NodeID>

    init(_ topology: Topology) {
        self.topology = topology
        launches = Dictionary(grouping: topology.launchPoints, by: \.to)
        screensWithViewModel = Set(
            topology.graph.references.flatMap { [$0.from, $0.to] }.filter { $0.part == .viewModel }.map(\.node))
    }

    /// Where two coordinators start each other, holding the child comes before pointing back at the parent.
    var all: [Reference] {
        // A coordinator that starts itself holds another instance, which no edge between types can show.
        let starts = topology.graph.transitions.filter {
            topology.isStart($0) && !$0.guessed && $0.to != topology.owner(of: $0.from)
        }
        let family = (starts.compactMap(holdOnChild) + starts.compactMap(pointerToParent))
            .uniqued { [$0.from, $0.to] }
        return family + topology.graph.coordinators.flatMap(references(within:))
    }

    private func holdOnChild(_ start: Transition) -> Reference? {
        let lifetime = topology.lifetime(of: start)
        guard let child = start.to, lifetime.owner == .parent || lifetime.owner == .unknown else { return nil }
        return Reference(
            from: Holder(node: topology.owner(of: start.from)), to: Holder(node: child),
            strength: lifetime.owner == .parent ? .strong : .unknown, source: start.source)
    }

    private func pointerToParent(_ start: Transition) -> Reference? {
        guard !topology.isImplied(topology.owner(of: start.from)) else { return nil }
        return start.to.map { child in
            Reference(
                from: Holder(node: child), to: Holder(node: topology.owner(of: start.from)), strength: .weak,
                source: topology.source(of: child))
        }
    }

    private func references(within coordinator: Graph.Coordinator) -> [Reference] {
        let screens = topology.screens(of: coordinator.id)
        guard !screens.isEmpty else { return [] }
        let itself = Holder(node: coordinator.id)
        let presenter = Holder(node: coordinator.id, part: .presenter)
        let (onward, back) = strengths(for: coordinator)
        var references = [
            Reference(from: itself, to: presenter, strength: onward, source: coordinator.source)
        ]
        for screen in screens {
            var chain = [presenter, Holder(node: screen.id)]
            if screen.viewModel != nil || screensWithViewModel.contains(screen.id) {
                chain.append(Holder(node: screen.id, part: .viewModel))
            }
            references += zip(chain, chain.dropFirst() + [itself]).map {
                Reference(from: $0, to: $1, strength: $1 == itself ? back : .strong, source: screen.source)
            }
        }
        // The implied coordinator is no object, so it holds no presenter and no screen points back at it.
        return references.filter { !coordinator.implied || $0.from != itself && $0.to != itself }
    }

    /// From a coordinator to its presenter, and from its screens back to it.
    private func strengths(for coordinator: Graph.Coordinator) -> (Reference.Strength, Reference.Strength) {
        var owners =
            topology.starts(of: coordinator.id).filter { !$0.guessed }.map { topology.lifetime(of: $0).owner }
            + launches[coordinator.id, default: []].map { topology.lifetime(of: $0).owner }
        if owners.isEmpty { owners = [coordinator.lifetime?.owner ?? .parent] }
        if owners.contains(.screens) { return (.weak, .strong) }
        return owners.allSatisfy { $0 == .unknown } ? (.unknown, .unknown) : (.strong, .weak)
    }
}
