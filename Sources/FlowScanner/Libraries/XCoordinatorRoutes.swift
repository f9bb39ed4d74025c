import FlowGraph

/// XCoordinator: a triggered route goes to `prepareTransition(for:)`, whose result says what to show.
final class XCoordinatorRoutes: LibraryModel {
    /// Each base class, with the controller that it keeps.
    private static let baseClasses: [String: String] = [
        "NavigationCoordinator": "UINavigationController", "TabBarCoordinator": "UITabBarController",
        "PageCoordinator": "UIPageViewController", "SplitCoordinator": "UISplitViewController",
        "ViewCoordinator": "UINavigationController",
    ]
    private static let routerTypes: Set<String> = [
        "UnownedRouter", "WeakRouter", "StrongRouter", "AnyRouter", "Router",
    ]
    private static let routerProperties: Set<String> = [
        "unownedRouter", "weakRouter", "strongRouter", "anyRouter", "router", "rx", "publishers",
    ]

    static let vocabulary: Vocabulary = Vocabulary(
        sign: "XCoordinator", moves: ["trigger", "contextTrigger", "performTransition"], screens: ["Presentable"])

    let stage: Stage
    /// In the order of their making.
    private var coordinators: [Instance] = []

    init?(_ stage: Stage) {
        guard stage.index.isImported("XCoordinator") || stage.index.isImported("prepareTransition") else { return nil }
        self.stage = stage
    }

    func read(_ name: String, of instance: Instance) -> Value? {
        guard Self.routerProperties.contains(name) || name == "rootViewController", isCoordinator(instance),
            index.members(named: name, of: instance.type).field?.owner !== instance.type
        else { return nil }
        return [.object(name == "rootViewController" ? root(of: instance) : instance)]
    }

    func assume(_ type: NamedType, written: TypeReference) -> Value? {
        guard Self.routerTypes.contains(type.name), let route = written.arguments.first else { return nil }
        let own = coordinators.last { routeType(of: $0)?.simpleName == route.simpleName }
        return machine.context.actor == .app ? [.unknown] : own.map { [.object($0)] } ?? [.unknown]
    }

    func initialize(_ instance: Instance, _ arguments: [Actual]) -> Bool {
        guard isCoordinator(instance) else { return false }
        adopt(instance)
        let kinds: [String: Transition.Kind] = [
            "root": .root, "tabs": .tab, "master": .root, "primary": .root, "detail": .detail, "secondary": .detail,
            "pages": .embed,
        ]
        for argument in arguments {
            if argument.label == "initialRoute" {
                trigger(argument.value.elements.filter { $0 != .nothing }, on: instance)
            }
            if argument.label == "initialTransition" { perform(argument.value, on: instance) }
            if let kind = kinds[argument.label ?? ""] {
                stage.place(argument.value, Manner(kind), on: root(of: instance))
            }
        }
        return true
    }

    func place(_ object: Instance, _ manner: Manner, on container: Instance?) -> Bool? {
        guard isCoordinator(object) else { return nil }
        machine.initialize(object)
        adopt(object)
        stage.add(root(of: object), manner, on: container)
        return true
    }

    func intercept(_ call: Invocation) -> Interception? {
        guard
            ["trigger", "contextTrigger", "performTransition", "deepLink", "setRoot", "addChild"].contains(call.name),
            let coordinator = call.objects.first(where: isCoordinator)
        else { return nil }
        machine.initialize(coordinator)
        switch call.name {
        case "setRoot": stage.place(call.receivers, Manner(.root))
        case "addChild": for child in call.first.objects { machine.initialize(child) }
        case "performTransition": perform(call.first, on: coordinator)
        case "deepLink":
            // Each further route goes to the latest coordinator that takes it.
            for route in call.arguments.flatMap(\.value.tags) {
                let taker = coordinators.last { routeType(of: $0) === route.type }
                trigger([.tagged(route)], on: taker ?? coordinator)
            }
        default: trigger(call.first, on: coordinator)
        }
        machine.runClosures(in: call.arguments, with: [])
        return .answered([.unknown])
    }

    private func base(of object: Instance) -> String? {
        object.type.isExternal ? nil : index.possibleAncestors(of: object.type).firstResult { Self.baseClasses[$0] }
    }

    private func isCoordinator(_ object: Instance) -> Bool {
        base(of: object) != nil && !index.inheritedArguments(of: object.type).isEmpty
            || !object.type.isExternal && !index.members(named: "prepareTransition", of: object.type).methods.isEmpty
    }

    private func routeType(of coordinator: Instance) -> NamedType? {
        index.inheritedArguments(of: coordinator.type).first
    }

    private func root(of coordinator: Instance) -> Instance {
        stage.container(base(of: coordinator) ?? "UINavigationController", of: coordinator)
    }

    private func adopt(_ coordinator: Instance) {
        guard !coordinators.contains(coordinator) else { return }
        stage.makeAgent(coordinator)
        if !coordinators.contains(where: { $0.type === coordinator.type }) {
            stage.atLast { [unowned self] in
                stage.event(Cause(.unknown), as: .app) { trigger([.unknown], on: coordinator) }
            }
        }
        coordinators.append(coordinator)
    }

    private func trigger(_ routes: Value, on coordinator: Instance) {
        let type = routeType(of: coordinator)
        // One case at a time, so that each transition is performed under its own route's name.
        let cases: Value = (type?.declaration?.cases ?? []).map { .tagged(Tagged(name: $0.name, type: type)) }
        for route in routes.tags.isEmpty && !routes.isEmpty ? cases.nonEmpty ?? routes : routes where route != .nothing
        {
            stage.acting(as: coordinator) {
                machine.context.cause.name([route].tags.first?.name, .route)
                perform(
                    machine.send(
                        "prepareTransition", to: [.object(coordinator)], [Actual(label: "for", value: [route])]),
                    on: coordinator)
            }
        }
    }

    private func perform(_ transitions: Value, on coordinator: Instance) {
        let root = root(of: coordinator)
        for transition in transitions.tags {
            let operand = transition.payload.first?.value.elements ?? []
            if let position = transition.position { machine.context.position = position }
            switch transition.name {
            case "multiple": perform(transition.payload.values, on: coordinator)
            case "select" where transition.payload.first?.label == "index":
                for case .number(let position) in operand { stage.select(position: position) }
            case "select":
                stage.select(
                    operand.map { atom in
                        atom.object.flatMap { isCoordinator($0) ? .object(self.root(of: $0)) : nil } ?? atom
                    })
            case "set":
                let role = stage.role(of: root)
                stage.place(operand, Manner(role == .tabs ? .tab : role == .pager ? .embed : .root), on: root)
            case "show", "push": stage.place(operand, Manner(.push), on: root)
            case "showDetail": stage.place(operand, Manner(.detail))
            case "trigger", "route":
                for target in transition.payload["on"]?.objects.filter(isCoordinator) ?? [coordinator] {
                    trigger(operand, on: target)
                }
            case "popToRoot": stage.goBack(.popToRoot)
            case "pop": stage.goBack(.pop)
            case let name where name.hasPrefix("dismiss"): stage.goBack(.dismiss)
            case let name:
                guard let kind = NavigationVerb.forwardKind(of: name, []) else { continue }
                stage.place(operand, Manner(kind, style: NavigationVerb.style(of: name)))
            }
        }
    }
}
