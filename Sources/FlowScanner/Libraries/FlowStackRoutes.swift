/// FlowStacks, and TCACoordinators on top of it: each route says how its screen is shown.
final class FlowStackRoutes: LibraryModel {
    private static let manners: [String: Manner] = [
        "push": Manner(.push), "sheet": Manner(.present, style: .sheet),
        "presentSheet": Manner(.present, style: .sheet),
        "cover": Manner(.present, style: .fullScreen), "presentCover": Manner(.present, style: .fullScreen),
        "root": Manner(.root),
    ]

    static let vocabulary: Vocabulary = Vocabulary(
        sign: "presentSheet", moves: ["presentSheet", "presentCover", "flowDestination", "FlowLink", "TCARouter"])

    let stage: Stage
    private var builders: Set<Callable.Source> = []
    /// Every route that is asked for, as a case of `Route`.
    private lazy var requests: Slot = machine.temporarySlot(holding: [])

    init?(_ stage: Stage) {
        guard stage.index.isImported("FlowStacks") || stage.index.isImported("TCACoordinators") else { return nil }
        self.stage = stage
    }

    func construct(_ type: NamedType, _ arguments: [Actual]) -> Value? {
        guard type.isExternal, ["Router", "TCARouter"].contains(type.name),
            let builder = arguments.last?.value.functions.first
        else { return nil }
        let routes = arguments.values.bindings
        addDestination(builder, for: routes.first.flatMap(screenType(of:)))
        for slot in routes { follow(slot) }
        let roots = routes.flatMap { machine.read($0).tags }.filter { $0.name == "root" }.flatMap {
            $0.payload.first?.value ?? []
        }
        let stack = machine.makeInstance(of: index.external("FlowStack"), .created)
        stack.contents = machine.call(builder, [Actual(value: roots.nonEmpty ?? [.unknown])])
        return [.object(stack)]
    }

    func initialize(_ view: Instance, _ arguments: [Actual]) -> Bool {
        if view.type.name == "FlowStack" { for slot in arguments.values.bindings { follow(slot) } }
        guard view.type.name == "FlowLink", let style = arguments["style"]?.tags.first else { return false }
        machine.scoped {
            machine.context.cause.control = Control(.object(view))
            request(style.name, arguments["value"] ?? arguments[0].value)
        }
        return true
    }

    func respond(to call: Invocation) -> Value? {
        switch call.name {
        case "flowDestination":
            guard let builder = call.closures.last, let type = call.arguments["for"]?.types.first else { return nil }
            addDestination(builder, for: type)
            return call.receivers
        case "push", "presentSheet", "presentCover":
            guard call.arguments.first?.label == nil, call.first.objects.allSatisfy({ stage.role(of: $0) == .other })
            else { return nil }
            request(call.name, call.first)
        case "goBack", "goBackTo", "pop", "popTo": stage.goBack(.pop)
        case "goBackToRoot", "popToRoot", "popToCurrentNavigationRoot": stage.goBack(.popToRoot)
        case "dismiss" where call.arguments["animated"] == nil, "dismissAll": stage.goBack(.dismiss)
        default: return nil
        }
        return []
    }

    /// The `Screen` of `[Route<Screen>]`, `Routes<Screen>` or `[Route<Screen.State>]`.
    private func screenType(of routes: Slot) -> NamedType? {
        guard let field = routes.field, var written = field.declaration.type else { return nil }
        while let inner = written.arguments.last { written = inner }
        return [written.name, written.name.beforeLastDot ?? ""].map { machine.resolve($0, in: Frame(of: field)) }.first
        { !$0.isExternal }
    }

    private func request(_ style: String, _ screen: Value) {
        machine.write([.tagged(Tagged(name: style, payload: [Actual(value: screen)]))], manner: .add, to: requests)
    }

    private func follow(_ routes: Slot) {
        guard routes.listeners.isEmpty else { return }
        stage.listen(to: routes) { [unowned self] change in
            guard routes.owner.birth.event != change.context.event else { return }
            if change.manner == .removeOne { stage.goBack(.pop) }
            for route in change.value.tags { request(route.name, route.payload.first?.value ?? []) }
        }
    }

    private func addDestination(_ builder: Callable, for type: NamedType?) {
        guard builders.insert(builder.source).inserted else { return }
        stage.listen(to: requests) { [unowned self] change in
            guard let route = change.value.tags.first, let manner = Self.manners[route.name] else { return }
            for screen in route.payload.values.known where fits(screen, type) {
                machine.scoped {
                    (machine.context.actor, machine.context.isRendering) = (builder.birth.actor, false)
                    machine.context.cause.name([screen].tags.first?.name, .route)
                    stage.place(machine.call(builder, [Actual(value: [screen])]), manner)
                }
            }
        }
    }

    private func fits(_ screen: Atom, _ type: NamedType?) -> Bool {
        guard let type else { return true }
        if case .tagged(let tagged) = screen { return index.members(named: tagged.name, of: type).enumCase != nil }
        return machine.type(of: screen) === type
    }
}
