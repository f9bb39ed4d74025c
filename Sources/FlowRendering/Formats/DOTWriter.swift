import GraphvizKit

/// Writes a diagram as one styled graph, for people who run Graphviz themselves.
struct DOTWriter {
    let diagram: Diagram
    let theme: Theme

    private let fontName: (name: String, value: DOTValue) = ("fontname", "\(Font.family)")

    var source: String {
        var graph = DOTGraph()
        // Without `newrank`, Graphviz crashes on some graphs with clusters.
        graph.set(
            .graph,
            [
                ("rankdir", "\(diagram.direction.rawValue.uppercased())"), ("newrank", "true"), ("nodesep", "0.26"),
                ("ranksep", "0.3"), ("pad", "0.4"), ("bgcolor", color(.page)), fontName, ("labelloc", "t"),
                ("labeljust", "l"), ("label", header), ("tooltip", .tooltip(diagram.altText)),
            ] + (diagram.isMap ? [("ordering", "out")] : []))
        graph.set(.node, [("shape", "box"), fontName, ("margin", "0.18,0.08"), ("height", "0.33")])
        graph.set(.edge, [fontName, ("arrowsize", "0.8")])
        for (index, members) in diagram.members.enumerated() {
            let group = diagram.groups[index]
            guard group.hasFrame else {
                for node in members { add(node, to: &graph) }
                continue
            }
            graph.subgraph("cluster_\(Diagram.id(ofGroup: index))") { cluster in
                cluster.set(.graph, attributes(of: group))
                for node in members { add(node, to: &cluster) }
            }
        }
        for edge in diagram.edges { add(edge, to: &graph) }
        return graph.source
    }

    private var header: DOTValue {
        let entries = Legend(diagram).entries
        let hasGuess = entries.contains { $0.name == LabelWording.guess }
        let guess = hasGuess ? "\(diagram.isMap ? "?" : glyphs(of: .show)) \(LabelWording.guess)" : ""
        let legend = entries.compactMap { entry in
            if case .sign(let line) = entry.sample { return "\(line?.sign ?? "↗") \(entry.name)" }
            guard case .line(let style) = entry.sample, style.emphasis == .normal, !style.guessed else { return nil }
            return "\(glyphs(of: style.line)) \(entry.name)"
        }.joined(separator: "     ")
        let title = TextBlock(diagram.showsTitle ? diagram.title : "", font: .title, maximumWidth: 600)
        return label(
            [
                (title, .text), (TextBlock(diagram.caution, font: .body, maximumWidth: 600), .tint(.amber, .full)),
                (TextBlock(legend, font: .small), .secondaryText), (TextBlock(guess, font: .small), .faint),
            ], alignment: "left")
    }

    private func glyphs(of line: Line) -> String {
        let shaft =
            switch line.pattern {
            case .solid: line.width > 2 ? "━━" : "──"
            case .dashed: line.width > 2 ? "╍╍" : "╌╌"
            case .dotted: "···"
            case .double: "══"
            }
        return shaft + arrow(line.head).glyph
    }

    private func arrow(_ head: Line.Head?) -> (name: DOTValue, glyph: String) {
        switch head {
        case nil: ("none", "")
        case .filled: ("normal", "►")
        case .hollow: ("empty", "▷")
        case .twin: ("normalnormal", "►►")
        case .square: ("box", "■")
        case .diamond: ("diamond", "◆")
        case .open: ("vee", ">")
        }
    }

    private func attributes(of group: Diagram.Group) -> DOTGraph.Attributes {
        var signed = group
        signed.title = group.emphasis.signed(group.title)
        let (style, heading) = (BoxStyle(group: group), HeadingMetrics(signed))
        return [
            ("label", label([(heading.title, style.titleInk), (heading.caption, .secondaryText)], alignment: "left")),
            ("tooltip", .tooltip(group.tooltip)), ("style", "rounded,filled"), ("fillcolor", color(style.fill)),
            ("color", color(style.border.ink)), ("margin", "16"),
        ]
    }

    private func add(_ index: Int, to graph: inout DOTGraph) {
        var node = diagram.nodes[index]
        guard node.shape != .card else {
            let label = CardMarkup(node: node, theme: theme).label
            return graph.node(
                Diagram.id(ofNode: index),
                [
                    ("label", label), ("tooltip", .tooltip(node.tooltip)), ("class", "card"), ("shape", "none"),
                    ("margin", "0"),
                ])
        }
        node.title = node.emphasis.signed(node.title)
        let (style, metrics) = (NodeStyle(node), NodeMetrics(node))
        let form: DOTGraph.Attributes =
            switch node.shape {
            case .screen, .coordinator, .object: [("width", "1.5"), ("height", "0.53")]
            case .start: [("shape", "circle"), ("width", "0.2"), ("fixedsize", "true")]
            case .link: [("shape", "cds"), ("height", "0.5")]
            case .junction: [("shape", "ellipse"), ("width", "0.33")]
            case .cause, .finish, .landing, .card: []
            }
        graph.node(
            Diagram.id(ofNode: index),
            [
                ("label", label([(metrics.title, style.titleInk), (metrics.caption, .secondaryText)])),
                ("tooltip", .tooltip(node.tooltip)), ("class", "\(node.shape.rawValue)"),
                ("style", style.border.dashes == nil ? "rounded,filled" : "rounded,filled,dashed"),
                ("fillcolor", color(style.fill)), ("color", color(style.border.ink)),
                ("penwidth", .number(style.border.width)),
            ] + form + (node.hasOwnCoordinator ? [("peripheries", "2")] : []))
    }

    private func add(_ edge: Diagram.Edge, to graph: inout DOTGraph) {
        let style = edge.style
        let (ink, head) = (theme[style.ink], arrow(edge.line.head).name)
        var attributes: DOTGraph.Attributes = [
            ("class", "\(edge.line.rawValue)"), ("tooltip", .tooltip(edge.tooltip)), ("penwidth", .number(style.width)),
            ("color", edge.line.pattern == .double ? "\(ink):invis:\(ink)" : "\(ink)"),
        ]
        if !edge.label.isEmpty { attributes.append(("label", label([(edge.labelBlock, style.labelInk)]))) }
        if let row = edge.row {
            attributes += [("tailport", "r\(row):e"), ("headport", "head:w")]
        } else if diagram.nodes[edge.from].group != diagram.nodes[edge.to].group {
            attributes.append(("headport", diagram.direction == .leftToRight ? "w" : "n"))
        } else if edge.line == .push {
            attributes.append(("weight", "4"))
        }
        if edge.line.pattern == .dashed { attributes.append(("style", "dashed")) }
        if edge.line.pattern == .dotted { attributes.append(("style", "dotted")) }
        if edge.isMutual || !edge.isBackwards { attributes.append(("arrowhead", head)) }
        if edge.isMutual || edge.isBackwards {
            attributes += [("arrowtail", head), ("dir", edge.isMutual ? "both" : "back")]
        }
        graph.edge(from: Diagram.id(ofNode: edge.ends.tail), to: Diagram.id(ofNode: edge.ends.head), attributes)
    }

    private func color(_ ink: Ink) -> DOTValue { "\(theme[ink])" }

    private func label(_ blocks: [(text: TextBlock, ink: Ink)], alignment: String = "center") -> DOTValue {
        let markup = blocks.map { $0.text.markup(color: theme[$0.ink], alignment: alignment) }.joined()
        return markup.isEmpty ? "" : .markup(markup)
    }
}
