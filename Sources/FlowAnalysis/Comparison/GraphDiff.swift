import FlowGraph

/// What changed between two graphs. Moved lines and files are no change, and nor is whether a move is a guess.
///
/// ```swift
/// let diff = GraphDiff(old: before, new: after)
/// if !diff.isEmpty { print(diff.markdown) }
/// ```
public struct GraphDiff: Sendable {
    /// What happened to a fact.
    public enum Change: String, CaseIterable, Sendable {
        case added, removed, changed
    }

    /// A fact, by its position in the list of `union` that holds its kind.
    public enum Fact: Hashable, Sendable {
        case root(Int)
        case coordinator(Int)
        case screen(Int)
        case transition(Int)
        case deepLink(Int)
        case reference(Int)
    }

    /// One property of a changed fact. An absent value is one that is not stated.
    public struct Detail: Hashable, Sendable {
        /// Its name, such as `kind` or `title`.
        public let property: String
        /// What it was.
        public let old: String?
        /// What it is now.
        public let new: String?
    }

    /// One fact that differs.
    public struct Entry: Hashable, Sendable {
        /// Where the fact is in `union`.
        public let fact: Fact
        /// Whether it came, went or differs.
        public let change: Change
        /// Empty unless the fact is changed.
        public let details: [Detail]
    }

    /// The new graph followed by all that was removed, with implied entries stated: the graph to draw.
    public let union: Graph
    /// Coordinators and screens, then launch points and moves, then deep links and references.
    public let entries: [Entry]
    let topology: Topology
    /// The two sides, in the ids of `union`.
    let oldTopology: Topology
    let newTopology: Topology

    /// Matches the nodes of the two by type or name, so their ids need not agree.
    public init(old: Graph, new: Graph) {
        let (oldTopology, newTopology) = (Topology(old), Topology(new))
        let after = newTopology.explicitGraph
        let before = NodeMatching(oldTopology, newTopology).translate(oldTopology.explicitGraph, into: after)
        let pairings = FactPairings(
            old: before.statingLifetimes(like: after), new: after.statingLifetimes(like: before))
        union = pairings.union
        topology = Topology(union)
        entries = pairings.entries
        (self.oldTopology, self.newTopology) = (Topology(before), newTopology)
    }

    /// Whether the two graphs state the same facts.
    public var isEmpty: Bool { entries.isEmpty }

    /// The coordinators that changed, or that hold a fact that did, in the order of `union`.
    package var changedCoordinators: [NodeID] {
        let changed = Set(entries.map { coordinator(of: $0.fact) })
        return union.coordinators.map(\.id).filter(changed.contains)
    }

    /// "3 added, 1 changed".
    package var tally: String {
        Change.allCases.compactMap { change in
            let count = entries.count { $0.change == change }
            return count == 0 ? nil : "\(count) \(change.rawValue)"
        }.joined(separator: ", ")
    }

    func coordinator(of fact: Fact) -> NodeID {
        let node =
            switch fact {
            case .root(let index): union.roots[index].to
            case .coordinator(let index): union.coordinators[index].id
            case .screen(let index): union.screens[index].id
            case .transition(let index): union.transitions[index].from
            case .deepLink(let index): union.deepLinks[index].to
            case .reference(let index): union.references[index].from.node
            }
        return topology.owner(of: node)
    }
}
