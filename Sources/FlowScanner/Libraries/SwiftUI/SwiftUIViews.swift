import FlowGraph

/// Which SwiftUI views are screens, and which only frame them or are parts of them.
final class SwiftUIViews: LibraryModel {
    static let navigationContainers: Set<String> = [
        "NavigationStack", "NavigationView", "NavigationSplitView", "TabView", "FlowStack",
    ]
    /// They lay other views out, and show nothing themselves.
    static let layouts: Set<String> = navigationContainers.union([
        "Group", "AnyView", "ZStack", "VStack", "HStack", "WindowGroup", "GeometryReader", "Tab", "ForEach",
        "WithPerceptionTracking", "TabSection", "ScrollViewReader",
    ])
    static let contentContainers: Set<String> = [
        "List", "Form", "Section", "ScrollView", "LazyVStack", "LazyHStack", "LazyVGrid", "LazyHGrid",
        "ToolbarItem", "ToolbarItemGroup", "Menu", "Grid", "GridRow", "ControlGroup", "ViewThatFits",
        "UIHostingConfiguration",
    ]
    static let blanks: Set<String> = ["EmptyView", "Color", "Spacer", "NavigationLink", "ProgressView", ""]
    private static let mostNested: Int = 32
    static let wrappers: Set<String> = ["State", "StateObject", "ObservedObject", "Published", "Bindable"]

    static let vocabulary: Vocabulary = Vocabulary(
        moves: Array(navigationContainers),
        screens: ["View", "AnyView", "UIViewRepresentable", "UIViewControllerRepresentable"], signals: ["Published"])

    let stage: Stage
    lazy var shared: SharedParts = SharedParts(stage: stage)
    private var bodies: [Instance: Value] = [:]
    var environment: [String: Value] = [:]
    var providesBindings: Bool = false
    /// Tab views in the page style, which are a control on a screen.
    var pagers: Set<Instance> = []
    private var placed: Set<Instance> = []
    /// Groups that the source does not have, each around the views that one modifier is applied to.
    var bundles: Set<Instance> = []
    /// The closures that modifiers have attached to one of the app's views.
    var attached: Set<Callable> = []
    /// For a view that a frame or an agent lays over a screen, or behind it: that screen.
    var hosts: [Instance: Instance] = [:]
    /// What a split view has in any column but its first.
    private(set) var details: Set<Instance> = []
    lazy var rule: ScreenRule = ScreenRule(views: self)
    lazy var switches: ScreenSwitches = ScreenSwitches(views: self)
    private var representables: Representables { Representables(views: self) }
    lazy var own: OwnModifiers = OwnModifiers(index)
    lazy var tabs: TabSelections = TabSelections(stage: stage)
    lazy var objects: EnvironmentObjects = EnvironmentObjects(stage: stage)
    /// The views that are being placed, each inside the one before, with the manner of each.
    private var nest: [(view: Instance, manner: Manner)] = []
    /// The views whose bodies are being read.
    private(set) var rendering: [Instance] = []
    /// A body is being read to tell whether its view is a screen.
    private var isProbing: Bool = false

    init(_ stage: Stage) { self.stage = stage }

    func construct(_ type: NamedType, _ arguments: [Actual]) -> Value? {
        if isShadowed(type, arguments) { return machine.construct(index.external(type.name), arguments) }
        guard type.isExternal else { return arguments.isEmpty ? objects.only(type) : nil }
        return Self.wrappers.contains(type.name) ? arguments.first?.value : nil
    }

    /// A model that is named as one of SwiftUI's containers, such as `Group`, takes no builder.
    private func isShadowed(_ type: NamedType, _ arguments: [Actual]) -> Bool {
        !type.isExternal && machine.context.isRendering && arguments.last?.isTrailing == true
            && (Self.layouts.contains(type.name) || Self.contentContainers.contains(type.name))
            && index.role(of: type) != .view
    }

    func initialize(_ view: Instance, _ arguments: [Actual]) -> Bool {
        // Its handler runs where a view opens a URL.
        if view.type.libraryName == "OpenURLAction" { return true }
        guard Self.layouts.contains(view.type.libraryName) || Self.contentContainers.contains(view.type.libraryName)
        else {
            return false
        }
        let name = view.type.name
        machine.scoped {
            if name == "NavigationStack" { machine.context.path = arguments["path"]?.bindings.first }
            if name == "NavigationSplitView" {
                let columns = arguments.filter(\.value.isCallable).map { machine.runClosures(in: [$0], with: []) }
                view.contents = stage.expandingViews(in: Array(columns.joined()))
                return details.formUnion(view.contents.objects.filter { !(columns.first ?? []).holds($0) })
            }
            view.contents = stage.expandingViews(
                in: name == "AnyView"
                    ? arguments.values
                    : name == "ForEach" || name == "List"
                        ? machine.runClosures(forEachElementIn: arguments)
                        : machine.runClosures(in: arguments, with: []))
        }
        // A link with nothing to see lies behind the row that it is for.
        for link in view.contents.objects where name == "ZStack" && link.type.libraryName == "NavigationLink" {
            link.button = view
        }
        return true
    }

    func place(_ view: Instance, _ manner: Manner, on container: Instance?) -> Bool? {
        guard isView(view) else { return placeWrapped(in: view, manner, on: container) }
        guard !index.inherits(view.type, from: "ToolbarContent") else { return false }
        machine.spend(steps: 10)
        if isProbing { return placeLater(view, manner, on: container) }
        // A view may contain itself.
        guard nest.count < Self.mostNested else {
            machine.cutOff("views frame each other over \(Self.mostNested) deep")
            return true
        }
        guard !machine.isExhausted, !nest.contains(where: { $0.view === view }),
            view.type.isExternal || nest.count(where: { $0.view.origin == view.origin }) < 2
        else { return true }
        // What fills a frame appears as the frame does.
        let shown = manner.kind == .root && container != nil ? nest.last?.manner ?? manner : manner
        // All tabs are made in one event, and often by the same code.
        if shown.kind == .tab && nest.last?.manner.kind != .tab { machine.countCallsAnew() }
        nest.append((view, shown))
        defer { nest.removeLast() }
        placed.insert(view)
        if view.type.libraryName == "TabView" {
            view.namesake =
                (nest.last {
                    !$0.view.type.isExternal && !isGeneric($0.view) && index.inherits($0.view.type, from: "View")
                }?.view
                ?? view.birth.actor.screen)?.type
            stage.add(view, manner, on: container)
            tabs.fill(view, with: Self.tabs(in: view), via: manner.via)
            return true
        }
        if view.type.isExternal { return placeContents(view.contents, of: view, manner, on: container) }
        if index.isLaunchType(view.type) { return launch(view) }
        if let controllers = controllers(wrappedBy: view) {
            stage.notePart(view.type)
            stage.add(view, manner, on: container)
            stage.place(controllers, Manner(.root), on: view)
            return true
        }
        let isFirst =
            shown.kind == .root
            && nest.allSatisfy {
                $0.view === view || $0.view.type.isExternal || isGeneric($0.view) || index.isLaunchType($0.view.type)
                    || rule.onlyForwards($0.view)
            }
        guard let contents = probing({ rule.contents(ofFrame: view, isFirst: isFirst) }) else {
            guard !rule.hasLostRoute(view) else {
                machine.cutOff("one event sends too many routes")
                return false
            }
            switches.note(view, shownAs: shown)
            stage.add(view, manner, on: container)
            placeColumns(of: view)
            if isFirst, let next = bodies[view].flatMap(rule.successor) { switches.watch(view, givingWayTo: next) }
            placePanes(of: view, isRoot: shown.kind == .root)
            return true
        }
        // Tabs are made for all cases of an enum.
        guard shown.kind == .tab || machine.context.cause.origin == .unknown || !rule.picksBlindly(view) else {
            return false
        }
        stage.notePart(view.type)
        let isNew = !view.isFrame
        view.isFrame = true
        stage.add(view, manner, on: container)
        guard isNew else { return true }
        machine.acting(as: view) { _ = placeContents(contents, of: view, Manner(.root), on: view) }
        switches.watch(view)
        return true
    }

    /// A screen that is a split view's first column has the others beside it.
    private func placeColumns(of view: Instance) {
        guard let all = bodies[view].map(flattened).map(rule.opened), rule.hasOwnSidebar(view, showing: all) else {
            return
        }
        machine.scoped {
            machine.context.cause = Cause(.screen(view))
            // A link that opens tabs does not lead to all that they have beside them.
            if nest.contains(where: { $0.manner.kind == .tab }) { machine.context.link = nil }
            for column in all where details.contains(column) { _ = stage.place(column, Manner(.detail), on: nil) }
        }
        switches.watch(view)
    }

    /// The pages of a screen's pager, or those of a tab bar of its own making where it fills the window.
    private func placePanes(of view: Instance, isRoot: Bool) {
        guard let body = bodies[view],
            let panes = rule.pages(in: body).nonEmpty ?? (isRoot ? rule.panes(in: body).nonEmpty : nil)
        else { return }
        machine.scoped {
            machine.context.cause = Cause(.screen(view))
            for pane in panes { _ = stage.place(pane, Manner(.tab), on: view) }
        }
    }

    /// A second window opens only when it is asked for.
    private func launch(_ app: Instance) -> Bool {
        (app.steers, app.isWired, app.isFrame) = (true, true, true)
        let body = probing { render(app) }
        let later: Value = body.objects.filter { $0.type.libraryName == "WindowGroup" }.dropFirst().filter {
            $0.arguments["id"] != nil || $0.arguments["for"] != nil
        }.map(Atom.object)
        machine.acting(as: app) {
            _ = placeContents(body.filter { !later.contains($0) }, of: app, Manner(.root), on: nil)
        }
        switches.watch(app)
        stage.later { [unowned self] in
            stage.event(Cause(.event, trigger: "openWindow"), as: .app) { stage.place(later, Manner(.root)) }
        }
        return true
    }

    /// A library's view that is made with a builder, as one that provides a store is, shows what that builds.
    private func placeWrapped(in wrapper: Instance, _ manner: Manner, on container: Instance?) -> Bool? {
        built(by: wrapper).filter { stage.place($0, manner, on: container) }.isEmpty ? nil : true
    }

    /// What the builder of a library's view gives.
    func built(by wrapper: Instance) -> [Instance] {
        guard let builder = builder(of: wrapper) else { return [] }
        return machine.runClosures(in: [builder], with: []).objects.filter {
            isView($0) && (!$0.type.isExternal || Self.layouts.contains($0.type.libraryName))
        }
    }

    func builder(of wrapper: Instance) -> Actual? {
        guard wrapper.isCreated, wrapper.type.isExternal, !isView(wrapper), stage.role(of: wrapper) == .other else {
            return nil
        }
        return wrapper.arguments.last.flatMap {
            $0.isTrailing && $0.label?.words.first != "on" || $0.label == "content" ? $0 : nil
        }
    }

    /// Each tab, also inside the views that only repeat or group tabs.
    private static func tabs(in container: Instance) -> [Instance] {
        container.contents.objects.flatMap {
            ["ForEach", "TabSection"].contains($0.type.libraryName) ? tabs(in: $0) : [$0]
        }
    }

    /// The app's own controllers that a representable makes, which are then the screen.
    private func controllers(wrappedBy view: Instance) -> Value? {
        guard wrapsController(view.type) else { return nil }
        // It only passes on what it is given, so that its code runs for whoever shows it.
        view.owner = view
        let made = machine.send("makeUIViewController", to: [.object(view)], [representables.context(for: view)])
        view.isFrame = made.objects.contains(where: \.isCreated)
        return made.objects.filter(\.isCreated).map(Atom.object).nonEmpty
    }

    func wrapsController(_ view: NamedType) -> Bool {
        guard index.possibleAncestors(of: view).contains("UIViewControllerRepresentable"),
            let maker = index.members(named: "makeUIViewController", of: view).methods.first,
            let made = maker.declaration.result?.name
        else { return false }
        let type = machine.resolve(made, in: Frame(of: maker))
        let named = [type] + maker.declaration.body.mentionedNames.compactMap { index.topLevel($0, near: maker.file) }
        return index.role(of: type) != .system || type.name == "UIViewController"
            ? named.contains { !$0.isExternal && [.page, .tabs].contains(index.role(of: $0)) } : false
    }

    private func probing<Result>(_ work: () -> Result) -> Result {
        let wasProbing = isProbing
        isProbing = true
        defer { isProbing = wasProbing }
        return work()
    }

    /// Following each link at once would nest as deep as the app's longest way, and never leave a circle.
    private func placeLater(_ view: Instance, _ manner: Manner, on container: Instance?) -> Bool {
        let context = machine.context
        placed.insert(view)
        let sender = context.cause.screen.map {
            Likeness(
                [Likeness(identityOf: context.cause.part ?? $0.type), stage.signature(of: $0)],
                nest.last?.view === $0 ? 1 : 0)
        }
        let routes = view.arguments.values.caseNames() + flattened([.object(view)]).map(\.type.name)
        if stage.begin(.link(view.origin, routes: routes, from: sender, trigger: context.cause.trigger)) {
            stage.later { [unowned self] in
                machine.within(context) { _ = place(view, manner, on: container) }
            }
        }
        return true
    }

    func explore(_ screen: Instance) {
        guard stage.role(of: screen) == .view, bodies[screen] == nil else { return }
        stage.event(Cause(.screen(screen)), as: .screen(screen)) { _ = render(screen) }
    }

    /// A view that a screen makes is part of that screen.
    func notice(_ view: Instance) {
        if let host = hosts[view], stage.home(of: host) == nil { hosts[view] = nil }
        guard !view.type.isExternal, stage.role(of: view) == .view, let maker = hosts[view] ?? view.birth.actor.screen,
            !placed.contains(view), !view.isDestination, !rule.isOfUnknownRoute(view),
            view.homes.isEmpty || bodies[view] == nil,
            let page = stage.home(of: maker), page.original == nil,
            // A frame's body, or a destination, is read several times, and only one copy of its screen is placed.
            !rule.isJudged(view.type) || !page.isFrame && view.birth.isRendering
        else { return }
        guard !stage.options.screens.contains(where: { $0 == view.type.name || $0 == view.type.simpleName }) else {
            return machine.within(view.birth) { stage.add(view, Manner(.embed), on: page) }
        }
        guard shared.add(view, to: page, isRendered: bodies[view] != nil) else { return }
        for model in view.arguments.values.objects
        where model.homes.isEmpty && model.birth.event == view.birth.event && model.isModel(in: index) {
            model.homes = [page]
        }
        // A titled view that a switch picks may be a screen that the scan took for a part, so it counts as missing.
        if !rule.isPickedBySwitch(view) || !ScreenTitles.hasModifier(view.type, in: index) { stage.notePart(view.type) }
        guard bodies[view] == nil else { return }
        var cause = Cause(.screen(page))
        cause.part = view
        stage.event(cause, as: .screen(page)) {
            _ = render(view)
            representables.load(view, on: page)
        }
    }

    func isView(_ object: Instance) -> Bool {
        guard object.type.isExternal else { return index.isSwiftUIView(object.type) }
        let name = object.type.name
        guard !name.isEmpty else { return false }
        return Self.layouts.contains(name) || Self.contentContainers.contains(name)
            || ["Button", "Text", "Label", "Image", "NavigationLink", "EmptyView"].contains(name)
    }

    /// A library may keep its modifiers under a property, as in `view.backport.badge(1)`.
    static func modified(_ receivers: Value) -> Value {
        receivers.map { atom in
            guard let part = atom.object, part.type.name.isEmpty, let whole = part.whole, whole.isCreated,
                whole.knownRole == .view || layouts.contains(whole.type.libraryName)
                    || contentContainers.contains(whole.type.libraryName)
            else { return atom }
            return .object(whole)
        }
    }

    func isGeneric(_ view: Instance) -> Bool { view.type.declaration?.generics.isEmpty == false }

    func render(_ view: Instance) -> Value {
        if let known = bodies[view] { return known }
        bodies[view] = []
        machine.initialize(view)
        let body = renderAnew(view)
        (bodies[view], view.body) = (body, body)
        return body
    }

    func renderAnew(_ view: Instance) -> Value {
        rendering.append(view)
        defer { rendering.removeLast() }
        return machine.within(machine.context) {
            if !view.steers {
                var cause = Cause(.screen(stage.home(of: view) ?? view))
                cause.part = cause.screen === view ? nil : view
                (machine.context.actor, machine.context.cause) = (.screen(view), cause)
            }
            (machine.context.isRendering, machine.context.isShared, machine.context.path) = (
                true, false, view.birth.path
            )
            (machine.context.link, machine.context.guards) = (nil, nil)
            guard let body = index.members(named: "body", of: view.type).field else {
                if let method = index.members(named: "body", of: view.type).methods.first {
                    return machine.invoke(
                        method, on: .object(view),
                        method.declaration.parameters.map { Actual(label: $0.label, value: [.unknown]) })
                }
                // A representable that is handed a view only hosts it.
                return
                    (view.arguments.values
                    + machine.runClosures(
                        in: view.arguments.filter(\.isTrailing).suffix(isGeneric(view) ? 1 : 0), with: [])).objects
                    .filter(isView).map(Atom.object)
            }
            return stage.expandingViews(in: machine.read(body, of: view))
        }
    }

    func didBranch(on slots: [Slot], giving result: Value, switchingOn subject: Value?, rerun: @escaping () -> Value) {
        rule.noteBranch(giving: result, switchingOn: subject)
        let shown = flattened(result).filter { !$0.type.isExternal }
        guard let view = rendering.last, !shown.isEmpty else { return }
        switches.add(
            ScreenSwitches.Branch(slots: slots, shown: shown, context: machine.context, rerun: rerun), to: view,
            subject: subject ?? [])
    }

    /// What the app has yet to give a frame is not the last thing of its type that was made.
    func value(whileRendering slot: Slot) -> Value? {
        guard let view = rendering.last, switches.noteContent(slot, readBy: view) else { return nil }
        guard slot.value.contains(where: \.isKnown) else { return [.unknown] }
        // A body may be read long after the event that it is read for.
        let latest = slot.changes.lazy.map(\.context.event).filter { $0 <= self.machine.context.event }.max()
        guard let latest else { return slot.changes.isEmpty ? nil : [.nothing] }
        return slot.changes.filter { $0.context.event == latest }.reduce([]) { $0.union($1.value) }
    }

    /// The views in a value, and all inside those that only lay out.
    func flattened(_ value: Value) -> [Instance] {
        var views = value.objects
        var seen = Set(views)
        var next = 0
        while next < views.count {
            let view = views[next]
            if Self.layouts.contains(view.type.libraryName) {
                views += view.contents.objects.filter { seen.insert($0).inserted }
            }
            next += 1
        }
        return views
    }

    private func placeContents(_ contents: Value, of frame: Instance, _ manner: Manner, on container: Instance?) -> Bool
    {
        // One that only lets a view scroll gives way to it.
        if ["ScrollView", "Form", "List"].contains(frame.type.libraryName), [.push, .present].contains(manner.kind),
            contents.objects.count == 1, let only = contents.objects.first, !only.type.isExternal, !isGeneric(only)
        {
            return stage.place(only, manner, on: container)
        }
        guard !frame.type.isExternal || Self.layouts.contains(frame.type.libraryName) else { return true }
        let views = contents.objects.filter { !Self.blanks.contains($0.type.libraryName) }
        if nest.last?.manner.kind != .tab && ScreenRule.isComposed(frame, of: views) { return false }
        var isResolved = views.isEmpty && !contents.contains(.unknown)
        for view in frame.type.libraryName == "NavigationSplitView" ? views : probing({ rule.screens(among: views) }) {
            if stage.place(view, details.contains(view) ? Manner(.detail) : manner, on: container) { isResolved = true }
        }
        return isResolved
    }
}
