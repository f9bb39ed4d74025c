import GraphvizKit

/// One group as Graphviz sees it: sizes without text, and a point at the border for each way in or out.
///
/// Nodes come in the order members, outlets, inlet; edges in the order inner, outgoing, incoming.
struct PanelGraph {
    let plan: LayoutPlan
    let part: LayoutPlan.Part

    private var diagram: Diagram { plan.diagram }
    private var isHorizontal: Bool { diagram.direction == .leftToRight }
    private var front: DOTValue { isHorizontal ? "w" : "n" }
    private var rear: DOTValue { isHorizontal ? "e" : "s" }

    var job: GraphvizJob {
        var graph: DOTGraph = DOTGraph()
        graph.set(.graph, settings)
        graph.set(
            .node, [("shape", "box"), ("fixedsize", "true"), ("label", ""), ("width", "0.01"), ("height", "0.01")])
        graph.set(.edge, [("dir", "none")])
        let tabBars: Set<Int> = Set(
            (part.innerEdges + part.outlets.flatMap(\.edges)).lazy.map { diagram.edges[$0] }
                .filter { $0.tabNumber != nil }.map(\.from))
        for node in part.nodes {
            let inches: Point = plan.nodes[node].size * (1 / 72)
            graph.node(
                "n\(node)",
                [("width", .number(inches.x)), ("height", .number(inches.y))]
                    + (tabBars.contains(node) ? [("ordering", "out")] : []))
        }
        addPorts(part.outlets.indices.map { "out\($0)" }, rank: "sink", to: &graph)
        addPorts(part.inletNode == nil ? [] : ["in"], rank: "source", to: &graph)
        addInnerEdges(to: &graph)
        for (position, outlet) in part.outlets.enumerated() {
            for edge in outlet.edges {
                // A lone edge has its label beside the group that it leads to.
                let label: DOTGraph.Attributes = outlet.edges.count > 1 ? [placeholder(plan.labelSize(of: edge))] : []
                graph.edge(from: "n\(diagram.edges[edge].from)", to: "out\(position)", label + [("headport", front)])
            }
        }
        if let entry: Int = part.inletNode {
            graph.edge(from: "in", to: "n\(entry)", [("weight", "200"), ("headport", front)])
        }
        return GraphvizJob(.geometry, dot: graph.source, cost: graph.elementCount)
    }

    private var settings: DOTGraph.Attributes {
        let spacing: DOTGraph.Attributes = [
            ("rankdir", isHorizontal ? "LR" : "TB"), ("nodesep", isHorizontal ? "0.22" : "0.26"), ("ranksep", "0.26"),
        ]
        // Past this size, straightening every chain takes most of the time.
        let isLarge: Bool = part.nodes.count + part.innerEdges.count > 400
        return spacing + (isLarge ? [("nslimit", "0.3"), ("mclimit", "0.3")] : [])
    }

    private func addPorts(_ names: [String], rank: DOTValue, to graph: inout DOTGraph) {
        guard let first: String = names.first else { return }
        graph.subgraph("ports_\(first)") { ports in
            ports.set(.graph, [("rank", rank)])
            for name in names { ports.node(name) }
        }
    }

    private func addInnerEdges(to graph: inout DOTGraph) {
        var hasMainPath: Set<Int> = []
        for index in part.innerEdges {
            let edge: Diagram.Edge = diagram.edges[index]
            // A screen's first push is drawn straight, as the main path.
            let isMain: Bool = [.push, .root, .finish].contains(edge.line) && hasMainPath.insert(edge.from).inserted
            var attributes: DOTGraph.Attributes = [
                placeholder(plan.labelSize(of: index)), ("weight", isMain ? "40" : edge.isBackwards ? "2" : "10"),
            ]
            if edge.line == .link && isHorizontal { attributes.append(("tailport", rear)) }
            let (tail, head): (Int, Int) = edge.isBackwards ? (edge.to, edge.from) : (edge.from, edge.to)
            graph.edge(from: "n\(tail)", to: "n\(head)", attributes)
        }
    }

    /// An empty label, which also keeps an edge without text long enough to show its kind.
    private func placeholder(_ label: Point) -> (name: String, value: DOTValue) {
        let least: Point = diagram.direction.turned(Point(x: 24, y: 2))
        let size: String =
            "width=\"\(Int(max(label.x, least.x).rounded(.up)))\" height=\"\(Int(max(label.y, least.y)))\""
        let table: String = "<table border=\"0\" cellspacing=\"0\" cellpadding=\"0\"><tr><td \(size)></td></tr></table>"
        return ("label", .markup(table))
    }
}
