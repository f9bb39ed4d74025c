import FlowGraph

/// Stinsen: `@Route` and `@Root` properties name the methods that make screens, and key paths lead to them.
final class StinsenRoutes: LibraryModel {
    static let vocabulary: Vocabulary = Vocabulary(
        sign: "Stinsen", moves: ["route", "root", "pop", "popLast", "popToRoot", "dismissCoordinator"])

    let stage: Stage
    private var routes: [NamedType: [Field]] = [:]
    private var children: [Instance: [String: Instance]] = [:]
    private var started: Set<Instance> = []
    /// The types that are being started, each by the one before.
    private var starting: [NamedType] = []
    private var swept: Set<NamedType> = []

    init?(_ stage: Stage) {
        guard ["Stinsen", "NavigationCoordinatable", "TabCoordinatable"].contains(where: stage.index.isImported) else {
            return nil
        }
        self.stage = stage
    }

    func assume(_ type: NamedType, written: TypeReference) -> Value? {
        let owner =
            written.simpleName == "Router"
            ? written.name.beforeLastDot : written.name.hasSuffix("Router") ? written.arguments.first?.name : nil
        return owner.flatMap { index.topLevel($0, near: nil) }.flatMap {
            routes(of: $0).isEmpty ? nil : machine.assume($0)
        }
    }

    func read(_ name: String, of instance: Instance) -> Value? {
        guard name == "coordinator" || name == "child" && machine.field(named: name, of: instance) == nil else {
            return nil
        }
        return routes(of: instance.type).isEmpty ? nil : [.object(instance)]
    }

    func construct(_ type: NamedType, _ arguments: [Actual]) -> Value? {
        let isStart = type.name == "NavigationStack" && arguments["initial"] != nil || type.name == "TabChild"
        return isStart || ["NavigationViewCoordinator", "ViewWrapperCoordinator"].contains(type.name)
            ? arguments.first?.value : nil
    }

    func place(_ object: Instance, _ manner: Manner, on container: Instance?) -> Bool? {
        guard !routes(of: object.type).isEmpty else { return nil }
        let hasTabs = machine.field(named: "child", of: object) != nil
        let frame = stage.container(hasTabs ? "TabView" : "NavigationStack", of: object)
        stage.makeAgent(object)
        stage.add(frame, manner, on: container)
        guard started.insert(object).inserted, !starting.contains(object.type) else { return true }
        starting.append(object.type)
        route(to: machine.read(hasTabs ? "child" : "stack", of: [.object(object)]), [], of: object, in: frame)
        starting.removeLast()
        if !swept.contains(object.type), !index.members(named: "customize", of: object.type).methods.isEmpty {
            _ = machine.send("customize", to: [.object(object)], [Actual(value: [.object(frame)])])
        }
        for field in routes(of: object.type) where !swept.contains(object.type) {
            stage.atLast { [unowned self] in
                stage.event(Cause(.unknown), as: .app) {
                    route(
                        to: [.keyPath(root: nil, member: field.declaration.name)], [], of: object,
                        in: hasTabs ? frame : nil)
                }
            }
        }
        swept.insert(object.type)
        return true
    }

    func intercept(_ call: Invocation) -> Interception? {
        guard let coordinator = call.objects.first, !routes(of: coordinator.type).isEmpty else { return nil }
        switch call.name {
        case "view": return .answered(call.receivers)
        case "route", "root":
            route(to: call.first, Array(call.arguments.dropFirst()), of: coordinator, in: nil)
            machine.runClosures(in: call.arguments, with: [])
            return .answered(child(at: call.first, of: coordinator) ?? call.receivers)
        case "focusFirst": return .answered(child(at: call.first, of: coordinator) ?? call.receivers)
        case "hasRoot": return child(at: call.first, of: coordinator).map { .answered($0 + [.nothing]) }
        case "popToRoot": stage.goBack(.popToRoot)
        case "pop", "popLast": stage.goBack(.pop)
        case "dismissCoordinator": stage.finish(coordinator)
        default: return nil
        }
        machine.runClosures(in: call.arguments, with: [])
        return .answered(call.name == "popToRoot" ? call.receivers : [.unknown])
    }

    /// The coordinator that a route last led to.
    private func child(at keyPaths: Value, of coordinator: Instance) -> Value? {
        guard case .keyPath(_, let name) = keyPaths.first else { return nil }
        return children[coordinator]?[name.afterLastDot].map { [.object($0)] }
    }

    private func routes(of type: NamedType) -> [Field] {
        guard !type.isExternal, index.libraryNames(of: type).contains(where: { $0.hasSuffix("Coordinatable") })
        else { return [] }
        let found =
            routes[type]
            ?? index.fields(declaredIn: type).filter {
                $0.declaration.wrapper("Route") != nil || $0.declaration.wrapper("Root") != nil
            }
        routes[type] = found
        return found
    }

    private func route(to keyPaths: Value, _ input: [Actual], of coordinator: Instance, in frame: Instance?) {
        for case .keyPath(_, let name) in keyPaths.elements {
            guard let field = routes(of: coordinator.type).first(where: { $0.declaration.name == name.afterLastDot })
            else { continue }
            stage.acting(as: coordinator) {
                machine.context.cause.name(name, .route)
                machine.move(to: field.declaration.line, in: Frame(of: field))
                let made = machine.call(machine.read(field, of: coordinator), input.filter { !$0.isTrailing })
                children[coordinator, default: [:]][name.afterLastDot] = made.objects.first {
                    !routes(of: $0.type).isEmpty
                }
                stage.place(made, Self.manner(of: field.declaration), on: frame)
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
