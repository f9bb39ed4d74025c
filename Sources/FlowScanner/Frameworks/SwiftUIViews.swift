import FlowGraph

/// Which SwiftUI views are screens, and which only frame them or are parts of them.
final class SwiftUIViews: Framework {
    private static let navigationContainers: Set<String> = [
        "NavigationStack", "NavigationView", "NavigationSplitView", "TabView",
    ]
    /// They lay other views out, and show nothing themselves.
    private static let layouts: Set<String> = navigationContainers.union([
        "Group", "AnyView", "ZStack", "VStack", "HStack", "WindowGroup", "GeometryReader", "Tab", "ForEach",
        "WithPerceptionTracking",
    ])
    private static let contentContainers: Set<String> = [
        "List", "Form", "Section", "ScrollView", "LazyVStack", "LazyHStack", "LazyVGrid", "LazyHGrid",
        "ScrollViewReader", "ToolbarItem",
        "ToolbarItemGroup", "Menu", "Grid", "GridRow",
    ]
    private static let blanks: Set<String> = ["EmptyView", "Color", "Spacer", "NavigationLink", "ProgressView", ""]
    private static let wrappers: Set<String> = ["State", "StateObject", "ObservedObject", "Published", "Bindable"]

    private unowned let simulation: Simulation
    private var bodies: [Instance: Value] = [:]
    private var environment: [String: Value] = [:]
    private var placed: Set<Instance> = []
    /// The views that are being placed, each inside the one before.
    private var nest: [Instance] = []

    init(_ simulation: Simulation) { self.simulation = simulation }

    func construct(_ type: NamedType, _ arguments: [Actual]) -> Value? {
        type.isExternal && Self.wrappers.contains(type.name) ? arguments.first?.value : nil
    }

    func initialize(_ view: Instance, _ arguments: [Actual]) -> Bool {
        guard Self.layouts.contains(view.type.name) || Self.contentContainers.contains(view.type.name) else {
            return false
        }
        simulation.scoped {
            // What is inside another coordinator's stack is that coordinator's.
            if let owner: Instance = arguments["path"]?.bindings.lazy.compactMap({
                self.simulation.face(of: .object($0.owner))
            }).first {
                view.represents = owner
                simulation.context.actor = .child(owner)
            }
            let data: Value =
                view.type.name == "ForEach" || view.type.name == "List"
                ? arguments.first?.value.filter { $0.object != nil || $0 == .unknown } ?? [] : []
            view.contents = simulation.expandingViews(
                in: view.type.name == "AnyView" ? arguments.values : simulation.runClosures(in: arguments, with: data))
        }
        return true
    }

    func initialValue(of property: Property, in frame: Frame) -> Value? {
        guard let key: Expression = property.wrapper("Environment")?.first?.value else { return nil }
        guard case .keyPath(_, let name) = key else {
            return simulation.evaluate(key, in: Scope(frame: frame)).types.flatMap { simulation.assume($0) }
        }
        if name == "dismiss" || name == "presentationMode" {
            return simulation.assume(simulation.index.external("DismissAction"))
        }
        if let given: Value = environment[name] { return given }
        guard
            let field: Field = simulation.index.members(named: name, of: simulation.index.external("EnvironmentValues"))
                .field
        else { return nil }
        return field.declaration.type.map {
            simulation.assume($0, in: Frame(receiver: nil, owner: nil, file: field.file))
        }
    }

    /// A modifier gives back the view that it is applied to.
    func respond(to call: Invocation) -> Value? {
        if call.receivers.objects.contains(where: { $0.wholes.contains { $0.type.name == "DismissAction" } }) {
            simulation.goBack(.dismiss)
            return []
        }
        if call.receivers.tags.contains(where: { $0.type.map { simulation.index.inherits($0, from: "View") } ?? false })
        {
            return simulation.send(
                call.name, to: simulation.expandingViews(in: call.receivers).objects.map(Atom.object), call.arguments)
        }
        let views: [Instance] = call.receivers.objects.filter(isView)
        guard !views.isEmpty, !["onReceive", "onChange"].contains(call.name), !CollectionCalls.handles(call.name) else {
            return nil
        }
        if call.name == "modifier" {
            for modifier in call.first.objects where simulation.mayEnter(modifier) {
                _ = simulation.send("body", to: [.object(modifier)], [Actual(label: "content", value: call.receivers)])
            }
        } else if call.name == "environmentObject" || call.name == "environment" {
            if case .keyPath(_, let name) = call.first.first { environment[name] = call.arguments.last?.value }
            if let child: Instance = call.first.objects.first(where: {
                simulation.isOtherCoordinator($0) && $0.isCreated
            }) {
                for view in views where !view.held.contains(.object(simulation.subject)) {
                    view.represents = view.represents ?? child
                }
            }
        } else if let method: Method = customModifier(call) {
            return simulation.invoke(method, on: .object(views[0]), call.arguments).known.nonEmpty.map {
                $0.union(views.dropFirst().map(Atom.object))
            } ?? call.receivers
        } else {
            attachActions(of: call, to: views)
        }
        return call.receivers
    }

    /// Looking a modifier up among the app's own extensions would parse its whole design system.
    func intercept(_ call: Invocation) -> Value? {
        guard let view: Instance = call.receivers.objects.first, !view.type.isExternal, view !== simulation.subject,
            isView(view),
            !simulation.index.files(of: view.type).contains(where: {
                $0.words.mayDeclareMember(WordSet.hash(call.name))
            }),
            simulation.calls.stack.last?.scope.frame.receiver?.object !== view
        else { return nil }
        return simulation.sendOutside(call)
    }

    func place(_ view: Instance, _ manner: Manner, on container: Instance?) -> Bool? {
        guard isView(view) else { return nil }
        simulation.calls.steps += 10
        // A view may contain itself.
        guard !simulation.isExhausted, nest.count < 32,
            !nest.contains(where: {
                $0 === view || !$0.type.isExternal && $0.type === view.type && $0.position == view.position
            })
        else { return true }
        nest.append(view)
        defer { nest.removeLast() }
        placed.insert(view)
        if view.type.name == "TabView" {
            simulation.add(view, manner, on: container)
            for tab in view.contents.objects { _ = simulation.place(tab, Manner(.tab, via: manner.via), on: view) }
            return true
        }
        if view.type.isExternal { return placeContents(view.contents, of: view, manner, on: container) }
        let isCoordinated: Bool = simulation.isCoordinated(
            Placement(content: view, container: container, manner: manner, context: simulation.context))
        guard isCoordinated else {
            placed.remove(view)
            return true
        }
        if let child: Instance = childOwned(by: view) {
            view.represents = child
            simulation.add(child, manner, on: container)
        } else if isShell(view) {
            simulation.scoped {
                simulation.context.actor = .coordinator
                _ = placeContents(render(view), of: view, manner, on: container)
            }
        } else {
            simulation.add(view, manner, on: container)
        }
        return true
    }

    func explore(_ screen: Instance) {
        if simulation.role(of: screen) == .view { _ = render(screen) }
    }

    /// A view that a screen makes is part of that screen.
    func notice(_ view: Instance) {
        guard case .screen(let maker) = view.birth.actor, !view.type.isExternal, !placed.contains(view), !maker.isShell,
            bodies[view] == nil,
            let page: Instance = simulation.home(of: maker), !simulation.agenda.repeats.contains(page),
            !simulation.isOtherCoordinator(view),
            simulation.within(view.birth, { simulation.mayEnter(view) }), simulation.role(of: view) == .view,
            simulation.agenda.done.insert(
                "view \(view.type.name) \(view.birth.position) \(page.type.name) \(page.position)"
            ).inserted
        else { return }
        view.homes = [page]
        _ = render(view)
    }

    /// Shows the coordinator's own body, or else the views that are written to frame it.
    func launch() {
        let subject: Instance = simulation.subject
        if simulation.role(of: subject) == .view {
            simulation.event(Cause(.entry), as: .coordinator) {
                _ = placeContents(render(subject), of: subject, Manner(.root), on: nil)
            }
            return
        }
        for (type, field, isLikely) in SwiftUIHosts.of(subject.type, in: simulation)
        where simulation.latest[type] == nil {
            guard isLikely || !simulation.record.placements.contains(where: { $0.context.cause.origin == .entry })
            else { continue }
            simulation.event(Cause(.entry), as: .coordinator) {
                simulation.context.position = field.file.position(field.declaration.line)
                let host: Instance = simulation.makeInstance(of: type, .assumed)
                host.isInitialized = true
                host.slot(field.declaration.name).hasInitialValue = true
                simulation.store([.object(subject)], in: simulation.slot(for: field, of: host))
                let ownStacks: [Instance] = flattened(render(host)).filter {
                    $0.arguments["path"]?.bindings.contains(where: simulation.isCoordinatorState) ?? false
                }
                let isShared: Bool =
                    flattened(render(host)).contains { $0.type.name == "TabView" } && ownStacks.count == 1
                    && !flattened(render(host)).contains {
                        $0.arguments["selection"]?.bindings.contains(where: simulation.isCoordinatorState) ?? false
                    }
                if isShared { host.isShell = true }
                _ = place(isShared ? ownStacks[0] : host, Manner(.root), on: nil)
            }
            simulation.settle()
        }
    }

    /// A body that switches on the coordinator's state replaces one screen with another.
    func didBranch(on slots: [Slot], giving result: Value, rerun: @escaping () -> Value) {
        let shown: [Instance] = flattened(result).filter { !$0.type.isExternal }
        for slot in slots.suffix(1) where simulation.isCoordinatorState(slot) && !shown.isEmpty {
            let actor: Actor = simulation.context.actor
            if case .screen(let view) = actor { view.watchesCoordinator = true }
            simulation.listen(to: slot) { [unowned self] _ in
                (simulation.context.actor, simulation.context.isRendering) = (actor, false)
                let now: [Instance] = flattened(rerun()).filter { !$0.type.isExternal }
                guard Set(now.map(\.type)).count < Set(shown.map(\.type)).count || shown.count == 1,
                    simulation.context.cause.origin != .entry
                else { return }
                for view in now
                where placed.contains(where: { $0.type === view.type }) || simulation.isOtherCoordinator(view) {
                    simulation.place([.object(view)], Manner(.root))
                }
            }
        }
    }

    private func isView(_ object: Instance) -> Bool {
        guard object.type.isExternal else {
            let ancestors: [String] = simulation.index.possibleAncestors(of: object.type)
            return object.type.keyword == .type
                && ancestors.contains { $0 == "View" || $0 == "App" || $0.hasSuffix("Representable") }
                && !ancestors.contains { $0.hasSuffix("Controller") }
        }
        let name: String = object.type.name
        return Self.layouts.contains(name) || Self.contentContainers.contains(name)
            || ["Button", "Text", "Image", "NavigationLink", "EmptyView"].contains(name)
    }

    private func render(_ view: Instance) -> Value {
        if let known: Value = bodies[view] { return known }
        bodies[view] = []
        simulation.initialize(view)
        let body: Value = simulation.scoped {
            let isSubject: Bool = view === simulation.subject
            simulation.context.actor = isSubject ? .coordinator : .screen(view)
            if !isSubject { simulation.context.cause = Cause(.screen(simulation.home(of: view) ?? view)) }
            simulation.context.isRendering = true
            return simulation.expandingViews(
                in: simulation.index.members(named: "body", of: view.type).field.map { simulation.read($0, of: view) }
                    ?? [])
        }
        bodies[view] = body
        return body
    }

    /// The views in a value, and all inside those that only lay out.
    private func flattened(_ value: Value) -> [Instance] {
        var views: [Instance] = value.objects
        var seen: Set<Instance> = Set(views)
        var next: Int = 0
        while next < views.count {
            let view: Instance = views[next]
            if Self.layouts.contains(view.type.name) && view.represents == nil {
                views += view.contents.objects.filter { seen.insert($0).inserted }
            }
            next += 1
        }
        return views
    }

    private func placeContents(_ contents: Value, of frame: Instance, _ manner: Manner, on container: Instance?) -> Bool
    {
        let views: [Instance] = contents.objects.filter {
            !Self.blanks.contains($0.type.name) || simulation.face(of: .object($0)) != nil
        }
        guard !frame.type.isExternal || Self.layouts.contains(frame.type.name) else { return true }
        var isResolved: Bool = views.isEmpty && !contents.contains(.unknown)
        for (position, view) in views.enumerated() where view.type.isExternal || !isDecoration(view, among: views) {
            let isDetail: Bool = frame.type.name == "NavigationSplitView" && position > 0
            if simulation.place(view, isDetail ? Manner(.detail) : manner, on: container) { isResolved = true }
        }
        return isResolved
    }

    /// Beside a navigation container, other views are bars and overlays.
    private func isDecoration(_ view: Instance, among siblings: [Instance]) -> Bool {
        guard !simulation.isOtherCoordinator(view) else { return false }
        return ["Bar", "Banner", "Toast", "Overlay", "Button", "Header", "Indicator", "HUD"].contains {
            view.type.simpleName.words.contains($0.lowercased())
        } && siblings.count > 1
            && !simulation.index.topics(of: view.type).contains(.presenting)
    }

    private func isShell(_ view: Instance) -> Bool {
        let body: Value = render(view)
        let all: [Instance] = flattened(body)
        let leaves: [Instance] = all.filter {
            !Self.layouts.contains($0.type.name) && !Self.blanks.contains($0.type.name)
        }
        let isBare: Bool = leaves.allSatisfy { !$0.type.isExternal }
        let frames: Bool = all.contains { Self.navigationContainers.contains($0.type.name) } || view.watchesCoordinator
        let isHanded: Bool = !leaves.isEmpty && leaves.allSatisfy { $0.birth.actor != .screen(view) }
        let holdsCoordinator: Bool = view.held.objects.contains {
            $0 === simulation.subject
                || $0.isWired && simulation.subject.held.contains(.object($0)) && !$0.type.simpleName.hasSuffix("Model")
        }
        let isBound: Bool = all.contains {
            $0.arguments["path"]?.bindings.contains(where: simulation.isCoordinatorState) ?? false
        }
        let isNamedSo: Bool =
            view.type.simpleName.contains("Coordinator") || simulation.index.inherits(view.type, from: "App")
        view.isShell =
            view.isShell || isNamedSo
            || isBare
                && (isHanded || frames && holdsCoordinator && simulation.isSubjectObservable || isBound
                    || isRouteSwitch(view))
        return view.isShell
    }

    /// A view that is given a route, and whose body does nothing but pick the screen for it.
    private func isRouteSwitch(_ view: Instance) -> Bool {
        let statements: [Expression] =
            simulation.index.members(named: "body", of: view.type).field?.declaration.getter?.body ?? []
        var name: String?
        if case .match(let subject, _) = statements.first { name = subject.lastName }
        if case .name(let only) = statements.first { name = only }
        guard statements.count == 1, let name, let field: Field = simulation.field(named: name, of: view),
            field.declaration.getter == nil
        else { return false }
        return field.declaration.wrappers.isEmpty
            && simulation.read(field, of: view).contains { simulation.type(of: $0)?.keyword == .enum }
    }

    /// The child coordinator that a view is given, or makes for itself.
    private func childOwned(by view: Instance) -> Instance? {
        guard !view.held.contains(.object(simulation.subject)) || view.isCreated else { return nil }
        let isChild: (Instance) -> Bool = {
            self.simulation.isOtherCoordinator($0)
                && ($0.isCreated
                    || self.simulation.subject.held.contains(.object($0)) == false && $0.birth.actor.isCoordinator)
        }
        guard
            !view.arguments.values.contains(.object(simulation.subject)) || view.type.simpleName.contains("Coordinator")
        else { return nil }
        if let given: Instance = view.arguments.values.objects.first(where: isChild) { return given }
        guard simulation.index.topics(of: view.type).contains(.navigation) else { return nil }
        simulation.initialize(view)
        for field in simulation.index.fields(declaredIn: view.type) where field.declaration.getter == nil {
            if let owned: Instance = simulation.slot(for: field, of: view).value.objects.first(where: {
                simulation.isOtherCoordinator($0) && $0.isCreated
            }) {
                return owned
            }
        }
        return nil
    }

    /// One of the app's own modifiers, where it may present something.
    private func customModifier(_ call: Invocation) -> Method? {
        let view: NamedType = simulation.index.external("View")
        guard let topics: WordIndex.Topics = simulation.index.topics(ofExtensionsDeclaring: call.name, to: view),
            !topics.isDisjoint(with: [.presenting, .navigation])
                || !call.arguments.values.bindings.isEmpty && simulation.isWired(call.arguments.values)
        else { return nil }
        return simulation.select(
            from: simulation.index.members(named: call.name, of: view).methods, for: call.arguments
        ).first
    }

    /// A toolbar or a gesture that the coordinator adds belongs to the screen that it is added to.
    private func attachActions(of call: Invocation, to views: [Instance]) {
        let pages: [Instance] = views.filter { !$0.type.isExternal }
        if call.name == "onOpenURL" {
            let url: Value = simulation.assume(simulation.index.external("URL"))
            for closure in call.closures {
                simulation.agenda.replays.append { [unowned self] in
                    simulation.event(Cause(.event, trigger: "onOpenURL"), as: .coordinator) {
                        _ = simulation.call(closure, [Actual(value: url)])
                    }
                }
            }
        } else if call.name != "tabItem" {
            let holder: Instance? = pages.count == 1 ? pages[0] : nil
            simulation.escapeActions(in: call.arguments, into: holder, name: call.name)
            holder?.contents.formUnion(call.arguments.values.objects.filter { $0.type.isExternal }.map(Atom.object))
        }
    }
}
