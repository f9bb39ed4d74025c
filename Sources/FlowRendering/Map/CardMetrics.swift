import GraphvizKit

/// A card's text in lines, and where each part is, from the card's top left corner. Text wraps, and is never cut.
struct CardMetrics: Sendable {
    struct Row: Sendable {
        let label: TextBlock
        let name: TextBlock
        let top: Double

        var height: Double { max(label.height, name.height) + 2 * CardMetrics.rowPadding }
        /// Of its first line.
        var middle: Double { top + CardMetrics.rowPadding + name.font.lineHeight / 2 }
    }

    static let padding: Double = 9
    static let rowPadding: Double = 2
    /// The room for a kind's sign, and for the arrow after a name.
    static let signWidth: Double = 20
    static let arrowWidth: Double = 13
    /// Where the line from a parent ends.
    static let inlet: Double = 13

    let title: TextBlock
    let tag: TextBlock
    let remarks: [TextBlock]
    let thumbnailSize: Point
    let headHeight: Double
    private(set) var rows: [Row] = []
    let labelWidth: Double
    var size: Point

    /// A narrow one is no wider than a phone.
    init(_ node: Diagram.Node, isNarrow: Bool = false) {
        func block(_ text: String, _ font: Font, _ width: Double) -> TextBlock {
            TextBlock(text, font: font, maximumWidth: isNarrow ? width * 0.6 : width, maximumLines: 200)
        }
        (title, tag) = (block(node.title, .cardTitle, 190), block(node.caption, .small, 100))
        remarks = node.remarks.map { block($0, .small, 280) }
        thumbnailSize = node.thumbnail?.size(within: Point(x: 120, y: 130)) ?? .zero
        headHeight =
            max(title.height, tag.height) + 10 + remarks.reduce(0) { $0 + $1.height + 2 }
            + (node.thumbnail == nil ? 0 : thumbnailSize.y + 6)
        var top = headHeight + (node.rows.isEmpty ? 0 : 2)
        for row in node.rows {
            let measured = Row(
                label: block(row.label, row.isControl ? .row : .rowItalic, 125),
                name: block(row.markedName, row.place == .elsewhere ? .row : .rowBold, 145), top: top)
            rows.append(measured)
            top += measured.height
        }
        labelWidth = rows.map(\.label.width).max() ?? 0
        let names = zip(rows, node.rows).map { $0.name.width + ($1.place == .elsewhere ? Self.arrowWidth : 0) }
        let widths =
            [
                title.width + (tag.isEmpty ? 0 : tag.width + 12), labelWidth + Self.signWidth + (names.max() ?? 0),
                thumbnailSize.x,
            ]
            + remarks.map(\.width)
        size = Point(
            x: ((widths.max() ?? 0) + 2 * Self.padding).rounded(.up), y: (top + (rows.isEmpty ? 0 : 3)).rounded(.up))
    }
}
