import GraphvizKit

/// A phone's texts in lines, and where each part is, from the top left corner of its card.
struct PhoneMetrics: Sendable {
    /// One item, measured.
    struct Cell: Sendable {
        let item: Sketch.Item
        let text: TextBlock
        let details: [TextBlock]
        /// The name of the screen that it leads to, where no line or text says that.
        let target: TextBlock
        let height: Double
        var top: Double = 0

        var middle: Double { top + height / 2 }
    }

    static let width: Double = 216
    static let padding: Double = 13
    static let radius: Double = 24
    static let thumbnailSide: Double = 32
    /// The grey strip above a sheet.
    static let sheetInset: Double = 20
    private static let height: Double = 384
    private static let mostRepeats: Int = 3
    private static let mostEvents: Int = 3

    let sketch: Sketch
    let name: TextBlock
    let tag: TextBlock
    let title: TextBlock
    let leading: TextBlock
    let trailing: TextBlock
    let tabs: [TextBlock]
    let remarks: [TextBlock]
    let screenshotSize: Point
    /// Of the outline's upper edge, of the bar's two edges, and of the outline's lower one.
    let top: Double
    let barTop: Double
    let barBottom: Double
    let bottom: Double
    let tabBarHeight: Double
    private(set) var cells: [Cell]
    var size: Point

    var inlet: Double { top + Self.radius }

    init(_ sketch: Sketch, of node: Diagram.Node) {
        self.sketch = sketch
        tag = Self.block(node.caption == node.title ? "" : node.caption, .small, 76)
        name = Self.block(node.title, .cardTitle, Self.width - 16 - tag.width - (node.step == nil ? 0 : 20))
        remarks = node.remarks.map { Self.block($0, .small, Self.width - 8) }
        let isLeading = sketch.trailing?.row != nil
        let mark = sketch.trailing?.row.map { node.rows[$0].guessed } == true ? "\u{A0}?" : ""
        leading = Self.block(sketch.leading?.text ?? "", .small, 50)
        trailing = Self.block(sketch.trailing?.text.map { $0 + mark } ?? "", isLeading ? .smallBold : .small, 50)
        let side = max(leading.width, trailing.width + (isLeading ? 10 : 0), 20) + Self.padding + 5
        title = Self.block(sketch.title ?? "", .rowBold, Self.width - 2 * side)
        let tabWidth = (Self.width - 20) / Double(max(sketch.tabs.count, 1)) - 2
        let widest = sketch.tabs.flatMap { $0.split(separator: " ") }.map { Font.tiny.width(of: $0) }.max() ?? 0
        let tabFont =
            widest > tabWidth
            ? Font(size: max(6.5, (Font.tiny.size * tabWidth / widest * 10).rounded(.down) / 10)) : .tiny
        tabs = sketch.tabs.map { Self.block($0, tabFont, tabWidth) }
        tabBarHeight = tabs.map(\.height).max().map { $0 + 29 } ?? 0
        screenshotSize = node.thumbnail?.size(within: Point(x: Self.width - 20, y: Self.height - 36)) ?? .zero

        top = max(name.height, tag.height) + 5
        barTop = top + Self.radius - 6 + (sketch.isSheet && node.thumbnail == nil ? Self.sheetInset - 4 : 0)
        let hasBar = !title.isEmpty || sketch.leading != nil || sketch.trailing != nil || sketch.hasBackButton
        barBottom =
            barTop
            + (node.thumbnail != nil
                ? screenshotSize.y : hasBar ? max(title.height, leading.height, trailing.height, 14) + 16 : 8)
        let foot = node.thumbnail == nil ? max(tabBarHeight, 12) + 4 : 12
        cells = Self.fitted(
            Self.cells(of: sketch.items, in: node), into: top + Self.height - barBottom - foot - 4)
        var next = barBottom + 4
        for index in cells.indices {
            cells[index].top = next
            next += cells[index].height
        }
        bottom = max(top + Self.height, next + foot).rounded(.up)
        // Buttons that end a screen stand at its foot.
        let buttons = cells.reversed().prefix { [.button, .alternative].contains($0.item.kind) }.count
        if buttons < cells.count, cells[(cells.count - buttons)...].first?.item.kind == .button {
            for index in cells.indices.suffix(buttons) { cells[index].top += max(0, bottom - foot - next - 6) }
        }
        size = Point(x: Self.width, y: bottom + remarks.reduce(10) { $0 + $1.height + 2 })
    }

    func outlet(ofRow index: Int) -> Double { cells.first { $0.item.row == index }?.middle ?? (barTop + barBottom) / 2 }

    private static func block(_ text: String, _ font: Font, _ width: Double, lines: Int = 200) -> TextBlock {
        TextBlock(text, font: font, maximumWidth: width, maximumLines: lines)
    }

    /// Of a control's further screens that are drawn elsewhere, the first is named and the others are counted.
    private static func cells(of items: [Sketch.Item], in node: Diagram.Node) -> [Cell] {
        var groups: [(item: Sketch.Item, others: Int)] = []
        var first: Int?
        for item in items {
            let isElsewhere = item.kind == .alternative && item.row.map { node.rows[$0].place } == .elsewhere
            if item.kind != .alternative { first = nil }
            if isElsewhere, let first {
                groups[first].others += 1
                continue
            }
            if isElsewhere { first = groups.count }
            groups.append((item, 0))
        }
        // Likewise for the moves of no known control, which would else crowd the screen's own words out.
        let events = groups.indices.filter { index in
            let next = groups[(index + 1)...].prefix { $0.item.kind == .alternative }
            return groups[index].item.kind == .event
                && ([groups[index]] + next).allSatisfy { $0.item.row.map { node.rows[$0].place } == .elsewhere }
        }
        for index in events.dropFirst(mostEvents).reversed() {
            let own = index...index + groups[(index + 1)...].prefix { $0.item.kind == .alternative }.count
            groups[events[mostEvents - 1]].others += groups[own].reduce(0) { $0 + $1.others + 1 }
            groups.removeSubrange(own)
        }
        return groups.map { cell($0.item, in: node, others: $0.others) }
    }

    private static func cell(_ item: Sketch.Item, in node: Diagram.Node, others: Int) -> Cell {
        let row = item.row.map { node.rows[$0] }
        let isNamed =
            row.map {
                $0.place != .card && $0.name.lowercased() != item.text?.lowercased() || item.text == nil
                    || item.kind == .event
            } ?? false
        let target = block(
            isNamed ? (row?.markedName ?? "") + (others > 0 ? " +\(others)" : "") : row?.guessed == true ? "?" : "",
            .caption,
            item.kind == .alternative ? 150 : 66)
        let accessory: Double = item.kind == .toggle ? 32 : row != nil || item.kind == .picker ? 14 : 0
        let room =
            width - 2 * padding - accessory - (target.isEmpty ? 0 : target.width + 6)
            - (item.hasImage ? thumbnailSide + 8 : 0)
            - ([.button, .field, .menuItem].contains(item.kind) ? 16 : 0) - (item.kind == .menuItem ? 24 : 0)
        let font: Font =
            switch item.kind {
            case .heading: .captionBold
            case .event: .rowItalic
            case .text: (item.text?.count ?? 0) > 40 ? .caption : .row
            case .button: .rowBold
            default: row == nil ? .row : .rowBold
            }
        let text = block(item.text ?? "", font, room, lines: row != nil ? 200 : item.kind == .text ? 4 : 3)
        let detailRoom = item.kind == .segments ? (width - 2 * padding) / Double(max(item.details.count, 1)) - 6 : room
        let details = item.details.map { block($0 ?? "", .caption, detailRoom, lines: 2) }
        let detailHeight = details.map { max($0.height, 10) }.max() ?? 0
        let content = max(text.height, target.height, 12)
        let height: Double =
            switch item.kind {
            case .heading: content + 12
            case .text, .alternative: content + 6
            case .more: 14
            case .image: 76
            case .segments: detailHeight + 18
            case .button, .field: content + 20
            case .event, .menuItem: content + 9
            case .row, .toggle, .picker:
                max(max(max(text.height, 12) + detailHeight, content) + 12, item.hasImage ? thumbnailSide + 10 : 0)
            }
        return Cell(item: item, text: text, details: details, target: target, height: height)
    }

    /// All that leads somewhere, and of the rest as much as there is room for, from the top.
    private static func fitted(_ all: [Cell], into room: Double) -> [Cell] {
        let cells = withoutFiller(all)
        var left = room - cells.reduce(0) { $0 + $1.height }
        guard left < 0 else { return repeatingData(in: cells, left: left) }
        var kept = Set(cells.indices.filter { cells[$0].item.isEssential })
        left = room - 14 - kept.reduce(0) { $0 + cells[$1].height }
        let headings = kept.sorted().compactMap { index in cells[..<index].lastIndex { $0.item.kind == .heading } }
        let isAside = cells.map {
            [.image, .more].contains($0.item.kind) || $0.text.lines.count > 1 && $0.item.kind == .text
        }
        for index in headings + cells.indices.filter({ !isAside[$0] || $0 < 3 }) where !kept.contains(index) {
            guard cells[index].height <= left else { break }
            kept.insert(index)
            left -= cells[index].height
        }
        var shown = kept.sorted().map { cells[$0] }
        if shown.last?.item.kind == .heading { shown.removeLast() }
        let empty = TextBlock("", font: .row)
        let more = Cell(item: Sketch.Item(kind: .more), text: empty, details: [], target: empty, height: 14)
        return shown + (kept.count == cells.count ? [] : [more])
    }

    /// A run of grey bars says no more than its first few.
    private static func withoutFiller(_ cells: [Cell]) -> [Cell] {
        var run: [Sketch.Item.Kind] = []
        // Most further images are icons, and nothing tells those from pictures.
        let images = cells.indices.filter { cells[$0].item.kind == .image }.dropFirst()
        return cells.indices.filter { !images.contains($0) }.map { cells[$0] }.filter { cell in
            guard cell.item.text == nil, !cell.item.isEssential, cell.details.allSatisfy(\.isEmpty) else {
                run = []
                return true
            }
            run.append(cell.item.kind)
            let most = cell.item.kind == .button ? 0 : [.text, .row, .field].contains(cell.item.kind) ? 2 : 1
            return run.count { $0 == cell.item.kind } <= most
        }
    }

    /// The one row that stands for a list of data is drawn a few times.
    private static func repeatingData(in cells: [Cell], left: Double) -> [Cell] {
        let rows = cells.indices.filter { cells[$0].item.isData && cells[$0].item.kind == .row }
        guard rows.count == 1, let index = rows.first, cells[index].item.row != nil || index == cells.count - 1 else {
            return cells
        }
        var item = cells[index].item
        (item.row, item.back, item.details) = (nil, nil, item.details.map { _ in nil })
        let empty = TextBlock("", font: .row)
        let height = item.hasImage ? thumbnailSide + 10 : item.details.isEmpty ? 24 : 34
        let copy = Cell(
            item: item, text: empty, details: item.details.map { _ in empty }, target: empty, height: height)
        let end = cells[(index + 1)...].firstIndex { $0.item.kind != .alternative } ?? cells.endIndex
        return cells[..<end] + Array(repeating: copy, count: min(mostRepeats, Int(left / height))) + cells[end...]
    }
}
