import FlowRendering
import FlowSupport

/// A figure, or some of its nodes, on its way to a picture that fits the column.
struct FigurePart: Sendable {
    /// A picture with more nodes is too tall to take in.
    private static let mostNodes: Int = 36

    let subject: Figure.Subject
    /// Screens of a coordinator, or coordinators of the tree.
    let members: [NodeID]
    /// Its place among the figure's parts; empty for the whole.
    private(set) var position: [Int] = []
    /// In the tree, the parents that are drawn again to show where this part hangs.
    private var anchors: [NodeID: NodeID] = [:]
    /// Those not yet tried, the likelier first.
    var directions: [Diagram.Direction] = []

    init(_ subject: Figure.Subject, in topology: Topology) {
        self.subject = subject
        members =
            switch subject {
            case .tree: topology.graph.coordinators.map(\.id)
            case .wholeFlow: []
            case .coordinator(let id): topology.screens(of: id).map(\.id)
            }
    }

    private init(_ members: [NodeID], number: Int, of whole: FigurePart, parents: [NodeID: NodeID]) {
        (subject, self.members, position) = (whole.subject, members, whole.position + [number])
        guard subject == .tree else { return }
        let own: Set<NodeID> = Set(members)
        for member in members {
            anchors[member] = (parents[member] ?? whole.anchors[member]).flatMap { own.contains($0) ? nil : $0 }
        }
    }

    var canSplit: Bool { members.count > 1 }

    func options(direction: Diagram.Direction, thumbnails: [NodeID: Thumbnail]) -> Diagram.Options {
        var options: Diagram.Options = Diagram.Options()
        options.view = subject == .tree ? .tree : .flow
        if case .coordinator(let id) = subject { options.focus = id }
        options.only = position.isEmpty ? nil : Set(members).union(anchors.values)
        options.direction = direction
        options.showsTitle = false
        options.foldsWrappers = false
        options.thumbnails = thumbnails
        return options
    }

    /// What tells this part from the others.
    func caption(number: Int, of count: Int, in topology: Topology) -> String {
        let above: [NodeID] = members.compactMap { anchors[$0] }.uniqued()
        let names: [String] = (above.isEmpty ? forest(in: topology).roots : above).map(topology.name)
        return "Part \(number) of \(count): \(above.isEmpty ? "from" : "under") \(listed(names, limit: 4))."
    }

    /// The directions that may fit, judged without layout. A wrong guess costs time, and never legibility.
    func likelyDirections(in topology: Topology) -> [Diagram.Direction] {
        guard canSplit else { return [.leftToRight, .topToBottom] }
        guard members.count <= Self.mostNodes else { return [] }
        let shape: (depth: Int, breadth: Int) = shape(in: topology)
        let (across, down): ([Diagram.Direction], [Diagram.Direction]) = (
            shape.depth <= mostColumns + 1 ? [.leftToRight] : [], shape.breadth <= mostColumns + 3 ? [.topToBottom] : []
        )
        return shape.depth <= mostColumns ? across + down : down + across
    }

    /// At least two parts, each smaller than this one.
    func split(in topology: Topology) -> [FigurePart] {
        let forest: Forest = forest(in: topology)
        var parts: [[NodeID]]
        if members.count > Self.mostNodes {
            parts = forest.parts(mostLevels: subject == .tree ? mostColumns : .max, mostNodes: Self.mostNodes * 2 / 3)
        } else {
            let spare: Int = mostColumns - (shape(in: topology).depth - forest.levels.count)
            parts = forest.parts(mostLevels: max(1, min(spare, forest.levels.count - 1)), mostNodes: Self.mostNodes)
        }
        if parts.count < 2 { parts = [Array(members[..<(members.count / 2)]), Array(members[(members.count / 2)...])] }
        return parts.enumerated().map { FigurePart($1, number: $0, of: self, parents: forest.parents) }
    }

    /// How many nodes usually fit side by side, with labels between them.
    private var mostColumns: Int { subject == .tree ? 3 : 4 }

    private func successors(of node: NodeID, in topology: Topology) -> [NodeID] {
        subject == .tree
            ? topology.children(of: node) : topology.moves(from: node).filter(\.kind.isForward).compactMap(\.to)
    }

    private func forest(in topology: Topology) -> Forest {
        var roots: [NodeID] = topology.launchPoints.map(\.to)
        if case .coordinator(let id) = subject { roots = topology.entries(of: id) }
        return Forest(members, preferredRoots: roots) { successors(of: $0, in: topology) }
    }

    /// In nodes, counting the stubs before and after a coordinator's screens.
    private func shape(in topology: Topology) -> (depth: Int, breadth: Int) {
        var counts: [Int] = forest(in: topology).levels.map(\.count)
        guard case .coordinator(let id) = subject else {
            return (counts.count + (anchors.isEmpty ? 0 : 1), counts.max() ?? 0)
        }
        let own: Set<NodeID> = Set(members)
        for (depth, level) in forest(in: topology).levels.enumerated() {
            let moves: [Transition] = level.flatMap(topology.moves(from:))
            let stubs: Int = moves.count { $0.kind == .finish || $0.to.map { !own.contains($0) } ?? false }
            if stubs > 0 && depth + 1 == counts.count { counts.append(0) }
            if stubs > 0 { counts[depth + 1] += stubs }
        }
        let hasWayIn: Bool = !topology.parents(of: id).isEmpty || position.contains { $0 > 0 }
        return (counts.count + (hasWayIn ? 1 : 0), counts.max() ?? 0)
    }
}
