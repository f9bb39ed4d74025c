import FlowGraph
import FlowSupport

/// Who holds whom: the references of correct code, each replaced by one that the graph states between the same two.
///
/// | Owned by | Strong | Weak |
/// | --- | --- | --- |
/// | its parent | parent, coordinator, presenter, screen, view model | back to the coordinator, and to the parent |
/// | its screens | presenter, screen, view model, coordinator | on to the presenter, and to the parent |
package struct RetainGraph: Sendable {
    /// One reference, with what is known about it.
    package struct Edge: Hashable, Sendable {
        package let reference: Reference
        /// Whether the graph states it; the others are what correct code would have.
        package let isStated: Bool
        /// What correct code would have in its place, if anything.
        let usualStrength: Reference.Strength?
        package internal(set) var isInCycle: Bool = false
    }

    package let edges: [Edge]
    /// Closed loops of strong references. Each begins with the reference that is most likely at fault.
    package let cycles: [[Edge]]
    private let topology: Topology
    private let edgesByCoordinator: [NodeID: [Int]]
    private let edgesByTarget: [Holder: [Int]]
    private let edgesByEnds: [[Holder]: [Int]]

    package init(_ topology: Topology) {
        self.topology = topology
        var edges = Self.merge(UsualReferences(topology).all, topology.graph.references)
        let loops = CycleSearch(edges, topology).cycles()
        for index in loops.joined() { edges[index].isInCycle = true }
        self.edges = edges
        cycles = loops.map { $0.map { edges[$0] } }
        var byCoordinator: [NodeID: [Int]] = [:]
        for (index, edge) in edges.enumerated() {
            let from = topology.owner(of: edge.reference.from.node)
            let to = topology.owner(of: edge.reference.to.node)
            byCoordinator[from, default: []].append(index)
            if to != from { byCoordinator[to, default: []].append(index) }
        }
        edgesByCoordinator = byCoordinator
        edgesByTarget = Dictionary(grouping: edges.indices) { edges[$0].reference.to }
        edgesByEnds = Dictionary(grouping: edges.indices) { [edges[$0].reference.from, edges[$0].reference.to] }
    }

    /// The edges with an end at a coordinator, its presenter, its screens or their view models.
    package func edges(of coordinator: NodeID) -> [Edge] {
        edgesByCoordinator[coordinator, default: []].map { edges[$0] }
    }

    /// The edges that lead to an object.
    func edges(to holder: Holder) -> [Edge] { edgesByTarget[holder, default: []].map { edges[$0] } }

    func references(from holder: Holder, to held: Holder) -> [Reference] {
        edgesByEnds[[holder, held], default: []].map { edges[$0].reference }
    }

    /// An object's Swift type where that is known, else a description.
    package func name(of holder: Holder) -> String {
        let node = topology.typeName(of: holder.node)
        return switch holder.part {
        case .itself: node
        case .viewModel: topology.screen(holder.node)?.viewModel ?? "\(node)'s view model"
        case .presenter: "\(node)'s presenter"
        }
    }

    /// A reference as one step of a proof.
    func note(for reference: Reference) -> Finding.Note {
        let held = reference.from == reference.to ? "itself" : name(of: reference.to)
        let strength = reference.strength == .unknown ? "" : " \(reference.strength.rawValue)ly"
        return Finding.Note(
            message: "\(name(of: reference.from)) holds \(held)\(strength)"
                + (reference.via.map { " through \($0)" } ?? ""),
            source: reference.source)
    }

    private static func merge(_ usual: [Reference], _ stated: [Reference]) -> [Edge] {
        let statedEnds = Set(stated.map { [$0.from, $0.to] })
        var replaced: [[Holder]: Reference.Strength] = [:]
        var edges: [Edge] = []
        for reference in usual {
            if statedEnds.contains([reference.from, reference.to]) {
                replaced[[reference.from, reference.to]] = reference.strength
            } else {
                edges.append(Edge(reference: reference, isStated: false, usualStrength: reference.strength))
            }
        }
        return edges
            + stated.uniqued().map { Edge(reference: $0, isStated: true, usualStrength: replaced[[$0.from, $0.to]]) }
    }
}
