/// SUICoordinator: a route is a view, and says how it is shown.
final class SUICoordinatorRoutes: LibraryModel {
    static let vocabulary: Vocabulary = Vocabulary(sign: "SUICoordinator", moves: ["startFlow", "finishFlow"])

    let stage: Stage
    private var started: Set<Instance> = []

    init?(_ stage: Stage) {
        guard stage.index.isImported("SUICoordinator") else { return nil }
        self.stage = stage
    }

    func read(_ name: String, of instance: Instance) -> Value? {
        name == "router" && routeType(of: instance) != nil ? [.object(instance)] : nil
    }

    func place(_ object: Instance, _ manner: Manner, on container: Instance?) -> Bool? {
        guard let type = routeType(of: object) else { return nil }
        stage.makeAgent(object)
        machine.initialize(object)
        stage.add(frame(of: object), manner, on: container)
        guard started.insert(object).inserted else { return true }
        stage.acting(as: object) {
            guard hasTabs(object) else {
                _ = machine.send("start", to: [.object(object)], [])
                return
            }
            // Each page of a tab coordinator gives a coordinator.
            for page in type.declaration?.cases ?? [] {
                let made = machine.send("coordinator", to: [.tagged(Tagged(name: page.name, type: type))], [])
                stage.place(made, Manner(.tab), on: frame(of: object))
            }
        }
        return true
    }

    func respond(to call: Invocation) -> Value? {
        guard let coordinator = call.objects.first, routeType(of: coordinator) != nil else { return nil }
        switch call.name {
        case "getView": return call.receivers
        case "startFlow": show(call.first, as: Manner(.root), by: coordinator)
        case "navigate", "present":
            let given = call.arguments["presentationStyle"].flatMap(Self.manner(of:))
            if call.first.objects.contains(where: { routeType(of: $0) != nil }) {
                stage.acting(as: coordinator) { stage.place(call.first, given ?? Manner(.present)) }
            } else {
                let usual = call.name == "present" ? Manner(.present, style: .sheet) : nil
                show(call.first, as: given ?? usual, by: coordinator)
            }
        case "finishFlow": stage.finish(coordinator)
        case "pop", "close": stage.goBack(.pop)
        case "popToRoot", "restart": stage.goBack(.popToRoot)
        case "dismiss": stage.goBack(.dismiss)
        default: return nil
        }
        return []
    }

    private func hasTabs(_ coordinator: Instance) -> Bool { index.inherits(coordinator.type, from: "TabCoordinator") }

    private func frame(of coordinator: Instance) -> Instance {
        stage.container(hasTabs(coordinator) ? "TabView" : "NavigationStack", of: coordinator)
    }

    /// `nil` for any object but a coordinator.
    private func routeType(of object: Instance) -> NamedType? {
        let type = object.type
        guard !type.isExternal, type.keyword == .type, stage.role(of: object) == .other else { return nil }
        guard type.declaration?.attributes.contains("Coordinator") == true else {
            let isOne = hasTabs(object) || index.inherits(type, from: "Coordinator")
            return isOne ? index.inheritedArguments(of: type).first : nil
        }
        // The `Coordinator` macro is given the route's type.
        return (index.heirs["RouteType"] ?? []).flatMap(index.types(of:)).first {
            type.file?.words.mentions($0.simpleName) == true
        }
    }

    private func show(_ routes: Value, as manner: Manner?, by coordinator: Instance) {
        guard let type = routeType(of: coordinator) else { return }
        for untyped in routes.tags where untyped.type == nil || untyped.type === type {
            let route = Atom.tagged(Tagged(name: untyped.name, type: type, payload: untyped.payload))
            func evaluate(_ property: String) -> Value {
                guard let field = index.members(named: property, of: type).field, let getter = field.declaration.getter
                else { return [] }
                return machine.invoke(field.accessor(getter), on: route, [])
            }
            stage.acting(as: coordinator) {
                let manner = manner ?? Self.manner(of: evaluate("presentationStyle")) ?? Manner(.show)
                stage.place(
                    evaluate("body").nonEmpty ?? evaluate("view"), manner,
                    on: manner.kind == .root ? frame(of: coordinator) : nil)
            }
        }
    }

    private static func manner(of style: Value) -> Manner? {
        switch style.tags.first?.name {
        case nil: nil
        case "push": Manner(.push)
        case "fullScreenCover": Manner(.present, style: .fullScreen)
        case "sheet", "detents": Manner(.present, style: .sheet)
        default: Manner(.present)
        }
    }
}
