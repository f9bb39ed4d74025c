/// Writes a diagram as a Mermaid flowchart. Mermaid has few kinds of line, so each label names its kind.
struct MermaidWriter {
    /// Who has each style. Said once for all of them, styles leave room under Mermaid's limit on characters.
    private struct Users {
        private var styles: [String] = []
        private var ids: [String: [String]] = [:]

        var lists: [(style: String, ids: String)] { styles.map { ($0, ids[$0, default: []].joined(separator: ",")) } }

        mutating func add(_ id: String, to style: String) {
            if ids[style] == nil { styles.append(style) }
            ids[style, default: []].append(id)
        }
    }

    let diagram: Diagram
    let theme: Theme

    var source: String {
        var lines = ["flowchart \(diagram.direction.rawValue.uppercased())"]
        lines.append("  accTitle: \(Self.escaped(diagram.title, lineBreak: " "))")
        lines.append("  accDescr: \(Self.escaped(diagram.altText, lineBreak: " "))")
        if !diagram.caution.isEmpty { lines.append("  caution[\"\(Self.escaped(diagram.caution))\"]") }
        var (classes, linkStyles) = (Users(), Users())
        for (index, members) in diagram.members.enumerated() {
            let group = diagram.groups[index]
            if group.hasFrame {
                let (id, style) = (Diagram.id(ofGroup: index), BoxStyle(group: group))
                lines.append("  subgraph \(id)[\"\(Self.escaped(group.emphasis.signed(group.title)))\"]")
                classes.add(id, to: colors(fill: style.fill, border: style.border, text: style.titleInk))
            }
            for member in members {
                let (id, style) = (Diagram.id(ofNode: member), NodeStyle(diagram.nodes[member]))
                lines.append((group.hasFrame ? "    " : "  ") + id + shape(of: diagram.nodes[member]))
                classes.add(id, to: colors(fill: style.fill, border: style.border, text: style.titleInk))
            }
            if group.hasFrame { lines.append("  end") }
        }
        for (index, edge) in diagram.edges.enumerated() {
            lines.append("  \(Diagram.id(ofNode: edge.from)) \(link(edge)) \(Diagram.id(ofNode: edge.to))")
            guard edge.emphasis != .normal || edge.guessed else { continue }
            let style = edge.style
            linkStyles.add("\(index)", to: "stroke:\(theme[style.ink]),stroke-width:\(style.width.decimal())px")
        }
        for (index, (style, ids)) in classes.lists.enumerated() {
            lines += ["  classDef s\(index) \(style)", "  class \(ids) s\(index)"]
        }
        lines += linkStyles.lists.map { "  linkStyle \($0.ids) \($0.style)" }
        return lines.joined(separator: "\n") + "\n"
    }

    private func shape(of node: Diagram.Node) -> String {
        let words = LabelWording.joined([node.emphasis.signed(node.title), node.caption], separator: "\n")
        let text = "\"\(Self.escaped(words))\""
        let rows = node.rows.map(\.words)
        let lines = ([node.caption] + node.remarks + (node.sketch?.lines(rows: rows) { $0 } ?? rows)).filter {
            !$0.isEmpty
        }
        return switch node.shape {
        case .screen, .coordinator: node.hasOwnCoordinator ? "[[\(text)]]" : "(\(text))"
        case .object: "[\(text)]"
        case .card: "(\"<b>\(Self.escaped(node.title))</b>\(lines.map { "<br>" + Self.escaped($0) }.joined())\")"
        case .start: "((\"start\"))"
        case .junction: "{{\(words.isEmpty ? "\"any\"" : text)}}"
        case .cause, .finish, .landing: "([\(text)])"
        case .link: ">\(text)]"
        }
    }

    private func link(_ edge: Diagram.Edge) -> String {
        let isBroken = edge.line.pattern == .dashed || edge.line.pattern == .dotted
        let arrow = edge.line == .tab ? "==>" : edge.line == .join ? "---" : isBroken ? "-.->" : "-->"
        let kind = [.push, .tab, .join].contains(edge.line) || diagram.isMap ? nil : edge.line.name
        let label = LabelWording.joined([kind, edge.label], separator: ": ")
        return (edge.isMutual ? "<" : "") + arrow + (label.isEmpty ? "" : "|\"\(Self.escaped(label))\"|")
    }

    private func colors(fill: Ink, border: Stroke, text: Ink) -> String {
        "fill:\(theme[fill]),stroke:\(theme[border.ink]),stroke-width:\(border.width.decimal())px,color:\(theme[text])"
            + (border.dashes == nil ? "" : ",stroke-dasharray:3 3")
    }

    /// Labels are read as Markdown and as HTML, so all but plain words become entity codes.
    static func escaped(_ text: String, lineBreak: String = "<br>") -> String {
        var escaped = ""
        for scalar in text.unicodeScalars {
            let printable = scalar.printable
            if scalar == "\n" {
                escaped += escaped.hasSuffix("direction") ? "#32;" + lineBreak : lineBreak
            } else if printable.properties.isWhitespace {
                // Mermaid takes `direction TB` for a statement even within quotes.
                escaped += escaped.last.map { $0 == " " } ?? true || escaped.hasSuffix("direction") ? "#32;" : " "
            } else if printable.isASCII
                ? printable.properties.isAlphabetic || "0123456789,/?".unicodeScalars.contains(printable)
                : !"\u{B0}\u{B6}\u{FB02}\u{FEFF}".unicodeScalars.contains(printable)
            {
                escaped.unicodeScalars.append(printable)
            } else {
                escaped += "#\(printable.value);"
            }
        }
        return escaped.isEmpty ? "#32;" : escaped
    }
}

extension Diagram {
    /// Each default limit of Mermaid that the flowchart passes, in words. Past either, Mermaid draws nothing.
    package var mermaidExcesses: [String] {
        [(mermaid().utf16.count, 50_000, "characters"), (edges.count, 500, "edges")].compactMap { count, limit, unit in
            count > limit ? "\(count) \(unit), where Mermaid allows \(limit)" : nil
        }
    }
}
