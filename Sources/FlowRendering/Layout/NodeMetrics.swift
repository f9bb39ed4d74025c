import GraphvizKit

/// A node's text in lines, and the size that it needs.
struct NodeMetrics: Sendable {
    static let padding: Double = 13

    let title: TextBlock
    let caption: TextBlock
    let thumbnailSize: Point
    private(set) var size: Point
    let cornerRadius: Double

    init(_ node: Diagram.Node) {
        let font: Font =
            switch node.shape {
            case .screen, .object, .card: .body
            case .coordinator: node.hasHeading ? .heading : Font(size: 13, isBold: true)
            case .start, .cause, .finish, .landing, .link, .junction: .small
            }
        let maximumWidth: Double = node.hasHeading ? 210 : 170
        title = TextBlock(node.title, font: font, maximumWidth: maximumWidth)
        caption = TextBlock(node.caption, font: .small, maximumWidth: maximumWidth, maximumLines: 3)
        thumbnailSize =
            node.thumbnail?.size(within: Point(x: 160, y: 190)) ?? .zero
        let content = Point(
            x: max(title.width, caption.width, thumbnailSize.x) + 2 * Self.padding,
            y: title.height + (caption.isEmpty ? 0 : caption.height + 2)
                + (node.thumbnail == nil ? 0 : thumbnailSize.y + 10))
        let exact =
            switch node.shape {
            case .screen, .object, .card: Point(x: max(content.x, 108), y: max(content.y + 14, 38))
            case .coordinator:
                Point(x: max(content.x, node.hasHeading ? 150 : 108), y: content.y + (node.hasHeading ? 22 : 16))
            case .cause, .finish, .landing: Point(x: content.x - 4, y: content.y + 11)
            case .link: Point(x: content.x + 2, y: content.y + 11)
            case .start: Point(x: 12, y: 12)
            case .junction: title.isEmpty ? Point(x: 24, y: 24) : Point(x: content.x + 12, y: content.y + 22)
            }
        size = Point(x: exact.x.rounded(.up), y: exact.y.rounded(.up))
        cornerRadius =
            switch node.shape {
            case .screen, .coordinator, .card: 10
            case .object, .link: 2
            case .cause, .finish, .landing, .start, .junction: min(size.x / 2, size.y / 2, 12)
            }
    }

    mutating func widen(to width: Double) { size.x = max(size.x, width) }

    /// Lets that many lines leave side by side.
    mutating func makeRoom(forLines count: Int, direction: Diagram.Direction) {
        let needed = Double(count - 1) * Panel.laneWidth + 2 * min(cornerRadius, 10)
        let turned = direction.turned(size)
        size = direction.turned(Point(x: turned.x, y: max(turned.y, needed)))
    }
}

extension Thumbnail {
    func size(within room: Point) -> Point {
        let pixels = Point(x: Double(pixelWidth), y: Double(pixelHeight))
        return pixels * min(room.x / pixels.x, room.y / pixels.y)
    }
}
