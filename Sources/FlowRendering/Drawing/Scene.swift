import GraphvizKit

/// Everything in a picture, from back to front, in no particular colours.
struct Scene: Sendable {
    let size: Point
    private(set) var markGroups: [MarkGroup]
    /// Where the layout's own origin is.
    private let origin: Point

    /// The header alone, with room for a layout below it.
    private init(around layout: Layout, of diagram: Diagram) {
        let margin: Double = diagram.showsTitle ? 28 : 14
        let header = Self.header(diagram, margin: margin, width: max(layout.size.x, 360))
        origin = Point(x: margin, y: margin + (header.size.y > 0 ? header.size.y + 16 : 0))
        size = Point(
            x: (max(layout.size.x, header.size.x) + 2 * margin).rounded(.up),
            y: (origin.y + layout.size.y + margin).rounded(.up))
        markGroups = [MarkGroup(classes: ["header"], marks: header.marks)]
    }

    init(_ plan: MapPlan, _ layout: Layout) {
        self.init(around: layout, of: plan.diagram)
        // The dot at a line's start lies over a phone's edge.
        if !plan.diagram.isStoryboard { addLines(of: plan.diagram, layout, labels: []) }
        for (index, node) in plan.diagram.nodes.enumerated() {
            addCard(node, at: index, as: plan.cards[index], in: layout.nodeFrames[index].moved(by: origin))
        }
        if plan.diagram.isStoryboard { addLines(of: plan.diagram, layout, labels: []) }
    }

    /// One phone by itself.
    init(alone node: Diagram.Node) {
        let face = CardFace(node, isNarrow: true)
        (origin, size, markGroups) = (Point(x: 4, y: 4), face.size + Point(x: 8, y: 8), [])
        addCard(node, at: 0, as: face, in: Rect(origin: origin, size: face.size))
    }

    private mutating func addCard(_ node: Diagram.Node, at index: Int, as face: CardFace, in frame: Rect) {
        let marks = face.marks(of: node, in: frame)
        markGroups.append(
            MarkGroup(
                id: Diagram.id(ofNode: index),
                classes: ["node", "card"] + (node.sketch == nil ? [] : ["phone"]) + node.emphasis.classes,
                tooltip: node.tooltip, marks: marks.card))
        markGroups += node.rows.enumerated().map { position, row in
            MarkGroup(
                id: Diagram.id(ofRow: position, in: index),
                classes: ["row", row.line.rawValue] + row.emphasis.classes(guessed: row.guessed),
                tooltip: row.tooltip, marks: marks.rows[position])
        }
    }

    init(_ plan: LayoutPlan, _ layout: Layout) {
        let diagram = plan.diagram
        self.init(around: layout, of: diagram)
        for (index, group) in diagram.groups.enumerated() where group.hasFrame {
            let frame = layout.groupFrames[index].moved(by: origin)
            markGroups.append(
                MarkGroup(
                    id: Diagram.id(ofGroup: index), classes: ["cluster"] + group.emphasis.classes,
                    tooltip: group.tooltip,
                    marks: BoxStyle(group: group).marks(in: frame, heading: plan.headings[index])))
        }
        addLines(of: diagram, layout, labels: plan.labels)
        for (index, node) in diagram.nodes.enumerated() {
            let traits = (node.isStub ? ["stub"] : []) + (node.isShared ? ["shared"] : [])
            markGroups.append(
                MarkGroup(
                    id: Diagram.id(ofNode: index),
                    classes: ["node", node.shape.rawValue] + traits + node.emphasis.classes,
                    tooltip: node.tooltip,
                    marks: NodeStyle(node).marks(
                        in: layout.nodeFrames[index].moved(by: origin), metrics: plan.nodes[index])))
        }
    }

    private mutating func addLines(of diagram: Diagram, _ layout: Layout, labels: [TextBlock]) {
        // Lines that stand out go on top, and a guess goes under the lines whose last stretch it shares.
        for (standsOut, guessed) in [(false, true), (false, false), (true, true), (true, false)] {
            for (index, edge) in diagram.edges.enumerated()
            where (edge.emphasis.hue != nil) == standsOut && edge.guessed == guessed {
                let style = edge.style
                let label = layout.labelFrames[index].map { [origin] in
                    labels[index].centered(at: $0.center + origin, ink: style.labelInk)
                }
                markGroups.append(
                    MarkGroup(
                        id: Diagram.id(ofEdge: index),
                        classes: ["edge", edge.line.rawValue] + edge.emphasis.classes(guessed: guessed),
                        tooltip: edge.tooltip,
                        marks: style.marks(
                            along: layout.curves[index].map { [origin] in $0 + origin }, isMutual: edge.isMutual)
                            + [label].compactMap { $0 }))
            }
        }
    }

    private static func header(_ diagram: Diagram, margin: Double, width: Double) -> (marks: [DrawingMark], size: Point)
    {
        var marks: [DrawingMark] = []
        var size: Point = .zero
        let blocks: [(TextBlock, Ink)] = [
            (TextBlock(diagram.showsTitle ? diagram.title : "", font: .title, maximumWidth: width), .text),
            (TextBlock(diagram.showsTitle ? diagram.subtitle : "", font: .body, maximumWidth: width), .secondaryText),
            (TextBlock(diagram.caution, font: .body, maximumWidth: width), .tint(.amber, .full)),
        ]
        for (block, ink) in blocks where !block.isEmpty {
            marks.append(.text(block, top: Point(x: margin, y: margin + size.y), alignment: .leading, ink: ink))
            size = Point(x: max(size.x, block.width), y: size.y + block.height + 5)
        }
        let legend = Legend(diagram).marks(
            at: Point(x: margin, y: margin + size.y), width: width)
        return (marks + legend.marks, Point(x: max(size.x, legend.size.x), y: size.y + legend.size.y))
    }
}

extension Diagram.Emphasis {
    fileprivate var classes: [String] { self == .normal ? [] : [rawValue] }

    fileprivate func classes(guessed: Bool) -> [String] { guessed ? classes + ["guessed"] : classes }
}
