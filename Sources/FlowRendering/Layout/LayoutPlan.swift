import FlowSupport
import GraphvizKit

/// A diagram measured and split by group. Graphviz lays out each group alone, which keeps the cost linear.
struct LayoutPlan: Sendable {
    /// The edges that leave a group for one other, and share their last stretch.
    struct Outlet: Sendable {
        let group: Int
        var edges: [Int]
    }

    struct Part: Sendable {
        var nodes: [Int]
        var innerEdges: [Int] = []
        var outlets: [Outlet] = []
        /// Where the edges from the parent group end.
        var inletNode: Int?
        var ranking: Ranking = Ranking()

        /// Whether other nodes come before that one, so that it does not stand at the border.
        var routesInlet: Bool { inletNode.map { ranking[$0] > 0 } ?? false }

        /// Nodes, and each line once for every column that it crosses.
        var cost: Int { nodes.count + ranking.span }

        /// One node, with nothing to route around.
        var isTrivial: Bool { nodes.count <= 1 && innerEdges.isEmpty && outlets.allSatisfy { $0.edges.count == 1 } }
    }

    let diagram: Diagram
    private(set) var nodes: [NodeMetrics]
    let headings: [HeadingMetrics]
    let labels: [TextBlock]
    private(set) var parts: [Part]

    init(_ diagram: Diagram) throws(RenderError) {
        guard diagram.screenCount <= PictureLimits.screens else {
            throw .tooManyScreens(count: diagram.screenCount, limit: PictureLimits.screens)
        }
        self.diagram = diagram
        nodes = Workers.map(diagram.nodes, inBatchesOf: 256) { NodeMetrics($0) }
        headings = diagram.groups.map(HeadingMetrics.init)
        labels = Workers.map(diagram.edges, inBatchesOf: 256) { $0.labelBlock }
        // Graphviz puts the first nodes on top, where a deep link is out of the way.
        parts = diagram.members.map { members in
            Part(
                nodes: members.filter { diagram.nodes[$0].shape == .link }
                    + members.filter { diagram.nodes[$0].shape != .link })
        }
        var outletPositions: [Int: Int] = [:]
        for (index, edge) in diagram.edges.enumerated() {
            let (source, target) = (diagram.nodes[edge.from].group, diagram.nodes[edge.to].group)
            if source == target {
                parts[source].innerEdges.append(index)
            } else if let position = outletPositions[target] {
                parts[source].outlets[position].edges.append(index)
            } else {
                outletPositions[target] = parts[source].outlets.count
                parts[source].outlets.append(Outlet(group: target, edges: [index]))
                parts[target].inletNode = edge.to
            }
        }
        let sources = parts.flatMap(\.outlets).filter { $0.edges.count == 1 }.map {
            diagram.edges[$0.edges[0]].from
        }
        for (node, exits) in Dictionary(grouping: sources, by: { $0 }) where exits.count > 1 {
            nodes[node].makeRoom(forLines: exits.count, direction: diagram.direction)
        }
        for (index, group) in diagram.groups.enumerated() where !parts[index].isTrivial {
            parts[index].ranking = Ranking(parts[index], in: diagram)
            let count = parts[index].cost
            guard count <= PictureLimits.elementsInOneLayout else {
                throw .tooCrowded(
                    name: group.hasFrame ? group.title : diagram.title, count: count,
                    limit: PictureLimits.elementsInOneLayout)
            }
            if diagram.direction == .leftToRight { evenOutColumns(of: parts[index]) }
        }
    }

    /// Boxes that stand one below the other get the same width.
    private mutating func evenOutColumns(of part: Part) {
        let boxes = part.nodes.filter { [.screen, .coordinator, .object].contains(diagram.nodes[$0].shape) }
        for column in Dictionary(grouping: boxes, by: { part.ranking[$0] }).values {
            let width = column.map { nodes[$0].size.x }.max() ?? 0
            for node in column { nodes[node].widen(to: width) }
        }
    }

    /// One for each group that is not trivial, in order.
    var jobs: [GraphvizJob] {
        Workers.map(parts.filter { !$0.isTrivial }, inBatchesOf: 16) { PanelGraph(plan: self, part: $0).job }
    }

    /// The room that a label takes, with its distance from the line.
    func labelSize(of edge: Int) -> Point { labels[edge].isEmpty ? .zero : labels[edge].size + Point(x: 10, y: 5) }
}
