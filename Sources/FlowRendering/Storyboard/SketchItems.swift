import FlowSupport

/// A screen's elements as one column of things that a move may leave from.
struct SketchItems {
    struct Candidate {
        var item: Sketch.Item
        /// All that it may say.
        var wordings: [String]
        var opens: [String]
        /// It is drawn only if it leads somewhere.
        var isOptional: Bool
        var isInBar: Bool
        /// For each screen that it leads to, the moves that do.
        var links: [[ScreenMoves.Move]] = []

        var isControl: Bool { ![.heading, .image, .event].contains(item.kind) }
    }

    private(set) var candidates: [Candidate] = []

    init(_ elements: [Graph.Element]) {
        for element in elements { add(element, isOptional: false, place: .body) }
        // A screen that has only passing states shows those.
        if candidates.allSatisfy({ $0.isOptional || $0.isInBar }) {
            for index in candidates.indices where !candidates[index].isInBar && candidates[index].item.kind != .menuItem
            {
                candidates[index].isOptional = false
            }
        }
    }

    private enum Place {
        case body, bar, menu
    }

    private mutating func add(_ element: Graph.Element, isOptional inherited: Bool, place: Place) {
        let isOptional = inherited || element.occasional
        let parts = element.elements
        guard !element.cut else { return append(Sketch.Item(kind: .more), for: element, isOptional, .body) }
        switch element.kind {
        case .bar, .tabs: for part in parts { add(part, isOptional: isOptional, place: .bar) }
        case .list, .section:
            if element.text != nil { append(Sketch.Item(kind: .heading), for: element, isOptional, place) }
            if parts.isEmpty && element.kind == .list { add(Graph.Element(.row), isOptional: isOptional, place: place) }
            for part in parts { add(part, isOptional: isOptional, place: place) }
        case .image:
            append(
                Sketch.Item(kind: element.opens.isEmpty && place == .body ? .image : .button), for: element,
                isOptional || place != .body, place)
        case .picker where element.text == nil && parts.count > 1:
            append(Sketch.Item(kind: .segments, details: parts.prefix(4).map(\.text)), for: element, isOptional, .body)
        case .text, .row, .button, .field, .toggle, .picker, .menu:
            let shown = parts.filter { !$0.occasional }
            let accessory = element.kind == .row ? shown.first { [.toggle, .picker].contains($0.kind) } : nil
            var item = Sketch.Item(kind: Self.kind(of: accessory ?? element, in: place))
            // A card of data that one taps is a row, whatever it is made of.
            if item.kind == .button && element.text == nil
                && shown.contains(where: { $0.kind == .text || $0.kind == .image }) && shown.count > 1
            {
                item.kind = .row
            }
            item.hasImage = shown.contains { $0.kind == .image } && item.kind == .row && element.text == nil
            item.details = item.kind == .row ? shown.filter { $0.kind == .text }.prefix(1).map(\.text) : []
            append(item, for: element, isOptional || place == .menu, item.kind == .field ? .body : place)
            for part in parts where ![.text, .image].contains(part.kind) || !part.opens.isEmpty {
                let isField = part.kind == .field && element.kind == .row
                add(part, isOptional: isOptional || !isField, place: element.kind == .menu ? .menu : place)
            }
        }
    }

    private mutating func append(_ item: Sketch.Item, for element: Graph.Element, _ isOptional: Bool, _ place: Place) {
        var worded = item
        worded.text = element.text.map(Self.withoutMarkup)
        let wordings = ([element] + element.elements.filter { $0.kind == .text }).compactMap(\.text)
        candidates.append(
            Candidate(
                item: worded, wordings: wordings, opens: element.opens, isOptional: isOptional, isInBar: place == .bar))
    }

    private static func kind(of element: Graph.Element, in place: Place) -> Sketch.Item.Kind {
        switch element.kind {
        case .field: .field
        case _ where place != .body: .menuItem
        case .text: .text
        case .toggle: .toggle
        case .picker: .picker
        case .button, .menu: .button
        default: .row
        }
    }

    /// SwiftUI shows Markdown's links and emphasis as their words.
    private static func withoutMarkup(_ text: String) -> String {
        text.contains("](") || text.contains("**")
            ? text.replacing(/\[([^\]]*)\]\([^)]*\)/) { $0.1 }.replacing("**", with: "") : text
    }
}
