import GraphvizKit

/// How a node looks.
struct NodeStyle {
    let node: Diagram.Node
    let fill: Ink
    let border: Stroke
    let titleInk: Ink

    init(_ node: Diagram.Node) {
        self.node = node
        let isFaded = node.emphasis == .faded
        let hue = node.emphasis.hue ?? (isFaded ? .neutral : node.hue)
        let full: Ink = isFaded ? .faint : .tint(hue, .full)
        let isMuted = node.isShared || node.isStub
        let (fill, titleInk): (Ink, Ink) =
            switch node.shape {
            case .screen, .object: isMuted ? (.tint(.neutral, .wash), .secondaryText) : (.surface, .text)
            case .coordinator: (node.isStub ? .page : .tint(hue, .wash), full)
            case .start, .finish: (full, .page)
            case .cause, .junction: (.tint(hue, .wash), .secondaryText)
            case .landing: (.surface, full)
            case .card: (.tint(hue, .wash), .text)
            case .link: (.tint(hue, .pale), full)
            }
        self.fill = fill
        self.titleInk = isFaded && titleInk != .page ? .faint : titleInk
        let isBold = node.isEntry || node.emphasis.hue != nil
        let isDashed = node.isStub || node.shape == .cause || node.emphasis == .removed
        let thin: Ink = node.shape == .screen && isMuted ? .tint(.neutral, .medium) : .tint(hue, .medium)
        border = Stroke(
            ink: isBold || fill == full ? full : thin, width: isBold ? 2 : 1, dashes: isDashed ? (3, 4) : nil)
    }

    func marks(in frame: Rect, metrics: NodeMetrics) -> [DrawingMark] {
        var marks = outline(frame, radius: metrics.cornerRadius)
        let thumbnailHeight = node.thumbnail == nil ? 0 : metrics.thumbnailSize.y + 10
        let textHeight = metrics.title.height + (metrics.caption.isEmpty ? 0 : metrics.caption.height + 2)
        let alignment: Canvas.Alignment = node.hasHeading ? .leading : .center
        let top = Point(
            x: node.hasHeading
                ? frame.minimum.x + NodeMetrics.padding
                : frame.center.x + (node.shape == .link ? -3 : node.shape == .junction ? 7 : 0),
            y: frame.center.y - (textHeight + thumbnailHeight) / 2)
        marks.append(.text(metrics.title, top: top, alignment: alignment, ink: titleInk))
        marks.append(
            .text(
                metrics.caption, top: top + Point(x: 0, y: metrics.title.height + 2), alignment: alignment,
                ink: node.emphasis == .faded ? .faint : .secondaryText))
        if let thumbnail = node.thumbnail {
            let center = Point(x: frame.center.x, y: top.y + textHeight + 6 + metrics.thumbnailSize.y / 2)
            let place = Rect(center: center, size: metrics.thumbnailSize)
            marks += [
                .box(place.grown(by: 0.5), radius: 0, fill: nil, stroke: Stroke(ink: .faint)), .image(thumbnail, place),
            ]
        }
        return marks + Self.badge(node.step.map(String.init) ?? node.emphasis.sign, node.emphasis, at: frame.minimum)
    }

    func outline(_ frame: Rect, radius: Double) -> [DrawingMark] {
        let (low, high, center) = (frame.minimum, frame.maximum, frame.center)
        if node.shape == .link {
            let corners = [
                low, Point(x: high.x - 10, y: low.y), Point(x: high.x, y: center.y), Point(x: high.x - 10, y: high.y),
                Point(x: low.x, y: high.y), low,
            ]
            return [.curve(Curve(through: corners), fill: fill, stroke: border)]
        }
        var marks: [DrawingMark] = [.box(frame, radius: radius, fill: fill, stroke: border)]
        if node.hasOwnCoordinator {
            marks.append(
                .box(frame.grown(by: -3), radius: radius - 3, fill: nil, stroke: Stroke(ink: border.ink, width: 0.8)))
        }
        if node.shape == .junction {
            let stroke = Stroke(ink: node.emphasis == .faded ? .faint : .tint(node.hue, .full), width: 1.3)
            let star = Point(x: min(center.x, low.x + 14), y: center.y)
            marks += [Point(x: 0, y: 4.6), Point(x: 4, y: 2.3), Point(x: 4, y: -2.3)].map {
                .curve(Curve(through: [star - $0, star + $0]), fill: nil, stroke: stroke)
            }
        }
        return marks
    }

    /// A sign or a number on a corner, which tells an emphasis apart without its colour.
    static func badge(_ text: String?, _ emphasis: Diagram.Emphasis, at corner: Point) -> [DrawingMark] {
        guard let text, let hue = emphasis.hue else { return [] }
        let block = TextBlock(text, font: emphasis.sign == nil ? .smallBold : .heading)
        let center = corner + Point(x: 3, y: 2)
        let frame = Rect(center: center, size: Point(x: max(17, block.width + 8), y: 17))
        return [.box(frame, radius: 8.5, fill: .tint(hue, .full), stroke: nil), block.centered(at: center, ink: .page)]
    }
}
