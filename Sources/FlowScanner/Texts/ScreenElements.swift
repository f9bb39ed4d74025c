import FlowGraph

/// Reads what is on a screen off the view tree that the run has recorded.
struct ScreenElements {
    private static let most: Int = 80
    private static let deepest: Int = 12
    private static let kinds: [String: Graph.Element.Kind] = [
        "Text": .text, "Label": .text, "LabeledContent": .row, "UILabel": .text, "Button": .button, "Link": .button,
        "ShareLink": .button, "UIButton": .button, "UIBarButtonItem": .button, "NavigationLink": .row,
        "Toggle": .toggle,
        "UISwitch": .toggle, "TextField": .field, "SecureField": .field, "TextEditor": .field, "UITextField": .field,
        "UITextView": .field, "Picker": .picker, "DatePicker": .picker, "UISegmentedControl": .picker, "Image": .image,
        "AsyncImage": .image, "UIImageView": .image, "Menu": .menu,
    ]
    private static let groups: [String: Graph.Element.Kind] = ["List": .list, "Form": .list, "Section": .section]
    private static let barItems: Set<String> = ["ToolbarItem", "ToolbarItemGroup", "UIBarButtonItem"]

    private let controls: ControlTexts
    /// The libraries' views that each screen's own code has made, in their order.
    private let made: [Instance: [Instance]]
    private var count: Int = 0

    init(controls: ControlTexts, objects: [Instance]) {
        self.controls = controls
        let views = objects.filter {
            $0.isCreated && $0.type.isExternal
                && ($0.type.name.hasPrefix("UI")
                    ? Self.kinds[$0.type.name] != nil : Self.barItems.contains($0.type.name))
        }
        made = views.reduce(into: [:]) { made, view in
            view.birth.actor.screen.map { made[$0, default: []].append(view) }
        }
    }

    /// Top to bottom, with its bar first.
    mutating func of(_ screen: Instance) -> [Graph.Element] {
        count = 0
        var seen: Set<Instance.Origin> = []
        let own = made[screen, default: []].filter { seen.insert($0.origin).inserted }
        let bar = elements(of: own.filter { Self.barItems.contains($0.type.name) }, in: screen, depth: 0)
        let body = elements(
            of: screen.body.objects + own.filter { !Self.barItems.contains($0.type.name) }, in: screen, depth: 0)
        let rows = screen.rows.prefix(Self.most).map { Graph.Element(.row, text: controls.cells.text(of: $0)) }
        return (bar.isEmpty ? [] : [Graph.Element(.bar, elements: bar)]) + body
            + (rows.isEmpty ? [] : [Graph.Element(.list, elements: rows)])
    }

    private mutating func elements(of views: [Instance], in screen: Instance, depth: Int) -> [Graph.Element] {
        guard depth < Self.deepest else { return [] }
        var found: [Graph.Element] = []
        for view in views where count < Self.most && !view.isDestination && !view.isVisited {
            if !view.type.isExternal {
                // One view was read for all that are made alike.
                let read = view.body.isEmpty ? screen.parts.first { $0.likeness == view.likeness } : view
                found += elements(of: read?.body.objects ?? [], in: screen, depth: depth + 1)
            } else if let kind = Self.kinds[view.type.name] {
                count += 1
                found.append(
                    Graph.Element(
                        kind, text: kind == .image ? nil : controls.text(of: Control(.object(view)), assuming: [])))
            } else if let kind = Self.groups[view.type.name] {
                let title = kind == .section ? controls.title(ofSection: view) : nil
                found.append(
                    Graph.Element(
                        kind, text: title, elements: elements(of: view.contents.objects, in: screen, depth: depth + 1)))
            } else if SwiftUIViews.layouts.contains(view.type.name)
                || SwiftUIViews.contentContainers.contains(view.type.name)
            {
                found += elements(of: view.contents.objects, in: screen, depth: depth + 1)
            }
        }
        return found
    }
}
