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
        var graph = DOTGraph()
        graph.set(.graph, settings)
        graph.set(
            .node, [("shape", "box"), ("fixedsize", "true"), ("label", ""), ("width", "0.01"), ("height", "0.01")])
        graph.set(.edge, [("dir", "none")])
        let tabBars = Set(
            (part.innerEdges + part.outlets.flatMap(\.edges)).lazy.map { diagram.edges[$0] }
                .filter { $0.tabNumber != nil }.map(\.from))
        for node in part.nodes {
            let inches = plan.nodes[node].size * (1 / 72)
            graph.node(
                "n\(node)",
                [("width", .number(inches.x)), ("height", .number(inches.y))]
                    + (tabBars.contains(node) ? [("ordering", "out")] : []))
        }
        addColumns(to: &graph)
        addInnerEdges(to: &graph)
        for (position, outlet) in part.outlets.enumerated() {
            for edge in outlet.edges {
                // A lone edge has its label beside the group that it leads to.
                let label: DOTGraph.Attributes = outlet.edges.count > 1 ? [placeholder(plan.labelSize(of: edge))] : []
                graph.edge(from: "n\(diagram.edges[edge].from)", to: "out\(position)", label + [("headport", front)])
            }
        }
        if let entry = part.inletNode, part.routesInlet {
            graph.edge(from: "in", to: "n\(entry)", [("weight", "200"), ("headport", front)])
        }
        return GraphvizJob(.geometry, dot: graph.source, cost: part.cost)
    }

    private var settings: DOTGraph.Attributes {
        // A wide fan of lines needs room to spread before its labels.
        let fan =
            Dictionary(grouping: part.innerEdges) { diagram.edges[$0].ends.tail }.values.map(\.count).max() ?? 0
        let spacing: DOTGraph.Attributes = [
            // With its older ranking, Graphviz 2.43 crashes on the 256th layout of a process.
            ("newrank", "true"), ("rankdir", isHorizontal ? "LR" : "TB"), ("nodesep", isHorizontal ? "0.22" : "0.26"),
            ("ranksep", .number(min(0.26 + 0.07 * Double(max(fan - 3, 0)), 1.1))),
        ]
        // In a large group, straightening chains takes most of the time; in a tangle, sorting and bending its lines.
        switch part.cost {
        case ...500: return spacing
        case ...5000: return spacing + [("nslimit", "0.3"), ("mclimit", "0.3")]
        default: return spacing + [("nslimit", "0.05"), ("mclimit", "0.02"), ("splines", "polyline")]
        }
    }

    private func addColumns(to graph: inout DOTGraph) {
        let outlets = part.outlets.indices.map { "out\($0)" }
        let inlets = part.routesInlet ? ["in"] : []
        for port in outlets + inlets { graph.node(port) }
        var columns: [[String]] = Array(repeating: [], count: part.ranking.outletRank + 1)
        for node in part.nodes { columns[part.ranking[node]].append("n\(node)") }
        columns[0] += inlets
        columns[part.ranking.outletRank] += outlets
        for (rank, names) in columns.enumerated() where names.count > 1 { graph.align(names, as: "rank\(rank)") }
    }

    private func addInnerEdges(to graph: inout DOTGraph) {
        var hasMainPath: Set<Int> = []
        let forward = part.innerEdges.map { diagram.edges[$0] }.filter {
            !$0.isBackwards && $0.from != $0.to && $0.line != .link
        }
        let waysIn = Dictionary(forward.map { ($0.to, 1) }, uniquingKeysWith: +)
        let waysOut = Dictionary(forward.map { ($0.from, 1) }, uniquingKeysWith: +)
        let pairs: [Set<Int>: Int] = Dictionary(
            part.innerEdges.map { ([diagram.edges[$0].from, diagram.edges[$0].to], 1) }, uniquingKeysWith: +)
        for index in part.innerEdges {
            let edge = diagram.edges[index]
            // A node lines up with its one way in, and not with a target that many share.
            let isLoose = edge.isBackwards || edge.from == edge.to || waysIn[edge.to, default: 0] > 1
            // A screen's first push is drawn straight, as the main path.
            let isMain =
                ([.push, .root].contains(edge.line) || edge.line == .strong && waysOut[edge.from] == 1) && !isLoose
                && hasMainPath.insert(edge.from).inserted
            var attributes: DOTGraph.Attributes = [
                placeholder(plan.labelSize(of: index), isOneOfSeveral: pairs[[edge.from, edge.to]] != 1),
                ("weight", isMain ? "64" : edge.isBackwards ? "2" : isLoose ? "5" : "16"),
            ]
            if edge.line == .link && isHorizontal { attributes.append(("tailport", rear)) }
            let isAgainst = part.ranking[edge.from] > part.ranking[edge.to]
            graph.edge(
                from: "n\(isAgainst ? edge.to : edge.from)", to: "n\(isAgainst ? edge.from : edge.to)", attributes)
        }
    }

    /// An empty label. It also keeps an edge without text long enough to show its kind, and off a parallel one.
    private func placeholder(_ label: Point, isOneOfSeveral: Bool = false) -> (name: String, value: DOTValue) {
        let least = diagram.direction.turned(Point(x: 24, y: isOneOfSeveral ? 16 : 2))
        let size =
            "width=\"\(Int(max(label.x, least.x).rounded(.up)))\" height=\"\(Int(max(label.y, least.y)))\""
        let table = "<table border=\"0\" cellspacing=\"0\" cellpadding=\"0\"><tr><td \(size)></td></tr></table>"
        return ("label", .markup(table))
    }
}
