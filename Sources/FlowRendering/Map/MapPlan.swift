import FlowSupport
import GraphvizKit

/// A map, measured and sorted into columns. Graphviz then finds the height of each stack of cards.
struct MapPlan: Sendable {
    let diagram: Diagram
    private(set) var cards: [CardFace]
    let columns: MapColumns
    /// From the top of each card's stack.
    private(set) var offsets: [Double]

    init(_ diagram: Diagram) throws(RenderError) {
        guard diagram.screenCount <= PictureLimits.screens else {
            throw .tooManyScreens(count: diagram.screenCount, limit: PictureLimits.screens)
        }
        self.diagram = diagram
        cards = Workers.map(diagram.nodes, inBatchesOf: 64) { CardFace($0, isNarrow: diagram.isStoryboard) }
        columns = MapColumns(diagram, sizes: cards.map(\.size))
        offsets = cards.map { _ in 0 }
        for column in columns.stacks {
            let width = column.flatMap(\.cards).map { cards[$0].size.x }.max() ?? 0
            for card in column.flatMap(\.cards) { cards[card].widen(to: width) }
            for stack in column.map(\.cards) {
                for (above, card) in zip(stack, stack.dropFirst()) {
                    let height = cards[above].size.y + MapColumns.gap
                    offsets[card] =
                        offsets[above] + (diagram.nodes[above].sketch == nil ? height : PhoneGrid.raised(height))
                }
            }
        }
    }

    var stacks: [MapColumns.Stack] { Array(columns.stacks.joined()) }

    /// The height at which a line leaves its card.
    func outlet(of edge: Diagram.Edge) -> Double { cards[edge.from].outlet(ofRow: edge.row ?? 0) }

    var jobs: [GraphvizJob] {
        guard columns.stacks.count > 1 else { return [] }
        var graph = DOTGraph()
        let effort: DOTGraph.Attributes = cards.count > 500 ? [("nslimit", "1"), ("mclimit", "0.1")] : []
        let spacing: DOTGraph.Attributes = [("splines", "line"), ("nodesep", .number(MapColumns.gap / 72))]
        graph.set(.graph, [("newrank", "true"), ("rankdir", "LR"), ("ordering", "out")] + spacing + effort)
        graph.set(.node, [("shape", "none"), ("margin", "0"), ("width", "0.01"), ("height", "0.01")])
        let outgoing = Dictionary(grouping: diagram.edges.filter { !columns.isBelow[$0.to] }, by: \.from)
        var edges: [(tail: String, head: String)] = columns.stacks[0].map { ("top", "n0x\($0.top)") }
        for (index, column) in columns.stacks.enumerated() {
            for stack in column {
                let (name, lines) = ("n\(index)x\(stack.top)", stack.cards.flatMap { outgoing[$0] ?? [] })
                graph.node(name, [("label", ports(of: stack.cards, lines))])
                let exits = stack.cards.isEmpty ? [(stack.top, "head")] : lines.map { ($0.to, "to\($0.to)") }
                edges += exits.map { ("\(name):\($1)", "n\(index + 1)x\($0):head") }
            }
        }
        // A point before the roots keeps them in order.
        graph.node("top", [("label", "")])
        for (tail, head) in edges { graph.edge(from: tail, to: head, [("weight", tail == "top" ? "1" : "8")]) }
        return [GraphvizJob(.geometry, dot: graph.source, cost: cards.count + diagram.edges.count)]
    }

    /// The top of each stack: where Graphviz has it, as far as that makes the map no higher than its fullest column.
    func tops(from geometry: GraphGeometry?) -> [[Double]] {
        let heights = stacks.map { columns.height(of: $0.cards) }
        let wanted = heights.enumerated().map { index, height in
            geometry.map { $0.nodeCenters[index].y - height / 2 } ?? 0
        }
        let (low, high) = (wanted.min() ?? 0, zip(wanted, heights).map(+).max() ?? 0)
        let limit = columns.size.y
        var rest = wanted.map { $0 - low - max(0, high - low - limit) / 2 }[...]
        let tops = columns.stacks.map { column in
            var (floor, needed): (Double, Double) = (0, columns.height(of: column))
            return column.map { stack in
                let top = max(floor, min((rest.popFirst() ?? 0).rounded(), limit - needed))
                floor = top + columns.height(of: stack.cards) + MapColumns.gap
                needed -= columns.height(of: stack.cards) + MapColumns.gap
                return top
            }
        }
        return diagram.isStoryboard ? PhoneGrid(plan: self).tops(near: tops) : tops
    }

    /// An empty table as high as the stack, with a cell where each line leaves or arrives.
    private func ports(of stack: [Int], _ lines: [Diagram.Edge]) -> DOTValue {
        var (markup, top): (String, Double) = ("", 0)
        func cell(upTo bottom: Double, port: String? = nil) {
            // Graphviz keeps a cell's size in 16 bits.
            let height = min(max((bottom - top).rounded(), 1), 60_000)
            markup += "<tr><td width=\"20\" height=\"\(Int(height))\"\(port.map { " port=\"\($0)\"" } ?? "")></td></tr>"
            top = bottom
        }
        cell(upTo: stack.first.map { 2 * cards[$0].inlet } ?? 1, port: "head")
        for edge in lines {
            cell(upTo: offsets[edge.from] + outlet(of: edge) - 4)
            cell(upTo: offsets[edge.from] + outlet(of: edge) + 4, port: "to\(edge.to)")
        }
        cell(upTo: columns.height(of: stack))
        return .markup("<table border=\"0\" cellspacing=\"0\" cellpadding=\"0\">\(markup)</table>")
    }
}
