import GraphvizKit

/// How one item of a sketch looks. Only what leads somewhere has a colour.
struct ItemStyle {
    private static let wash: Ink = .tint(.neutral, .wash)
    private static let grey: Ink = .tint(.neutral, .pale)

    let cell: PhoneMetrics.Cell
    let row: Diagram.Row?
    let hue: Hue
    let area: Rect

    private var accent: Ink? { Self.ink(of: row, hue: hue) }
    private var left: Point { Point(x: area.minimum.x, y: area.center.y) }
    private var right: Point { Point(x: area.maximum.x, y: area.center.y) }

    /// `nil` for a control that leads nowhere, or nowhere on the highlighted way.
    static func ink(of row: Diagram.Row?, hue: Hue) -> Ink? {
        row.flatMap { $0.emphasis == .faded ? nil : $0.guessed ? .faint : .tint(hue, .full) }
    }

    /// A button with a symbol, and no text.
    static func icon(at center: Point, ink: Ink) -> DrawingMark {
        .box(
            Rect(center: center, size: Point(x: 12, y: 12)), radius: 6, fill: nil, stroke: Stroke(ink: ink, width: 1.5))
    }

    var marks: [DrawingMark] {
        switch cell.item.kind {
        case .heading: [text(cell.text, from: left + Point(x: 0, y: 3), ink: .secondaryText)]
        case .text:
            cell.text.isEmpty
                ? [PhoneStyle.bar(from: left, width: area.size.x * 0.72, ink: Self.grey)]
                : [text(cell.text, from: left, ink: cell.text.font == .caption ? .secondaryText : .text)]
        case .row, .toggle, .picker: listRow
        case .button: button
        case .field:
            [
                .box(inset(3), radius: 7, fill: Self.wash, stroke: Stroke(ink: Self.grey, width: 0.6)),
                text(cell.text, from: left + Point(x: 8, y: 0), ink: accent ?? .secondaryText),
            ]
                + target(endingAt: right - Point(x: 6, y: 0))
        case .segments: segments
        case .image: picture(in: inset(4), radius: 9)
        case .menuItem: menuItem
        case .event: [text(cell.text, from: left, ink: accent ?? .secondaryText)] + target(endingAt: right)
        case .alternative:
            [text(TextBlock("or", font: .rowItalic), from: left + Point(x: 4, y: 0), ink: .secondaryText)]
                + target(endingAt: right)
        case .more:
            [-7, 0, 7].map {
                .box(
                    Rect(center: area.center + Point(x: $0, y: 0), size: Point(x: 3, y: 3)), radius: 1.5, fill: .faint,
                    stroke: nil)
            }
        }
    }

    private var listRow: [DrawingMark] {
        let side = PhoneMetrics.thumbnailSide
        let start = left + Point(x: cell.item.hasImage ? side + 8 : 0, y: 0)
        let (textHeight, detail) = (max(cell.text.height, 12), cell.details.first)
        let detailHeight = detail.map { max($0.height, 10) } ?? 0
        let first = start - Point(x: 0, y: detailHeight / 2)
        let room = right.x - start.x - 18 - cell.target.width
        var marks: [DrawingMark] = [
            .curve(
                Curve(through: [
                    Point(x: start.x, y: area.maximum.y), area.maximum + Point(x: PhoneMetrics.padding - 1, y: 0),
                ]), fill: nil, stroke: Stroke(ink: Self.grey, width: 0.8)),
            cell.text.isEmpty
                ? PhoneStyle.bar(
                    from: first, width: min(room, 88), ink: accent == nil ? Self.grey : .tint(hue, .medium))
                : text(cell.text, from: first, ink: accent ?? .text),
        ]
        if let detail {
            let second = start + Point(x: 0, y: textHeight / 2)
            marks.append(
                detail.isEmpty
                    ? PhoneStyle.bar(from: second + Point(x: 0, y: 1), width: min(room, 56), ink: Self.grey)
                    : text(detail, from: second, ink: .secondaryText))
        }
        if cell.item.hasImage {
            marks += picture(
                in: Rect(center: left + Point(x: side / 2, y: 0), size: Point(x: side, y: side)), radius: 7)
        }
        if cell.item.kind == .toggle {
            let track = Rect(center: right - Point(x: 13, y: 0), size: Point(x: 26, y: 15))
            return marks + [
                .box(track, radius: 7.5, fill: Self.grey, stroke: nil),
                .box(
                    Rect(center: track.center - Point(x: 5.5, y: 0), size: Point(x: 11, y: 11)), radius: 5.5,
                    fill: .surface, stroke: nil),
            ] + name(endingAt: right - Point(x: 30, y: 0), ink: .secondaryText)
        }
        guard cell.item.kind == .picker, row == nil else { return marks + target(endingAt: right) }
        return marks
            + [-1, 1].map { way in
                let corners = [Point(x: -7, y: 2 * way), Point(x: -4, y: 5 * way), Point(x: -1, y: 2 * way)]
                return .curve(
                    Curve(through: corners.map { right + $0 }), fill: nil, stroke: Stroke(ink: .faint, width: 1.2))
            }
    }

    private var button: [DrawingMark] {
        let isFilled = row?.place == .card && accent != nil && row?.guessed == false && !cell.text.isEmpty
        let ink: Ink = isFilled ? .page : accent ?? .text
        let fill: Ink =
            isFilled ? .tint(hue, .full) : accent == nil || row?.guessed == true ? Self.grey : .tint(hue, .pale)
        let reserved = row == nil || isFilled ? 0 : cell.target.width + 14
        let center = area.center - Point(x: reserved / 2, y: 0)
        return [
            .box(inset(3), radius: 9, fill: fill, stroke: nil),
            cell.text.isEmpty ? Self.icon(at: center, ink: ink) : cell.text.centered(at: center, ink: ink),
        ] + (isFilled ? [] : target(endingAt: right - Point(x: 6, y: 0)))
    }

    private var menuItem: [DrawingMark] {
        let panel = Rect(minimum: area.minimum + Point(x: 24, y: 1), maximum: area.maximum + Point(x: 5, y: -1))
        let start = Point(x: panel.minimum.x + 8, y: left.y)
        return [
            .box(panel, radius: 6, fill: Self.wash, stroke: Stroke(ink: Self.grey, width: 0.8)),
            cell.text.isEmpty
                ? Self.icon(at: start + Point(x: 6, y: 0), ink: accent ?? .faint)
                : text(cell.text, from: start, ink: accent ?? .text),
        ] + target(endingAt: right)
    }

    private var segments: [DrawingMark] {
        let (track, width) = (inset(4), area.size.x / Double(max(cell.details.count, 1)))
        let chosen = Rect(origin: track.minimum, size: Point(x: width, y: track.size.y)).grown(by: -2)
        return [
            .box(track, radius: 7, fill: Self.grey, stroke: nil), .box(chosen, radius: 5, fill: .surface, stroke: nil),
        ]
            + cell.details.enumerated().map {
                $1.centered(at: left + Point(x: (Double($0) + 0.5) * width, y: 0), ink: .text)
            }
    }

    /// Where a control leads: a chevron before its line, or else the name of a screen that is drawn elsewhere.
    private func target(endingAt end: Point) -> [DrawingMark] {
        guard let row else { return [] }
        let ink: Ink = accent ?? .faint
        let sign = row.place == .elsewhere ? RowSign.elsewhere : RowSign(row.place == .card ? .push : row.line)
        return name(endingAt: end - Point(x: 12, y: 0), ink: row.guessed ? .faint : .secondaryText)
            + sign.marks(at: end - Point(x: 4, y: 0), ink: ink)
    }

    private func name(endingAt end: Point, ink: Ink) -> [DrawingMark] {
        [text(cell.target, from: end - Point(x: cell.target.width, y: 0), ink: ink)]
    }

    private func picture(in frame: Rect, radius: Double) -> [DrawingMark] {
        let unit = min(frame.size.y / 4.5, 10)
        let ridge = [(-1.3, 0.7), (-0.4, -0.8), (0.2, 0.2), (0.6, -0.3), (1.3, 0.7), (-1.3, 0.7)]
        return [
            .box(frame, radius: radius, fill: Self.grey, stroke: nil),
            .curve(
                Curve(through: ridge.map { frame.center + Point(x: $0, y: $1) * unit }), fill: .tint(.neutral, .medium),
                stroke: nil),
        ]
    }

    private func text(_ block: TextBlock, from start: Point, ink: Ink) -> DrawingMark {
        .text(block, top: start - Point(x: 0, y: block.height / 2), alignment: .leading, ink: ink)
    }

    private func inset(_ margin: Double) -> Rect {
        Rect(minimum: area.minimum + Point(x: 0, y: margin), maximum: area.maximum - Point(x: 0, y: margin))
    }
}
