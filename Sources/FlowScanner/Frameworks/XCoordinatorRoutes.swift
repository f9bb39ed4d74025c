import FlowGraph

/// XCoordinator: a triggered route goes to `prepareTransition(for:)`, whose result says what to show.
final class XCoordinatorRoutes: Framework {
    private static let baseClasses: Set<String> = [
        "NavigationCoordinator", "TabBarCoordinator", "PageCoordinator", "SplitCoordinator", "ViewCoordinator",
    ]
    private static let routerTypes: Set<String> = [
        "UnownedRouter", "WeakRouter", "StrongRouter", "AnyRouter", "Router",
    ]
    private static let routerProperties: Set<String> = [
        "unownedRouter", "weakRouter", "strongRouter", "anyRouter", "router", "rx", "publishers",
    ]

    private unowned let simulation: Simulation
    private let routeType: NamedType?

    init?(_ simulation: Simulation) {
        let (index, type) = (simulation.index, simulation.subject.type)
        let hasBase =
            index.lineage(of: type).contains { $0.isExternal && Self.baseClasses.contains($0.name) }
            && !simulation.inheritedArguments(of: type).isEmpty
        guard hasBase || !index.members(named: "prepareTransition", of: type).methods.isEmpty else {
            return nil
        }
        self.simulation = simulation
        routeType = simulation.inheritedArguments(of: simulation.subject.type).first
    }

    func read(_ name: String, of instance: Instance) -> Value? {
        let isOwn =
            instance === simulation.subject
            && simulation.index.members(named: name, of: instance.type).field?.owner !== instance.type
        return isOwn && Self.routerProperties.contains(name) ? [.object(instance)] : nil
    }

    func assume(_ type: NamedType, written: TypeReference) -> Value? {
        guard Self.routerTypes.contains(type.name), let route = written.arguments.first else {
            return nil
        }
        return route.simpleName == routeType?.simpleName && !simulation.context.actor.isCoordinator
            ? [.object(simulation.subject)] : [.unknown]
    }

    func initialize(_ instance: Instance, _ arguments: [Actual]) -> Bool {
        guard instance === simulation.subject else { return false }
        let kinds: [String: Transition.Kind] = [
            "root": .root, "tabs": .tab, "master": .root, "primary": .root, "detail": .detail, "secondary": .detail,
            "pages": .embed,
        ]
        for argument in arguments {
            if argument.label == "initialRoute" { trigger(argument.value.filter { $0 != .nothing }) }
            if argument.label == "initialTransition" { perform(argument.value) }
            if let kind = kinds[argument.label ?? ""] {
                simulation.place(argument.value, Manner(kind))
            }
        }
        return true
    }

    func intercept(_ call: Invocation) -> Value? {
        guard call.receivers.contains(.object(simulation.subject)) else { return nil }
        switch call.name {
        case "trigger", "contextTrigger": trigger(call.first)
        case "performTransition": perform(call.first)
        case "deepLink": trigger(call.first)
        default: return nil
        }
        simulation.runClosures(in: call.arguments, with: [])
        return [.unknown]
    }

    func sweep() {
        simulation.event(Cause(.unknown), as: .coordinator) {
            trigger(routeType.map { simulation.assume($0) } ?? [.unknown])
        }
    }

    private func trigger(_ routes: Value) {
        guard simulation.context.actor.child == nil else { return }
        let cases = routeType?.declaration?.cases.map(\.name) ?? []
        // One case at a time, so that each transition is performed under its own route's name.
        let each =
            routes.tags.isEmpty && !routes.isEmpty && !cases.isEmpty
            ? cases.map { .tagged(Tagged(name: $0, type: routeType)) } : routes
        for route in each {
            simulation.scoped {
                simulation.context.actor = .coordinator
                simulation.context.cause.name([route].tags.first?.name, .route)
                perform(
                    simulation.send(
                        "prepareTransition", to: [.object(simulation.subject)], [Actual(label: "for", value: [route])]))
            }
        }
    }

    private func perform(_ transitions: Value, depth: Int = 0) {
        for transition in transitions.tags where depth < 8 {
            let operand = transition.payload.first?.value ?? []
            if let position = transition.position { simulation.context.ownLine = position }
            switch transition.name {
            case "multiple": perform(transition.payload.values, depth: depth + 1)
            case "select": simulation.record.selections.append((operand, simulation.context))
            case "set": simulation.place(operand, Manner(transition.payload["direction"] == nil ? .root : .embed))
            case "show": simulation.place(operand, Manner(.push))
            case "showDetail": simulation.place(operand, Manner(.detail))
            case "trigger", "route":
                if transition.payload["on"]?.contains(.object(simulation.subject)) ?? true {
                    trigger(operand)
                } else {
                    simulation.noteRequest(operand)
                }
            case "popToRoot": simulation.goBack(.popToRoot)
            case "pop": simulation.goBack(.pop)
            case let name where name.hasPrefix("dismiss"): simulation.goBack(.dismiss)
            case let name:
                guard let kind = NavigationVerb.forwardKind(of: name, []) else { continue }
                simulation.place(operand, Manner(kind, style: NavigationVerb.style(of: name)))
            }
        }
    }
}
