import FlowGraph

/// Stinsen: `@Route` and `@Root` properties name the methods that make screens, and key paths lead to them.
final class StinsenRoutes: Framework {
    private unowned let simulation: Simulation
    private let routes: [Field]

    init?(_ simulation: Simulation) {
        routes = simulation.index.fields(declaredIn: simulation.subject.type).filter {
            $0.declaration.wrapper("Route") != nil || $0.declaration.wrapper("Root") != nil
        }
        guard !routes.isEmpty else { return nil }
        self.simulation = simulation
    }

    func assume(_ type: NamedType, written: TypeReference) -> Value? {
        let owner =
            written.simpleName == "Router"
            ? written.name.beforeLastDot : written.name.hasSuffix("Router") ? written.arguments.first?.name : nil
        return owner.map {
            $0.afterLastDot == simulation.subject.type.simpleName ? [.object(simulation.subject)] : [.unknown]
        }
    }

    func read(_ name: String, of instance: Instance) -> Value? {
        instance === simulation.subject && name == "coordinator" ? [.object(instance)] : nil
    }

    func construct(_ type: NamedType, _ arguments: [Actual]) -> Value? {
        if ["NavigationViewCoordinator", "ViewWrapperCoordinator"].contains(type.name) {
            return arguments.first?.value
        }
        guard type.name == "NavigationStack" && arguments["initial"] != nil || type.name == "TabChild" else {
            return nil
        }
        if simulation.context.actor == .coordinator {
            let context = simulation.context
            simulation.agenda.replays.append { [unowned self] in
                simulation.within(context) { route(to: arguments.first?.value ?? [], []) }
            }
        }
        return [.unknown]
    }

    func intercept(_ call: Invocation) -> Value? {
        guard call.receivers.contains(.object(simulation.subject)) else { return nil }
        switch call.name {
        case "route", "root": route(to: call.first, Array(call.arguments.dropFirst()))
        case "popToRoot": simulation.goBack(.popToRoot)
        case "pop", "popLast": simulation.goBack(.pop)
        case "dismissCoordinator": simulation.goBack(.finish)
        default: return nil
        }
        simulation.runClosures(in: call.arguments, with: [])
        return call.name == "popToRoot" ? call.receivers : [.unknown]
    }

    func sweep() {
        for field in routes {
            simulation.event(Cause(.unknown), as: .coordinator) {
                route(to: [.keyPath(root: nil, member: field.declaration.name)], [])
            }
        }
    }

    private func route(to keyPaths: Value, _ input: [Actual]) {
        for case .keyPath(_, let name) in keyPaths {
            guard let field = routes.first(where: { $0.declaration.name == name }) else { continue }
            simulation.scoped {
                simulation.context.actor = .coordinator
                simulation.context.cause.name(name, .route)
                simulation.move(to: field.declaration.line, in: Frame(of: field))
                let made = simulation.call(
                    simulation.read(field, of: simulation.subject), input.filter { !$0.isTrailing })
                simulation.place(made, Self.manner(of: field.declaration))
            }
        }
    }

    private static func manner(of route: Property) -> Manner {
        guard let argument = route.wrapper("Route")?.first else { return Manner(.root) }
        if argument.label == "tabItem" { return Manner(.tab) }
        switch argument.value.lastName {
        case "push": return Manner(.push)
        case "modal": return Manner(.present, style: .sheet)
        case "fullScreen": return Manner(.present, style: .fullScreen)
        default: return Manner(.show)
        }
    }
}
