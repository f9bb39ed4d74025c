import FlowSupport
import GraphvizKit

/// Writes a scene as SVG, that is whole with attributes alone: sites strip style sheets, and converters ignore them.
struct SVGWriter {
    private let theme: Theme
    private(set) var source: String = ""

    init(scene: Scene, title: String, description: String, theme: Theme) {
        self.theme = theme
        let (width, height) = (scene.size.x.decimal(), scene.size.y.decimal())
        source = """
            <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="\(width)" \
            height="\(height)" viewBox="0 0 \(width) \(height)" role="img" font-family="\(Font.family)" fill="none" \
            stroke-linecap="round" stroke-linejoin="round">

            """
        element("title", title)
        element("desc", description)
        source += "\n<rect class=\"background\" width=\"\(width)\" height=\"\(height)\" fill=\"\(theme[.page])\"/>\n"
        for part in Workers.map(scene.markGroups, inBatchesOf: 256, { SVGWriter($0, theme: theme).source }) {
            source += part
        }
        if let rules = theme.darkStyleSheet(for: source) { source += "<style>\(rules)</style>\n" }
        source += "</svg>\n"
    }

    private init(_ group: MarkGroup, theme: Theme) {
        self.theme = theme

        source += "<g"
        attribute("id", group.id)
        attribute("class", group.classes.joined(separator: " "))
        source += ">"
        if !group.tooltip.isEmpty { element("title", group.tooltip) }
        for mark in group.marks { write(mark) }
        source += "</g>\n"
    }

    private mutating func write(_ mark: DrawingMark) {
        switch mark {
        case .box(let frame, let radius, let fill, let stroke):
            source += "<rect"
            attributes(of: frame)
            attribute("rx", radius.decimal())
            finish(fill: fill, stroke: stroke)
        case .curve(let curve, let fill, let stroke):
            source += "<path d=\""
            write(curve.points)
            source += fill == nil ? "\"" : "Z\""
            finish(fill: fill, stroke: stroke)
        case .text(let block, let top, let alignment, let ink):
            if !block.isEmpty { write(block, top: top, alignment: alignment, ink: ink) }
        case .image(let thumbnail, let frame):
            source += "<image"
            attributes(of: frame)
            source += " xlink:href=\"\(thumbnail.dataURI)\"/>"
        }
    }

    private mutating func write(_ points: [Point]) {
        func command(_ letter: String, _ arguments: ArraySlice<Point>) {
            for (index, point) in arguments.enumerated() {
                source += index == 0 ? letter : " "
                source += point.x.decimal()
                source += ","
                source += point.y.decimal()
            }
        }
        command("M", points.prefix(1))
        for end in stride(from: 3, to: points.count, by: 3) {
            let isStraight = points[end - 3] == points[end - 2] && points[end - 1] == points[end]
            if isStraight { command("L", points[end...end]) } else { command("C", points[(end - 2)...end]) }
        }
    }

    private mutating func write(_ block: TextBlock, top: Point, alignment: Canvas.Alignment, ink: Ink) {
        source += "<text"
        attribute("x", top.x.decimal())
        attribute("y", (top.y + block.baseline(ofLine: 0)).decimal())
        attribute("font-size", block.font.size.decimal())
        attribute("font-weight", block.font.isBold ? "bold" : nil)
        attribute("font-style", block.font.isItalic ? "italic" : nil)
        attribute("text-anchor", alignment == .center ? "middle" : nil)
        attribute("fill", theme[ink])
        source += ">"
        for (index, line) in block.lines.enumerated() {
            if index > 0 {
                source += "<tspan x=\"\(top.x.decimal())\" y=\"\((top.y + block.baseline(ofLine: index)).decimal())\">"
            }
            escape(line)
            if index > 0 { source += "</tspan>" }
        }
        source += "</text>"
    }

    private mutating func attributes(of frame: Rect) {
        attribute("x", frame.minimum.x.decimal())
        attribute("y", frame.minimum.y.decimal())
        attribute("width", frame.size.x.decimal())
        attribute("height", frame.size.y.decimal())
    }

    private mutating func finish(fill: Ink?, stroke: Stroke?) {
        attribute("fill", fill.map { theme[$0] })
        if let stroke {
            attribute("stroke", theme[stroke.ink])
            attribute("stroke-width", stroke.width == 1 ? nil : stroke.width.decimal(places: 2))
            attribute("stroke-dasharray", stroke.dashes.map { "\(max($0.on, 0.1).decimal()) \($0.off.decimal())" })
        }
        source += "/>"
    }

    /// A user's text never goes into an attribute.
    private mutating func attribute(_ name: String, _ value: String?) {
        guard let value else { return }
        source += " "
        source += name
        source += "=\""
        source += value
        source += "\""
    }

    private mutating func element(_ name: String, _ text: String) {
        source += "<\(name)>"
        escape(text)
        source += "</\(name)>"
    }

    private mutating func escape(_ text: String) {
        let isPlain = text.utf8.allSatisfy { $0 >= 0x20 && $0 < 0x7F && $0 != 0x26 && $0 != 0x3C && $0 != 0x3E }
        guard !isPlain else {
            source += text
            return
        }
        for scalar in text.unicodeScalars {
            switch scalar {
            case "&": source += "&amp;"
            case "<": source += "&lt;"
            case ">": source += "&gt;"
            case "\t", "\n", "\r", "\u{85}", "\u{2028}", "\u{2029}": source += "&#\(scalar.value);"
            default: source.unicodeScalars.append(scalar.printable)
            }
        }
    }
}
