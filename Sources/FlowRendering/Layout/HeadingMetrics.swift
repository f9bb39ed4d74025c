import GraphvizKit

/// The heading of a coordinator's box.
struct HeadingMetrics: Sendable {
    let title: TextBlock
    let caption: TextBlock

    var size: Point { Point(x: max(title.width, caption.width), y: title.height + caption.height) }

    init(_ group: Diagram.Group) {
        title = TextBlock(group.title, font: .heading, maximumWidth: 280, maximumLines: 3)
        caption = TextBlock(group.caption, font: .small, maximumWidth: 280, maximumLines: 2)
    }
}
