/// Finds the screens in what is shown: it goes down until a view has a title or content of its own.
///
/// A view that only forwards, loads, hosts or frames gives way, and tabs and columns are screens.
final class ScreenRule {
    private static let splitters: Set<String> = ["TabView", "NavigationSplitView", "FlowStack"]

    private static let fewestTabs: Int = 3
    private static let mostPanes: Int = 8

    private unowned let views: SwiftUIViews
    /// For each view that a body shows in place of others, the first of them.
    private var choices: [Instance: Instance] = [:]
    /// The views in any branch, and those in the cases of a `switch`.
    private var conditionals: Set<Instance> = []
    private var cases: Set<Instance> = []
    /// For those of them that an enum with no payloads picks: that enum.
    private var selections: [Instance: NamedType] = [:]
    /// Those that an enum's own method picks, as in `page.view()`, and whether its case was known.
    private var routed: [Instance: Bool] = [:]
    /// Those that a route which is not known gives, among more than any screen has panes.
    private var anyRoute: Set<Instance> = []
    /// The types that were found to be screens.
    private var pages: Set<NamedType> = []
    private var judged: Set<NamedType> = []
    /// The types that were seen to show nothing but the view of a route.
    private var routing: Set<NamedType> = []
    /// Whether a view of the type has a title, tabs or a controller, by itself or in what it gives way to.
    private var standing: [NamedType: Bool] = [:]

    init(views: SwiftUIViews) { self.views = views }

    private var index: SymbolIndex { views.index }

    /// Rows, or views among texts, images or spacers, make up a screen that has no type of its own.
    static func isComposed(_ layout: Instance, of views: [Instance]) -> Bool {
        layout.type.libraryName == "ForEach"
            || ["VStack", "HStack"].contains(layout.type.libraryName)
                && (views.contains { ["Text", "Image"].contains($0.type.libraryName) }
                    || layout.contents.objects.count { $0.type.libraryName == "Spacer" } > 1)
    }

    func noteBranch(giving result: Value, switchingOn subject: Value?) {
        let isSwitch = subject != nil
        let (outermost, all) = (result.objects, views.flattened(result))
        conditionals.formUnion(all)
        if isSwitch { cases.formUnion(all) }
        if let type = subject?.firstResult(views.machine.type(of:)), type.keyword == .enum,
            type.declaration?.cases.allSatisfy(\.parameters.isEmpty) == true
        {
            for view in all { selections[view] = type }
        }
        if isSwitch && outermost.count > 1
            || outermost.contains(where: { $0.birth.guards !== outermost[0].birth.guards })
        {
            for view in outermost { choices[view] = outermost[0] }
        }
        guard views.machine.context.trace?.frame.owner?.keyword == .enum else { return }
        if views.machine.runningObject != nil && all.count(where: { !$0.type.isExternal }) > Self.mostPanes {
            anyRoute.formUnion(all)
        }
        for view in all where routed[view] == nil { routed[view] = views.machine.runningObject == nil }
    }

    /// Whether a view of the type has been shown, as a screen or as a frame.
    func isJudged(_ type: NamedType) -> Bool { judged.contains(type) }

    func isOfUnknownRoute(_ view: Instance) -> Bool { anyRoute.contains(view) }

    func isPickedBySwitch(_ view: Instance) -> Bool { cases.contains(view) }

    /// What the view gives way to; `nil` for a screen. `isFirst` where it fills the app's window.
    func contents(ofFrame view: Instance, isFirst: Bool) -> Value? {
        judged.insert(view.type)
        let options = views.stage.options
        let names = [view.type.name, view.type.simpleName]
        guard !pages.contains(view.type), !options.screens.contains(where: names.contains) else { return nil }
        let body = views.render(view)
        let all = views.flattened(body)
        let leaves = Self.leaves(of: all)
        if hasOwnSidebar(view, showing: opened(all)) || isFirst && successor(in: body) != nil { return nil }
        if picksAmongStacks(all) || all.contains(where: splits)
            || leaves.isEmpty && views.switches.waitsForContent(view)
        {
            return body
        }
        if leaves.count == 1, views.isView(leaves[0]), views.isGeneric(leaves[0]), !leaves[0].arguments.isEmpty,
            splitsBelow(leaves[0])
                || views.flattened(views.render(leaves[0])).contains(where: {
                    $0.type.libraryName == "NavigationStack" && $0.arguments["path"]?.bindings.first?.owner === view
                })
        {
            return body
        }
        // One whose body cannot be worked out, as where it keeps a cache, shows the view that it is given.
        if body.objects.allSatisfy(\.type.name.isEmpty), let first = view.arguments.first, first.label == nil,
            let given = (first.value.isCallable ? views.machine.call(first.value, []) : first.value).objects.filter(
                views.isView
            ).nonEmpty
        {
            return given.map(Atom.object)
        }
        if options.parts.contains(where: names.contains), leaves.contains(where: { !$0.type.isExternal }) {
            return body
        }
        let handed = leaves.filter { $0.birth.trace?.receiver !== view && !isMade($0, by: view) }
        if views.isGeneric(view), view.arguments.last?.value.isCallable == true, Set(handed.map(\.origin)).count == 1,
            !handed[0].type.isExternal
        {
            return [.object(handed[0])]
        }
        if !leaves.isEmpty, leaves.allSatisfy({ routed[$0] != nil }) {
            routing.insert(view.type)
            return body
        }
        if !leaves.isEmpty, handed.count == leaves.count, !handed.contains(where: \.type.isExternal) { return body }
        if views.isGeneric(view), !leaves.isEmpty, handed.count == leaves.count, !isTitled(view.type) { return body }
        // A library's view that waits for data, or provides something, shows what its builder gives.
        if leaves.count == 1, !isTitled(view.type) || index.makers(of: view.type).count < 2,
            case let built = views.built(by: leaves[0]),
            built.contains(where: {
                views.flattened([.object($0)]).contains {
                    !$0.type.isExternal && standsOut($0) && (!isTitled(view.type) || splitsBelow($0))
                }
            })
        {
            return built.map(Atom.object)
        }
        let isPicked = !leaves.isEmpty && leaves.allSatisfy(cases.contains) && isGivenRoute(view)
        // A text among the cases stands in for a screen that is not there.
        if isPicked && leaves.contains(where: { !$0.type.isExternal })
            && leaves.allSatisfy({ !$0.type.isExternal || $0.type.name == "Text" && !isMade($0, by: view) })
        {
            return body
        }
        if !isTitled(view.type) && !leaves.isEmpty && onlyLeadsOn(view, all, isFirst: isFirst) { return body }
        // A body that could not be worked out says nothing of the type's other instances.
        if !leaves.isEmpty && !views.isGeneric(view) && !isPicked && !leaves.contains(where: { routed[$0] != nil }) {
            pages.insert(view.type)
        }
        return nil
    }

    /// Beside what stands out as a screen, the views that are not shown in its place are bars and overlays.
    func screens(among siblings: [Instance]) -> [Instance] {
        guard siblings.count > 1 else { return siblings }
        let leading =
            siblings.filter(holdsOneThatStandsOut).nonEmpty
            ?? siblings.filter { views.flattened([.object($0)]).contains(where: mayMove) }.nonEmpty
            ?? siblings.filter { !isBlank($0) }
        let picked = Set(leading.compactMap { choices[$0] })
        return (siblings.filter { !isPlaceholder($0) }.nonEmpty ?? siblings).filter { view in
            leading.contains(view) || choices[view].map(picked.contains) == true
                || !conditionals.contains(view) && view.birth.guards != nil
                    && leading.allSatisfy { $0.birth.guards != nil && $0.birth.guards !== view.birth.guards }
        }
    }

    /// The views that a screen shows one at a time, by a `switch` over a plain enum, as its own tab bar does.
    func panes(in body: Value) -> [Instance] {
        let picked = Self.leaves(of: views.flattened(body)).filter { view in
            selections[view] != nil && !view.type.isExternal && !views.isGeneric(view)
                && index.reach(of: view.type).contains(.screens)
                && index.makers(of: view.type).count < 3
        }
        let group = picked.filter { selections[$0] === selections[picked[0]] }
        return Set(group.map(\.type)).count >= Self.fewestTabs ? group : []
    }

    /// The pages of a paging `TabView`, where each is a view of its own kind and some lead on.
    func pages(in body: Value) -> [Instance] {
        let shown = views.flattened(body).filter(views.pagers.contains).flatMap {
            Self.leaves(of: views.flattened($0.contents))
        }
        let own = shown.filter { !$0.type.isExternal && !views.isGeneric($0) && index.makers(of: $0.type).count < 3 }
        let leading = Set(own.map(\.type)).filter { index.reach(of: $0).contains(.moves) }
        return Set(own.map(\.type)).count >= Self.fewestTabs && leading.count > 1 ? own : []
    }

    /// What takes the place of a splash or a form that a body draws itself, as in `if isDone { Home() } else { … }`.
    func successor(in body: Value) -> Instance? {
        let all = views.flattened(body)
        let arms = all.filter { choices[$0] != nil }
        guard arms.count == 2, Self.leaves(of: all).allSatisfy(conditionals.contains) else { return nil }
        let sides = arms.map { (arm: $0, leaves: Self.leaves(of: views.flattened([.object($0)]))) }
        let drawn = sides.first { side in
            side.leaves.contains { ["Button", "Image", "TextField"].contains($0.type.libraryName) }
                && !side.leaves.contains {
                    $0.type.libraryName == "ProgressView" || !$0.type.isExternal && standsOut($0)
                }
        }
        guard let drawn, let next = sides.first(where: { $0.arm !== drawn.arm }), next.leaves.count == 1 else {
            return nil
        }
        return next.leaves[0].type.isExternal || views.isGeneric(next.leaves[0]) ? nil : next.arm
    }

    /// A view that fills the first column of a split view itself is the screen there.
    func hasOwnSidebar(_ view: Instance, showing all: [Instance]) -> Bool {
        all.contains { split in
            guard split.type.libraryName == "NavigationSplitView" else { return false }
            let first = Self.leaves(
                of: views.flattened(split.contents.filter { $0.object.map(views.details.contains) == false }))
            return first.contains(where: \.type.isExternal)
                || first.count == 1 && !isTitled(first[0].type) && isTitled(view.type) && hasOwnBars(view)
        }
    }

    /// With the views of the generic wrappers among them that make a split view.
    func opened(_ all: [Instance]) -> [Instance] {
        all
            + all.filter {
                !$0.type.isExternal && views.isGeneric($0) && $0.arguments.values.isCallable
                    && $0.type.declaration?.code.mentionedNames.contains("NavigationSplitView") == true
            }.flatMap { views.flattened(views.render($0)) }
    }

    /// Whether it shows one view at a time, and nothing beside it.
    func onlyForwards(_ frame: Instance) -> Bool {
        let leaves = Self.leaves(of: views.flattened(frame.body))
        return leaves.count == 1 || !leaves.isEmpty && leaves.allSatisfy { choices[$0] != nil }
    }

    /// Whether it shows the view of a route that is not known, and so could be any screen.
    func picksBlindly(_ frame: Instance) -> Bool {
        let leaves = Self.leaves(of: views.flattened(views.render(frame)))
        return leaves.count > 1 && leaves.allSatisfy { routed[$0] == false }
    }

    /// Whether it only shows the view of a route, and the code that gives that view was cut short.
    func hasLostRoute(_ view: Instance) -> Bool { routing.contains(view.type) && view.hasUnknownBody }

    private static func leaves(of views: [Instance]) -> [Instance] {
        views.filter {
            !SwiftUIViews.layouts.contains($0.type.libraryName) && !SwiftUIViews.blanks.contains($0.type.libraryName)
        }
    }

    private func splits(_ view: Instance) -> Bool {
        Self.splitters.contains(view.type.libraryName) && !views.pagers.contains(view)
    }

    private func picksAmongStacks(_ all: [Instance]) -> Bool {
        let stacks = all.filter {
            SwiftUIViews.navigationContainers.contains($0.type.libraryName) && cases.contains($0)
        }
        return Set(
            stacks.compactMap { Self.leaves(of: views.flattened($0.contents)).first { !$0.type.isExternal }?.type }
        ).count > 1
    }

    private func isTitled(_ type: NamedType) -> Bool { ScreenTitles.hasModifier(type, in: index) }

    /// A view that several others fill, and that takes its title from them, is a part of each.
    private func hasOwnTitle(_ view: Instance) -> Bool {
        guard isTitled(view.type), !views.isGeneric(view) else { return false }
        return index.makers(of: view.type).count < 2 || index.isShownSomewhere(view.type)
            || ScreenTitles.title(of: view.type, in: index) != nil
    }

    private func mayMove(_ view: Instance) -> Bool {
        !view.type.isExternal
            && (view.isWired || index.reach(of: view.type).contains(.moves) || !view.arguments.values.functions.isEmpty)
    }

    /// By its own code, and not by an object or a closure that it was given.
    private func isMade(_ leaf: Instance, by view: Instance) -> Bool {
        guard leaf.birth.actor == .screen(view) else { return false }
        return leaf.birth.calls.lazy.compactMap(\.receiver).first { !$0.type.isExternal && $0.type.keyword != .enum }
            === view
    }

    /// Whether an untitled view has no content beside the views that it shows, one at a time.
    private func onlyLeadsOn(_ view: Instance, _ all: [Instance], isFirst: Bool) -> Bool {
        let leaves = Self.leaves(of: all)
        let (own, inner) = (leaves.filter(\.type.isExternal), leaves.filter { !$0.type.isExternal })
        let stacks = all.filter { SwiftUIViews.navigationContainers.contains($0.type.libraryName) }
        guard !inner.isEmpty, !all.contains(where: { $0.type.libraryName == "ForEach" && !$0.contents.objects.isEmpty })
        else {
            return false
        }
        if let first = inner.first(where: {
            standsOut($0) || !stacks.isEmpty && isTitled($0.type) && !views.isGeneric($0)
        }) {
            if stacks.isEmpty, inner.count > 1 || views.isGeneric(first), !inner.contains(where: hasOwnTitle),
                !splitsBelow(first),
                hasOwnBars(view)
            {
                return false
            }
            // What it shows while it loads, or lays over the screen, is no content.
            let isBeside = all.contains { stack in
                ["VStack", "HStack"].contains(stack.type.libraryName) && views.flattened(stack.contents).contains(first)
                    && Self.leaves(of: views.flattened(stack.contents)).contains {
                        $0 !== first && !conditionals.contains($0)
                    }
            }
            return !isBeside && own.allSatisfy(conditionals.contains) || own.isEmpty && splitsBelow(first)
        }
        let filled = inner.filter { !isBlank($0) }
        guard Set(filled.map(\.type)).count > 1 else {
            guard let only = filled.first, own.isEmpty, filled.count(where: { !conditionals.contains($0) }) < 2,
                !stacks.isEmpty || isTitled(only.type) || !hasOwnBars(view)
            else { return false }
            // A container, or a view that others use too, is a part of each screen that it is on.
            return stacks.contains { $0.arguments["path"] != nil }
                || !views.isGeneric(only) && index.makers(of: only.type).count < 2
                    && !index.inherits(only.type, from: "UIViewRepresentable")
        }
        // What cannot move, such as a toast, only lies over them.
        let isLayered =
            all.first { SwiftUIViews.layouts.contains($0.type.libraryName) && $0.type.name != "Group" }?.type.name
            == "ZStack"
        return isFirst && leaves.count(where: conditionals.contains) > 1
            && leaves.allSatisfy { conditionals.contains($0) || isLayered && !$0.type.isExternal && !mayMove($0) }
            && (own.isEmpty || stacks.count(where: conditionals.contains) > 1)
    }

    /// One with bars and sheets of its own is the screen, whatever it shows beneath them.
    private func hasOwnBars(_ view: Instance) -> Bool {
        let names = index.parts(of: view.type).flatMap(\.declaration.code).mentionedNames
        return names.contains("principal")
            || !names.isDisjoint(with: ["toolbar", "safeAreaInset", "searchable"])
                && !names.isDisjoint(with: ["sheet", "fullScreenCover"])
    }

    /// A spinner or an error message that many screens show while they have no data.
    private func isPlaceholder(_ view: Instance) -> Bool {
        let leaves = Self.leaves(of: views.flattened([.object(view)]))
        return !leaves.isEmpty
            && leaves.allSatisfy {
                !$0.type.isExternal && cases.contains($0) && !isTitled($0.type) && !views.isGeneric($0)
                    && !index.reach(of: $0.type).contains(.moves) && index.makers(of: $0.type).count > 3
            }
    }

    /// A clear view, which is only there to carry a sheet or a link.
    private func isBlank(_ view: Instance) -> Bool {
        guard view.arguments.isEmpty,
            let body = index.members(named: "body", of: view.type).field?.declaration.getter?.body,
            body.count == 1, var root = body.first
        else { return false }
        while case .call(.member(let modified?, _), _, _) = root { root = modified }
        return if case .member(.name("Color"), "clear") = root { true } else { false }
    }

    private func holdsOneThatStandsOut(_ view: Instance) -> Bool {
        views.flattened([.object(view)]).contains {
            SwiftUIViews.navigationContainers.contains($0.type.libraryName) || !$0.type.isExternal && standsOut($0)
        }
    }

    private func standsOut(_ view: Instance) -> Bool {
        guard views.isView(view), !index.inherits(view.type, from: "ToolbarContent") else {
            return !views.isView(view) && view.isAgent
        }
        if hasOwnTitle(view) || views.wrapsController(view.type)
            || views.stage.options.screens.contains(view.type.simpleName)
        {
            return true
        }
        if let known = standing[view.type] { return known }
        guard index.reach(of: view.type).contains(.screens), !isTitled(view.type) else { return false }
        standing[view.type] = false
        let all = views.flattened(views.render(view))
        let leaves = Self.leaves(of: all)
        let stands =
            all.contains(where: splits) || !leaves.isEmpty && leaves.allSatisfy { routed[$0] != nil }
            || leaves.contains { !$0.type.isExternal && standsOut($0) } && onlyLeadsOn(view, all, isFirst: false)
        standing[view.type] = views.isGeneric(view) ? nil : stands
        return stands
    }

    private func splitsBelow(_ view: Instance) -> Bool {
        !isTitled(view.type) && !views.wrapsController(view.type)
            && views.flattened(views.render(view)).contains(where: splits)
    }

    private func isGivenRoute(_ view: Instance) -> Bool {
        index.fields(declaredIn: view.type).contains { field in
            let property = field.declaration
            return property.getter == nil && property.wrappers.allSatisfy { $0.lastName == "Binding" }
                && views.machine.read(field, of: view).contains { views.machine.type(of: $0)?.keyword == .enum }
        }
    }
}
