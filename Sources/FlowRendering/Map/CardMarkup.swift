import GraphvizKit

/// A card of the map as a table in DOT, with a port for its head and for each row.
struct CardMarkup {
    let node: Diagram.Node
    let theme: Theme

    var label: DOTValue {
        let (style, metrics) = (CardStyle(node: node), CardMetrics(node))
        let head = "bgcolor=\"\(theme[style.headFill])\""
        let title =
            cell(metrics.title, style.titleInk, "colspan=\"3\" port=\"head\" \(head)")
            + cell(metrics.tag, style.remarkInk, head, alignment: "right")
        let remarks = metrics.remarks.enumerated().map { cell($1, style.ink(ofRemark: $0), "colspan=\"4\" \(head)") }
        let rows = node.rows.enumerated().map { index, row in
            let inks = style.inks(of: row)
            return cell(metrics.rows[index].label, inks.label) + cell(TextBlock(row.line.sign, font: .row), inks.sign)
                + cell(metrics.rows[index].name, inks.name)
                + cell(TextBlock(row.place == .elsewhere ? "↗" : "", font: .row), inks.sign, "port=\"r\(index)\"")
        }
        return .markup(
            "<table border=\"1\" cellborder=\"0\" cellspacing=\"0\" cellpadding=\"3\" color=\"\(theme[style.border.ink])\" bgcolor=\"\(theme[.surface])\">"
                + ([title] + remarks
                + (node.sketch?.lines(rows: rows) {
                    cell(TextBlock($0, font: .row, maximumWidth: 220), .secondaryText, "colspan=\"4\"")
                } ?? rows)).map { "<tr>\($0)</tr>" }.joined() + "</table>")
    }

    private func cell(_ text: TextBlock, _ ink: Ink, _ attributes: String = "", alignment: String = "left") -> String {
        "<td align=\"\(alignment)\" \(attributes)>\(text.markup(color: theme[ink], alignment: alignment))</td>"
    }
}

extension TextBlock {
    /// As part of an HTML-like label. Graphviz rejects an empty element.
    func markup(color: String, alignment: String) -> String {
        visibleLines.filter { !$0.isEmpty }.map { line in
            let escaped = DOTValue.escapedForMarkup(line)
            return "<font point-size=\"\(font.size.decimal())\" color=\"\(color)\">"
                + (font.isBold ? "<b>\(escaped)</b>" : font.isItalic ? "<i>\(escaped)</i>" : escaped)
                + "</font><br align=\"\(alignment)\"/>"
        }.joined()
    }
}
