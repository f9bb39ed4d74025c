/// What a phone shows of one screen. It keeps order and grouping, and knows no real layout.
package struct Sketch: Hashable, Sendable, Encodable {
    /// One thing below another.
    package struct Item: Hashable, Sendable, Encodable {
        enum Kind: String, Sendable, Encodable {
            case heading, text, row, button, field, toggle, picker, segments, image
            /// An entry of a menu, or a bar button for which the bar has no room.
            case menuItem
            /// A move that no control on the screen is known to make. Its text says what does.
            case event
            /// A further screen that the control above may lead to.
            case alternative
            /// What is left out.
            case more
        }

        var kind: Kind
        /// `nil` for data, and for an icon.
        var text: String?
        var details: [String?] = []
        var hasImage: Bool = false
        /// The position of its move among the phone's rows.
        var row: Int?
        /// How it leaves the screen.
        var back: Transition.Kind?

        var isEssential: Bool { row != nil || back != nil }
        var isData: Bool { text == nil && [.row, .text].contains(kind) }
    }

    var title: String?
    var isSheet: Bool = false
    var hasBackButton: Bool = false
    var leading: Item?
    var trailing: Item?
    var items: [Item] = []
    var tabs: [String] = []
    var selectedTab: Int?

    var hasData: Bool { items.contains(where: \.isData) }

    /// For formats that have only text: each of `rows` in its place among the other texts.
    func lines<Line>(rows: [Line], _ line: (String) -> Line) -> [Line] {
        ([leading, trailing].compactMap(\.self) + items).compactMap { item in
            item.row.map { rows[$0] } ?? item.text.map(line)
        }
    }
}
