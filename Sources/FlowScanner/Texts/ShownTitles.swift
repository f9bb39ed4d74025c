/// Finds the title of a screen whose own code gives it no fixed one, in what the run has made of it.
struct ShownTitles {
    private static let deepest: Int = 6
    private static let frames: Set<String> = [
        "ZStack", "GeometryReader", "Group", "VStack", "NavigationStack", "NavigationView", "WithPerceptionTracking",
        "ScrollView",
    ]
    private static let mostVisits: Int = 12

    unowned let texts: TextMachine

    private var index: SymbolIndex { texts.index }
    private var labels: ViewLabels { ViewLabels(texts: texts) }

    /// Where that is the same for all visits.
    func title(of visits: [Instance]) -> String? {
        guard let type = visits.first?.type, !type.isExternal else { return nil }
        let isView = index.role(of: type) == .view
        let explored = visits.filter { isView || $0.original == nil }.uniqued(by: \.origin).prefix(Self.mostVisits)
        let titles = explored.map { screen in
            texts.query(in: type.file) {
                isView
                    ? modified(screen, depth: 0) ?? bar(atTopOf: labels.children(of: screen), depth: 0)
                    : [["navigationItem", "title"], ["title"]].firstResult { labels.property($0, of: screen) }
            }
        }
        if !isView && titles.allSatisfy({ $0?.text == nil }) && !ScreenTitles.isGiven(to: type, in: index) {
            return PinnedBar.title(of: type, texts)
        }
        if isView && titles.allSatisfy({ $0 == nil }) {
            return ScreenTitles.text(of: principalTexts(in: type), in: type, texts)
        }
        return Set(titles.map { $0?.text }).count == 1 ? titles[0]?.text : nil
    }

    /// A toolbar's item in that place stands where the title does.
    private func principalTexts(in type: NamedType) -> [WrittenTitle] {
        var found: [WrittenTitle] = []
        for part in index.parts(of: type, in: index.files(of: type).filter { $0.words.mentions("principal") }) {
            for statement in part.declaration.code {
                statement.forEachPart {
                    guard case .call(.name("ToolbarItem"), let arguments, _) = $0,
                        arguments.first?.value.lastName == "principal", let content = arguments.last
                    else { return }
                    found.append((content.value, part))
                }
            }
        }
        return found
    }

    /// What a modifier gives: that of the view's caller, or one in the frame that the view is built on.
    private func modified(_ view: Instance, depth: Int) -> ViewLabels.Reading? {
        let isBlank = view.captions.contains { $0.role == .screenTitle && $0.argument.value == [.text("")] }
        if !isBlank, let given = labels.caption(.screenTitle, of: view) { return given }
        let isOpen =
            view.type.isExternal
            ? SwiftUIViews.layouts.contains(view.type.name) && view.type.name != "TabView"
            : depth == 0 || ScreenTitles.hasModifier(view.type, in: index)
        guard isOpen, depth < Self.deepest, depth == 0 || !view.isVisited else { return nil }
        let inner = labels.children(of: view).objects.filter(\.isCreated).compactMap { modified($0, depth: depth + 1) }
        return inner.first.map { first in inner.allSatisfy { $0 == first } ? first : .unknown }
    }

    /// The one text in a row that also has a button without any.
    private func title(besideButtonIn row: Instance) -> ViewLabels.Reading? {
        guard ["HStack", "ZStack"].contains(row.type.libraryName), row.birth.guards == nil,
            case let views = labels.children(of: row).objects,
            case let found = views.filter({ $0.type.libraryName == "Text" }), found.count == 1,
            views.contains(where: { $0.type.libraryName == "Button" && labels.reading(of: $0) == .blank })
        else { return nil }
        return labels.reading(of: found[0])
    }

    /// A bar of the app's own making is the first view in the screen's column, and is given a title.
    private func bar(atTopOf views: Value, depth: Int) -> ViewLabels.Reading? {
        let layouts = views.objects.filter {
            $0.isCreated
                && (Self.frames.contains($0.type.libraryName)
                    || $0.type.declaration?.generics.isEmpty == false && $0.arguments.count == 1
                        && $0.arguments.values.isCallable)
        }
        guard depth < Self.deepest else { return nil }
        return layouts.firstResult { layout in
            let children = labels.children(of: layout)
            guard layout.type.name == "VStack" else { return bar(atTopOf: children, depth: depth + 1) }
            if children.objects.count > 1, let inline = children.objects.first.flatMap(title(besideButtonIn:)) {
                return inline
            }
            guard children.objects.count > 1, let first = children.objects.first, !first.type.isExternal,
                first.birth.guards == nil,
                children.objects.count(where: { $0.type === first.type }) == 1, index.makers(of: first.type).count > 1
            else { return nil }
            return labels.title(among: ArgumentList(first)) ?? title(builtFor: first)
        }
    }

    /// Of the builders that a bar is given, the one that makes a text with no action.
    private func title(builtFor bar: Instance) -> ViewLabels.Reading? {
        let plain = bar.arguments.filter(\.value.isCallable).map(labels.built).filter { views in
            views.objects.count == 1 && views.objects.allSatisfy { !$0.arguments.containsAtom(where: \.isFunction) }
        }
        let readings = plain.map { labels.reading(of: $0) }.filter { $0 != .blank }
        return readings.count == 1 ? readings[0] : nil
    }
}
