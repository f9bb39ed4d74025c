import FlowGraph

/// Reads what SwiftUI views show, by running their bodies with nothing left out.
struct SwiftUISketch {
    private typealias Element = Graph.Element

    private static let deepest: Int = 24
    private static let mostRepeats: Int = 40
    private static let controls: [String: Element.Kind] = [
        "Button": .button, "Link": .button, "ShareLink": .button, "PhotosPicker": .button, "AsyncButton": .button,
        "NavigationLink": .row, "FlowLink": .row, "LabeledContent": .row, "DisclosureGroup": .row, "Stepper": .row,
        "Toggle": .toggle, "Picker": .picker, "DatePicker": .picker, "ColorPicker": .picker, "Menu": .menu,
        "TextField": .field, "SecureField": .field, "TextEditor": .field, "Label": .text, "ProgressView": .text,
    ]
    /// Those whose closure with no label is their content, unless another argument is.
    private static let holders: Set<String> = ["Button", "NavigationLink", "Menu", "Picker", "DisclosureGroup"]
    private static let systemButtons: [String: String] = ["EditButton": "Edit", "PasteButton": "Paste"]
    private static let pictures: Set<String> = ["Map", "Chart", "VideoPlayer", "WebView"]
    private static let builderLabels: Set<String?> = [
        nil, "content", "label", "header", "footer", "rowContent", "description", "actions", "root", "sidebar",
    ]

    let easel: Easel
    /// The app's views that are being read, outermost first.
    private var nest: [NamedType] = []
    private var depth: Int = 0
    /// A symbol beside a text only decorates it.
    private var isInline: Bool = false

    init(_ easel: Easel) { self.easel = easel }

    /// Of siblings, with those marked that the main state does not show.
    func elements(of views: Value, isShown: Bool = false) -> [Graph.Element] {
        guard depth < Self.deepest else { return [] }
        var inner = self
        inner.depth += 1
        let siblings = views.objects.filter { $0.isCreated || isShown }.uniqued()
        var drawn = Dictionary(uniqueKeysWithValues: siblings.map { ($0, inner.decorated($0)) })
        func weight(of branch: [Instance]) -> Int {
            branch.flatMap { drawn[$0] ?? [] }.filter { !$0.occasional }.flatMap(\.withDescendants).reduce(0) {
                $0 + ($1.occasional ? 0 : [.list, .section, .row].contains($1.kind) ? 6 : $1.kind == .text ? 1 : 2)
            }
        }
        for choice in easel.sitting.choices where choice.joined().allSatisfy({ drawn[$0] != nil }) {
            let weights = choice.map(weight)
            // A lone `if` around a text or two is a message.
            let main =
                choice.count == 1 && weights[0] < 3 ? [] : choice[weights.firstIndex(of: weights.max() ?? 0) ?? 0]
            for view in choice.joined() where !main.contains(view) {
                drawn[view] = drawn[view].map(Easel.marked(occasional:))
            }
        }
        return siblings.flatMap { drawn[$0] ?? [] }
    }

    /// With what modifiers add to it.
    private func decorated(_ view: Instance) -> [Element] {
        let calls = easel.sitting.attachments[view] ?? []
        guard !easel.isSpent, !calls.contains(where: { $0.name == "hidden" && $0.arguments.isEmpty }) else { return [] }
        var found = view.type.isExternal ? elements(ofLibraryView: view) : elements(ofOwn: view)
        if case let opens = easel.leads[view], !opens.isEmpty, !found.isEmpty,
            found.flatMap(\.withDescendants).allSatisfy(\.opens.isEmpty)
        {
            let controls = found.indices.filter { [.button, .row, .menu].contains(found[$0].kind) }
            if controls.count == 1 {
                found[controls[0]].opens = opens
            } else if controls.isEmpty && found.allSatisfy({ $0.kind == .text || $0.kind == .image }) {
                found = [Easel.control(.row, of: found, opens: opens)]
            }
        }
        for call in calls {
            let contents = call.arguments.filter {
                $0.value.isCallable || $0.value.objects.contains(where: \.isCreated)
            }
            switch call.name {
            case "toolbar", "navigationBarItems":
                let items = inline.elements(in: contents, of: view)
                easel.bar += items
            case "searchable":
                let prompt = call.arguments.first { $0.label == "prompt" }.map { easel.text(of: $0, in: view) }
                easel.bar.append((prompt ?? ShownText()).element(.field))
            case "safeAreaInset", "safeAreaBar":
                let inset = elements(in: contents, of: view)
                found = call.arguments["edge"]?.tags.first?.name == "top" ? inset + found : found + inset
            case "overlay":
                let over = inline.elements(in: contents, of: view).filter { $0.kind != .image }
                found += over.flatMap { $0.kind == .button ? [$0] : Easel.marked(occasional: [$0]) }
            case "background":
                let behind = inline.elements(in: contents.filter(\.value.isCallable), of: view)
                found += Easel.marked(occasional: behind.filter { $0.text != nil })
            default: break
            }
        }
        return found
    }

    private func elements(ofOwn view: Instance) -> [Element] {
        guard easel.index.members(named: "body", of: view.type).field != nil, !nest.contains(view.type),
            nest.isEmpty || !easel.leads.neighbours.contains(view.type)
        else { return [] }
        var inner = self
        // A frame, such as a card, may well be inside another of its type.
        if view.type.declaration?.generics.isEmpty != false || nest.isEmpty { inner.nest.append(view.type) }
        let found = inner.elements(of: easel.ask(near: view) { easel.machine.read("body", of: .object(view)) })
        // One that is given a text and shows nothing but pieces of text only styles that.
        guard !found.isEmpty, found.allSatisfy({ $0.kind == .text && $0.text == nil }),
            let first = view.arguments.first,
            first.label == nil, case let given = easel.text(of: first, in: view), !given.hasData, !given.fixed.isEmpty
        else { return found }
        return [given.element(.text)]
    }

    private func elements(ofLibraryView view: Instance) -> [Element] {
        let (name, builders) = (view.type.simpleName, builders(of: view))
        if let kind = Self.controls[name] { return control(kind, view).map { [easel.counting($0)] } ?? [] }
        switch name {
        case "Text":
            let text = view.arguments.first.map { easel.text(of: $0, in: view) } ?? ShownText()
            return text.isEmpty ? [] : [easel.counting(text.element(.text))]
        case "Section": return section(view)
        case "List", "Form", "Table", "LazyVGrid", "LazyHGrid":
            return [Element(.list, elements: repeating(view).flatMap(asRow))]
        case "ForEach", "ForEachStore", "OutlineGroup": return repeating(view)
        case "HStack", "LazyHStack", "GridRow":
            let parts = inline.elements(in: builders, of: view)
            let isRow = parts.count > 1 && parts.contains { $0.kind == .text && !$0.occasional }
            return isRow && parts.allSatisfy { $0.kind != .list } ? [Easel.control(.row, of: parts, opens: [])] : parts
        case "ToolbarItem", "ToolbarItemGroup":
            let place = view.arguments["placement"]?.tags.first?.name
            let items = place == "keyboard" ? [] : elements(in: builders, of: view)
            return items.filter { place != "principal" || $0.kind == .picker || $0.kind == .field }
        case "TabView":
            let pages = easel.sitting.attachments[view]?.contains { $0.name == "tabViewStyle" } == true
            return pages ? elements(in: builders, of: view) : []
        case "NavigationSplitView", "ViewThatFits":
            let first = builders.first.map { built($0, of: view) } ?? []
            return elements(of: name == "ViewThatFits" ? Array(first.prefix(1)) : first)
        case "ContentUnavailableView", "GroupBox":
            let title = title(of: view).map { [$0.element(.text)] } ?? []
            let others = view.arguments.filter { $0.label == "description" && !$0.value.isCallable }
            return title + elements(in: others + builders, of: view)
        case "TableColumn": return title(of: view).map { [$0.element(.text)] } ?? []
        case _ where name.hasSuffix("Image") || Self.pictures.contains(name):
            return isInline && view.arguments["systemName"] != nil ? [] : [Element(.image)]
        default:
            return Self.systemButtons[name].map { [Element(.button, text: $0)] } ?? elements(in: builders, of: view)
        }
    }

    private func control(_ kind: Element.Kind, _ view: Instance) -> Element? {
        let (name, arguments) = (view.type.simpleName, view.arguments)
        let closures = arguments.filter(\.value.isCallable)
        let hasOtherContent = arguments.contains { ["action", "destination", "value", "state"].contains($0.label) }
        let isHolder = Self.holders.contains(name) && !hasOtherContent
        let label =
            closures.first { $0.label == "label" || $0.label == "title" }
            ?? arguments.first { $0.label == "label" } ?? (isHolder ? nil : closures.first { $0.label == nil })
        let title = title(of: view).map { [$0.element(.text)] }
        var parts = title ?? label.map { inline.elements(in: [$0], of: view) } ?? []
        if parts.isEmpty, name == "Label",
            let read = easel.ask(near: view, { ViewLabels(texts: easel.texts).reading(of: view).text })
        {
            parts = [Element(.text, text: read)]
        }
        if let prompt = arguments.first(where: { $0.label == "prompt" }) {
            parts = [easel.text(of: prompt, in: view).element(.text)] + parts
        }
        if name == "LabeledContent", let value = arguments.first(where: { $0.label == "value" }) {
            parts.append(easel.text(of: value, in: view).element(.text))
        }
        let opens = easel.leads[view]
        // A link with no label is set off by something else, and a spinner says nothing.
        guard !parts.isEmpty || kind != .text && kind != .row else { return nil }
        var element = Easel.control(kind, of: parts, opens: opens)
        let isListed = easel.sitting.attachments[view]?.contains { call in
            call.name == "pickerStyle" && call.first.tags.contains { $0.name == "segmented" || $0.name == "inline" }
        }
        if ["Menu", "DisclosureGroup", "LabeledContent"].contains(name) || isListed == true {
            let content = closures.filter { $0.label == "content" || $0.label == nil && (title != nil || isHolder) }
            element.elements += inline.elements(in: content, of: view)
        }
        return element
    }

    private func section(_ view: Instance) -> [Element] {
        func part(_ label: String) -> [Element] {
            inline.elements(in: view.arguments.filter { $0.label == label }, of: view)
        }
        let head = Easel.control(.section, of: title(of: view).map { [$0.element(.text)] } ?? part("header"), opens: [])
        let content = builders(of: view).filter { $0.label == nil || $0.label == "content" }
        let rows = elements(in: content, of: view).flatMap(asRow)
        let all = head.elements.filter { $0.kind != .image } + rows + part("footer")
        return all.isEmpty && head.text == nil ? [] : [Element(.section, text: head.text, elements: all)]
    }

    /// In a list, a text or a button is a row.
    private func asRow(_ element: Element) -> [Element] {
        var row = element
        if element.kind == .button || element.kind == .text { row.kind = .row }
        return [row]
    }

    /// Once for each element that is known, and once for those that are not.
    private func repeating(_ view: Instance) -> [Element] {
        let builders = builders(of: view)
        guard let data = view.arguments.first, data.label == nil, !data.value.isCallable,
            let builder = builders.first(where: \.value.isCallable)
        else { return elements(in: builders, of: view) }
        let items = easel.ask(near: view) { easel.machine.sequence(of: easel.texts.value(of: data)) }
        let each = (items.elements + items.others).nonEmpty ?? [[.unknown]]
        let drawn = each.prefix(Self.mostRepeats).map { item in
            elements(of: easel.ask(near: view) { easel.machine.call(builder.value, [Actual(value: item)]) })
        }
        return Array(drawn.uniqued().joined())
    }

    private func title(of view: Instance) -> ShownText? {
        guard let first = view.arguments.first, first.label == nil, !first.value.isCallable,
            first.value.bindings.isEmpty
        else { return nil }
        return easel.text(of: first, in: view)
    }

    private func builders(of view: Instance) -> [Actual] {
        view.arguments.filter { $0.value.isCallable && Self.builderLabels.contains($0.label) }
    }

    private func elements(in arguments: [Actual], of view: Instance) -> [Element] {
        arguments.flatMap { elements(of: built($0, of: view)) }
    }

    private func built(_ argument: Actual, of view: Instance) -> Value {
        easel.ask(near: view) {
            let isMade = argument.value.allSatisfy { $0.object?.isCreated == true }
            return isMade ? argument.value : ViewLabels(texts: easel.texts).built(argument)
        }
    }

    private var inline: SwiftUISketch {
        var inline = self
        inline.isInline = true
        return inline
    }
}
