import GraphvizKit

/// How a coordinator's box looks.
struct BoxStyle {
    let group: Diagram.Group

    private var hue: Hue { group.emphasis.hue ?? (group.emphasis == .faded ? .neutral : group.hue) }
    var fill: Ink { .tint(hue, .wash) }
    var titleInk: Ink { group.emphasis == .faded ? .faint : .tint(hue, .full) }
    var border: Stroke {
        group.emphasis.hue == nil
            ? Stroke(ink: .tint(hue, .pale))
            : Stroke(ink: .tint(hue, .full), width: 1.4, dashes: group.emphasis == .removed ? (5, 5) : nil)
    }

    func marks(in frame: Rect, heading: HeadingMetrics) -> [DrawingMark] {
        let top = frame.minimum + Point(x: 16, y: 11)
        return [
            .box(frame, radius: 14, fill: fill, stroke: border),
            .text(heading.title, top: top, alignment: .leading, ink: titleInk),
            .text(
                heading.caption, top: top + Point(x: 0, y: heading.title.height), alignment: .leading,
                ink: .secondaryText),
        ] + NodeStyle.badge(group.emphasis.sign, group.emphasis, at: frame.minimum)
    }
}
