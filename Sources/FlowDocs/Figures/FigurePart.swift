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
    private var hasAllMembers: Bool = true
    /// In the tree, the parents that are drawn again to show where this part hangs.
    private var anchors: [NodeID: NodeID] = [:]
    /// Where one screen is still too much: the transitions that this part draws, by index.
    private var moves: [Int]?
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
        hasAllMembers = whole.hasAllMembers && members.count == whole.members.count
        guard subject == .tree else { return }
        let own = Set(members)
        for member in members {
            anchors[member] = (parents[member] ?? whole.anchors[member]).flatMap { own.contains($0) ? nil : $0 }
        }
    }

    /// A lone coordinator of the tree that hangs under none. It needs no picture where another part shows it.
    var loneRoot: NodeID? { subject == .tree && members.count == 1 && anchors.isEmpty ? members.first : nil }

    var repeatedParents: [NodeID] { members.compactMap { anchors[$0] }.uniqued() }

    func options(direction: Diagram.Direction, thumbnails: [NodeID: Thumbnail]) -> Diagram.Options {
        var options = Diagram.Options()
        options.view = subject == .tree ? .tree : .flow
        if case .coordinator(let id) = subject { options.focus = id }
        options.only = hasAllMembers ? nil : Set(members).union(anchors.values)
        options.onlyMoves = moves.map(Set.init)
        options.direction = direction
        options.showsTitle = false
        options.foldsWrappers = false
        options.thumbnails = thumbnails
        return options
    }

    /// What tells this part from the others.
    func caption(number: Int, of count: Int, in topology: Topology) -> String {
        let start: (words: String, nodes: [NodeID]) =
            if let moves {
                ("moves from", moves.map { topology.graph.transitions[$0].from }.uniqued())
            } else {
                repeatedParents.isEmpty ? ("from", forest(in: topology).roots) : ("under", repeatedParents)
            }
        return "Part \(number) of \(count): \(start.words) \(listed(start.nodes.map(topology.name), limit: 4))."
    }

    /// The directions that may fit, judged without layout. A wrong guess costs time, and never legibility.
    func likelyDirections(in topology: Topology) -> [Diagram.Direction] {
        guard members.count > 1 else { return [.leftToRight, .topToBottom] }
        guard members.count <= Self.mostNodes else { return [] }
        let shape = shape(in: topology)
        let (across, down): ([Diagram.Direction], [Diagram.Direction]) = (
            shape.depth <= mostColumns + 1 ? [.leftToRight] : [], shape.breadth <= mostColumns + 3 ? [.topToBottom] : []
        )
        return shape.depth <= mostColumns ? across + down : down + across
    }

    /// At least two parts, each smaller than this one, or none where there is nothing left to divide.
    func split(in topology: Topology, drawnAs diagram: Diagram? = nil) -> [FigurePart] {
        guard members.count > 1 else { return diagram.map { splitMoves(of: $0, in: topology) } ?? [] }
        let forest = forest(in: topology)
        var parts: [[NodeID]]
        if members.count > Self.mostNodes {
            parts = forest.parts(mostLevels: subject == .tree ? mostColumns : .max, mostNodes: Self.mostNodes * 2 / 3)
        } else {
            let spare = mostColumns - (shape(in: topology).depth - forest.levels.count)
            parts = forest.parts(mostLevels: max(1, min(spare, forest.levels.count - 1)), mostNodes: Self.mostNodes)
        }
        if parts.count < 2 { parts = [Array(members[..<(members.count / 2)]), Array(members[(members.count / 2)...])] }
        return parts.enumerated().map { FigurePart($1, number: $0, of: self, parents: forest.parents) }
    }

    /// Parts the ways in and the coordinator's own moves from those of its screen, or else cuts in the middle.
    private func splitMoves(of diagram: Diagram, in topology: Topology) -> [FigurePart] {
        guard case .coordinator(let id) = subject else { return [] }
        let drawn: [(stage: Int, index: Int)] = Set(diagram.elements.flatMap(\.transitions)).map { index in
            let origin = topology.graph.transitions[index].from
            return (topology.owner(of: origin) != id ? 0 : origin == id ? 1 : 2, index)
        }.sorted(by: <)
        guard drawn.count > 1 else { return [] }
        let cut = (1..<drawn.count).first { drawn[$0].stage == 2 && drawn[$0 - 1].stage < 2 } ?? drawn.count / 2
        return [drawn[..<cut], drawn[cut...]].enumerated().map { number, half in
            var part = FigurePart(members, number: number, of: self, parents: [:])
            part.moves = half.map(\.index)
            return part
        }
    }

    /// How many nodes usually fit side by side, with labels between them.
    private var mostColumns: Int { subject == .tree ? 3 : 4 }

    private func successors(of node: NodeID, in topology: Topology) -> [NodeID] {
        subject == .tree
            ? topology.children(of: node) : topology.moves(from: node).filter(\.kind.isForward).compactMap(\.to)
    }

    private func forest(in topology: Topology) -> SpanningForest {
        var roots = topology.launchPoints.map(\.to)
        if case .coordinator(let id) = subject { roots = topology.entries(of: id) }
        return SpanningForest(members, preferredRoots: roots) { successors(of: $0, in: topology) }
    }

    /// In nodes, counting the stubs before and after a coordinator's screens.
    private func shape(in topology: Topology) -> (depth: Int, breadth: Int) {
        let levels = forest(in: topology).levels
        var counts = levels.map(\.count)
        guard case .coordinator(let id) = subject else {
            return (counts.count + (anchors.isEmpty ? 0 : 1), counts.max() ?? 0)
        }
        let own = Set(members)
        for (depth, level) in levels.enumerated() {
            let moves = level.flatMap(topology.moves(from:))
            let stubs = moves.count { $0.kind == .finish || $0.to.map { !own.contains($0) } ?? false }
            if stubs > 0 && depth + 1 == counts.count { counts.append(0) }
            if stubs > 0 { counts[depth + 1] += stubs }
        }
        let hasWayIn = !topology.parents(of: id).isEmpty || position.contains { $0 > 0 }
        return (counts.count + (hasWayIn ? 1 : 0), counts.max() ?? 0)
    }
}
