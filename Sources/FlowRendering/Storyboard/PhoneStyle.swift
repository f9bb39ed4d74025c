import GraphvizKit

/// How a phone looks: its outline and bars, with a sketch or a screenshot inside.
struct PhoneStyle {
    let node: Diagram.Node
    let metrics: PhoneMetrics
    let frame: Rect

    private var sketch: Sketch { metrics.sketch }
    private var hue: Hue { node.emphasis.hue ?? node.hue.accent }
    private var outline: Rect {
        Rect(minimum: point(frame.minimum.x, metrics.top), maximum: point(frame.maximum.x, metrics.bottom))
    }

    /// What stands for a line of data.
    static func bar(from left: Point, width: Double, ink: Ink) -> DrawingMark {
        .box(Rect(origin: left - Point(x: 0, y: 3), size: Point(x: width, y: 6)), radius: 3, fill: ink, stroke: nil)
    }

    /// Those of the phone itself, and those of each control that leads somewhere.
    var marks: (card: [DrawingMark], rows: [[DrawingMark]]) {
        var card = shell + captions
        var rows: [[DrawingMark]] = node.rows.map { _ in [] }
        if let thumbnail = node.thumbnail {
            let center = point(frame.center.x, (metrics.barTop + metrics.barBottom) / 2)
            card.append(.image(thumbnail, Rect(center: center, size: metrics.screenshotSize)))
        } else {
            card += navigationBar + tabBar
            if let row = sketch.trailing?.row { rows[row] = trailingButton } else { card += trailingButton }
        }
        for cell in metrics.cells {
            let area = Rect(
                minimum: point(frame.minimum.x + PhoneMetrics.padding, cell.top),
                maximum: point(frame.maximum.x - PhoneMetrics.padding, cell.top + cell.height))
            let style = ItemStyle(cell: cell, row: cell.item.row.map { node.rows[$0] }, hue: hue, area: area)
            if let row = cell.item.row { rows[row] = style.marks } else { card += style.marks }
        }
        return (card, rows)
    }

    private var shell: [DrawingMark] {
        let (radius, border) = (PhoneMetrics.radius, Stroke(ink: .tint(.neutral, .medium), width: 1.5))
        guard sketch.isSheet, node.thumbnail == nil else {
            return [.box(outline, radius: radius, fill: .surface, stroke: border)]
        }
        let (low, high) = (outline.minimum + Point(x: 0, y: PhoneMetrics.sheetInset), outline.maximum)
        return [
            .box(outline, radius: radius, fill: .tint(.neutral, .pale), stroke: border),
            .box(Rect(minimum: low, maximum: high), radius: radius, fill: .surface, stroke: nil),
            .box(
                Rect(center: Point(x: frame.center.x, y: low.y + 7), size: Point(x: 30, y: 4)), radius: 2,
                fill: .tint(.neutral, .pale), stroke: nil),
            .box(outline, radius: radius, fill: nil, stroke: border),
        ]
    }

    /// Its name above it, and its ways in from outside below.
    private var captions: [DrawingMark] {
        let left = frame.minimum.x + 3 + (node.step == nil ? 0 : 20)
        var marks: [DrawingMark] = [
            .text(
                metrics.name, top: point(left, metrics.top - 5 - metrics.name.height), alignment: .leading, ink: .text),
            .text(
                metrics.tag, top: point(frame.maximum.x - 3 - metrics.tag.width, metrics.top - 5 - metrics.tag.height),
                alignment: .leading, ink: .tint(node.hue, .full)),
        ]
        var top = metrics.bottom + 5
        for (index, remark) in metrics.remarks.enumerated() {
            let ink: Ink = index == node.guessedRemark ? .faint : .secondaryText
            marks.append(.text(remark, top: point(frame.center.x, top), alignment: .center, ink: ink))
            top += remark.height + 2
        }
        return marks
            + NodeStyle.badge(
                node.step.map(String.init), node.emphasis, at: point(frame.minimum.x + 7, metrics.top - 15))
    }

    private var barMiddle: Double { (metrics.barTop + metrics.barBottom) / 2 }

    private var navigationBar: [DrawingMark] {
        guard metrics.barBottom - metrics.barTop > 10 else { return [] }
        let left = point(frame.minimum.x + PhoneMetrics.padding, barMiddle)
        var marks: [DrawingMark] = [
            rule(at: metrics.barBottom), metrics.title.centered(at: point(frame.center.x, barMiddle), ink: .text),
        ]
        if !metrics.leading.isEmpty {
            marks.append(
                .text(
                    metrics.leading, top: left - Point(x: 0, y: metrics.leading.height / 2), alignment: .leading,
                    ink: .secondaryText))
        } else if sketch.leading != nil && !sketch.hasBackButton {
            marks.append(ItemStyle.icon(at: left + Point(x: 7, y: 0), ink: .faint))
        } else if sketch.hasBackButton {
            let corners = [left + Point(x: 6, y: -6), left, left + Point(x: 6, y: 6)]
            marks.append(.curve(Curve(through: corners), fill: nil, stroke: Stroke(ink: .line, width: 1.6)))
        }
        return marks
    }

    private var trailingButton: [DrawingMark] {
        guard let item = sketch.trailing else { return [] }
        let row = item.row.map { node.rows[$0] }
        let ink = ItemStyle.ink(of: row, hue: hue) ?? .secondaryText
        let isElsewhere = row.map { $0.place != .card } ?? false
        let right = point(frame.maximum.x - PhoneMetrics.padding - (isElsewhere ? 9 : 0), barMiddle)
        let text = metrics.trailing
        let label: DrawingMark =
            text.isEmpty
            ? ItemStyle.icon(at: right - Point(x: 7, y: 0), ink: row == nil ? .faint : ink)
            : .text(text, top: right - Point(x: text.width, y: text.height / 2), alignment: .leading, ink: ink)
        return [label] + (isElsewhere ? RowSign.elsewhere.marks(at: right + Point(x: 7, y: 0), ink: ink) : [])
    }

    private var tabBar: [DrawingMark] {
        guard !metrics.tabs.isEmpty else { return [] }
        let top = metrics.bottom - metrics.tabBarHeight
        let width = (frame.size.x - 20) / Double(metrics.tabs.count)
        return [rule(at: top)]
            + metrics.tabs.enumerated().flatMap { index, label -> [DrawingMark] in
                let x = frame.minimum.x + 10 + (Double(index) + 0.5) * width
                let ink: Ink = index == sketch.selectedTab ? .tint(hue, .full) : .secondaryText
                let icon = Rect(center: point(x, top + 13), size: Point(x: 12, y: 12))
                return [
                    .box(
                        icon, radius: 4, fill: index == sketch.selectedTab ? ink : nil,
                        stroke: Stroke(ink: index == sketch.selectedTab ? ink : .faint, width: 1.4)),
                    .text(label, top: point(x, top + 22), alignment: .center, ink: ink),
                ]
            }
    }

    private func rule(at height: Double) -> DrawingMark {
        .curve(
            Curve(through: [point(frame.minimum.x + 1, height), point(frame.maximum.x - 1, height)]), fill: nil,
            stroke: Stroke(ink: .tint(.neutral, .pale)))
    }

    private func point(_ x: Double, _ height: Double) -> Point { Point(x: x, y: frame.minimum.y + height) }
}
