import FlowSupport

/// Describes diagrams for those who cannot see them.
struct AltText {
    private let topology: Topology

    init(_ topology: Topology) { self.topology = topology }

    func flow(of coordinators: [NodeID], isPartial: Bool) -> String {
        guard isPartial, coordinators.count == 1 else {
            let graph = topology.graph
            let count = topology.coordinatorCount(among: graph.coordinators.map(\.id))
            return "Navigation of \(graph.name): \(counted(graph.screens.count, "screen"))"
                + (count == 0 ? "." : " in \(counted(count, "coordinator")).") + starts(among: coordinators)
        }
        let coordinator = coordinators[0]
        let screens = topology.screens(of: coordinator).map(\.id)
        let (parents, children) = (topology.parentNames(of: coordinator), topology.childNames(of: coordinator))
        return "Navigation of \(topology.name(of: coordinator)): "
            + (screens.isEmpty
                ? "no screens of its own." : "\(counted(screens.count, "screen")), \(names(screens)).")
            + (parents.isEmpty ? "" : " Started by \(LabelWording.list(parents)).")
            + (children.isEmpty ? "" : " Starts \(LabelWording.list(children)).")
    }

    func tree(of coordinators: [NodeID]) -> String {
        guard topology.hasCoordinators else { return "\(topology.graph.name) has no coordinators." }
        return
            "Tree of \(counted(topology.coordinatorCount(among: coordinators), "coordinator")) in \(topology.graph.name)."
            + starts(among: coordinators)
    }

    func ownership(of subject: String, cycles: [[String]]) -> String {
        let loops = cycles.prefix(3).map { " " + ($0 + $0.prefix(1)).joined(separator: " holds ") + "." }
        return "Strong and weak references in \(subject), with "
            + (cycles.isEmpty ? "no retain cycle." : "\(counted(cycles.count, "retain cycle")).") + loops.joined()
    }

    /// The first few parents with their children.
    private func starts(among coordinators: [NodeID]) -> String {
        let members = Set(coordinators)
        return coordinators.lazy.compactMap { parent -> String? in
            let children = topology.childNames(of: parent, where: members.contains)
            return children.isEmpty ? nil : " \(topology.name(of: parent)) starts \(LabelWording.list(children))."
        }.prefix(5).joined()
    }

    private func names(_ nodes: [NodeID]) -> String { LabelWording.list(nodes.map(topology.name)) }
}
