import GraphvizKit

/// How a card of the map and its rows look.
struct CardStyle {
    private static let radius: Double = 7

    let node: Diagram.Node

    private var isFaded: Bool { node.emphasis == .faded }
    private var hue: Hue { node.emphasis.hue ?? (isFaded ? .neutral : node.hue) }
    var headFill: Ink { .tint(hue, isFaded ? .wash : .pale) }
    var titleInk: Ink { isFaded ? .faint : .text }
    var remarkInk: Ink { isFaded ? .faint : .secondaryText }
    var border: Stroke {
        node.emphasis.hue == nil ? Stroke(ink: .tint(hue, .medium)) : Stroke(ink: .tint(hue, .full), width: 2)
    }

    func ink(ofRemark index: Int) -> Ink { index == node.guessedRemark ? .faint : remarkInk }

    func inks(of row: Diagram.Row) -> (label: Ink, sign: Ink, name: Ink) {
        if row.emphasis == .faded { return (.faint, .faint, .faint) }
        if let hue = row.emphasis.hue {
            return (.tint(hue, .full), .tint(hue, row.guessed ? .medium : .full), .tint(hue, .full))
        }
        if row.guessed { return (.faint, .faint, .faint) }
        let name: Ink = row.place == .elsewhere ? .secondaryText : row.hue == node.hue ? .text : .tint(row.hue, .full)
        return (row.isControl ? .text : .secondaryText, .line, name)
    }

    func marks(in frame: Rect, metrics: CardMetrics) -> [DrawingMark] {
        let (low, high) = (frame.minimum, frame.maximum)
        let (left, neck) = (low.x + CardMetrics.padding, low.y + metrics.headHeight)
        var head = Curve(
            through: [Point(x: low.x, y: neck), low, Point(x: high.x, y: low.y), Point(x: high.x, y: neck)],
            radius: Self.radius)
        head.addLine(to: head.start)
        var marks: [DrawingMark] = [
            .box(frame, radius: Self.radius, fill: node.rows.isEmpty ? headFill : .surface, stroke: nil)
        ]
        if !node.rows.isEmpty { marks.append(.curve(head, fill: headFill, stroke: nil)) }
        marks += [
            .box(frame, radius: Self.radius, fill: nil, stroke: border),
            .text(metrics.title, top: Point(x: left, y: low.y + 5), alignment: .leading, ink: titleInk),
            .text(
                metrics.tag, top: Point(x: high.x - CardMetrics.padding - metrics.tag.width, y: low.y + 7),
                alignment: .leading,
                ink: remarkInk),
        ]
        var top = low.y + 7 + max(metrics.title.height, metrics.tag.height)
        for (index, remark) in metrics.remarks.enumerated() {
            marks.append(.text(remark, top: Point(x: left, y: top), alignment: .leading, ink: ink(ofRemark: index)))
            top += remark.height + 2
        }
        if let thumbnail = node.thumbnail {
            let size = metrics.thumbnailSize
            marks.append(.image(thumbnail, Rect(origin: Point(x: frame.center.x - size.x / 2, y: top + 2), size: size)))
        }
        return marks + NodeStyle.badge(node.step.map(String.init), node.emphasis, at: low - Point(x: 4, y: 4))
    }

    func marks(ofRow index: Int, in frame: Rect, metrics: CardMetrics) -> [DrawingMark] {
        let (row, measured) = (node.rows[index], metrics.rows[index])
        let (inks, left) = (inks(of: row), frame.minimum.x + CardMetrics.padding)
        let (top, middle) = (frame.minimum.y + measured.top + CardMetrics.rowPadding, frame.minimum.y + measured.middle)
        let nameLeft = left + metrics.labelWidth + CardMetrics.signWidth
        var marks: [DrawingMark] = [
            .text(measured.label, top: Point(x: left, y: top), alignment: .leading, ink: inks.label),
            .text(measured.name, top: Point(x: nameLeft, y: top), alignment: .leading, ink: inks.name),
        ]
        marks += RowSign(row.line).marks(at: Point(x: nameLeft - CardMetrics.signWidth / 2, y: middle), ink: inks.sign)
        if row.place == .elsewhere {
            marks += RowSign.elsewhere.marks(
                at: Point(x: nameLeft + measured.name.width + 8, y: middle), ink: inks.sign)
        }
        return marks
            + NodeStyle.badge(row.step.map(String.init), row.emphasis, at: Point(x: frame.maximum.x + 2, y: middle - 2))
    }
}

/// A small sign in a row. It is drawn, since fonts differ in what they have.
struct RowSign {
    static let elsewhere: RowSign = RowSign(strokes: [[(-3, 3), (3, -3)], [(-1, -3), (3, -3), (3, 1)]])

    private var strokes: [[(x: Double, y: Double)]]
    private var isFilled: Bool = false

    func marks(at center: Point, ink: Ink) -> [DrawingMark] {
        strokes.map { corners in
            .curve(
                Curve(through: corners.map { center + Point(x: $0.x, y: $0.y) }), fill: isFilled ? ink : nil,
                stroke: Stroke(ink: ink, width: 1.2))
        }
    }
}

extension RowSign {
    init(_ line: Line) {
        isFilled = line == .tab || line == .detail
        strokes =
            switch line {
            case .push: [[(-1.5, -3.5), (2, 0), (-1.5, 3.5)]]
            case .present: [[(0, 4), (0, -4)], [(-3, -1), (0, -4), (3, -1)]]
            case .root: [[(-3.5, -3.5), (0, 0), (-3.5, 3.5)], [(0.5, -3.5), (4, 0), (0.5, 3.5)]]
            case .tab: [[(-3.5, -1), (3.5, -1), (3.5, 1), (-3.5, 1), (-3.5, -1)]]
            case .select: [[(-4, -2), (4, -2), (2, -4)], [(4, 2), (-4, 2), (-2, 4)]]
            case .detail: [[(-2, -2), (2, -2), (2, 2), (-2, 2), (-2, -2)]]
            case .embed: [[(0, -3.5), (3.5, 0), (0, 3.5), (-3.5, 0), (0, -3.5)]]
            default: [[(-4, 0), (4, 0)], [(1, -3), (4, 0), (1, 3)]]
            }
    }
}
