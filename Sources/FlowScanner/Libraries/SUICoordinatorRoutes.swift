/// SUICoordinator: a route is a view, and says how it is shown.
final class SUICoordinatorRoutes: LibraryModel {
    static let vocabulary: Vocabulary = Vocabulary(sign: "SUICoordinator", requests: ["startFlow", "finishFlow"])

    let stage: Stage
    private let routeType: NamedType

    init?(_ stage: Stage) {
        let (index, type) = (stage.index, stage.subject.type)
        guard index.isImported("SUICoordinator") else { return nil }
        // The `Coordinator` macro is given the route's type.
        let named =
            type.declaration?.attributes.contains("Coordinator") != true
            ? []
            : (index.heirs["RouteType"] ?? []).flatMap(index.types(of:)).filter {
                type.file?.words.mentions($0.simpleName) == true
            }
        guard let route = index.inheritedArguments(of: type).first ?? named.first else { return nil }
        (self.stage, routeType) = (stage, route)
    }

    func read(_ name: String, of instance: Instance) -> Value? {
        instance === stage.subject && name == "router" ? [.object(instance)] : nil
    }

    /// A tab coordinator is made with its pages, each of which gives a coordinator.
    func initialize(_ instance: Instance, _ arguments: [Actual]) -> Bool {
        guard instance === stage.subject, arguments["pages"] != nil else { return false }
        for page in routeType.declaration?.cases ?? [] {
            stage.place(
                machine.send("coordinator", to: [.tagged(Tagged(name: page.name, type: routeType))], []), Manner(.tab))
        }
        return true
    }

    func respond(to call: Invocation) -> Value? {
        guard call.receivers.contains(.object(stage.subject)) else { return nil }
        switch call.name {
        case "startFlow": show(call.first, as: Manner(.root))
        case "navigate", "present":
            let given = call.arguments["presentationStyle"].flatMap(Self.manner(of:))
            if call.first.objects.contains(where: stage.isOtherCoordinator) {
                stage.place(call.first, given ?? Manner(.present))
            } else {
                show(call.first, as: given ?? (call.name == "present" ? Manner(.present, style: .sheet) : nil))
            }
        case "finishFlow": stage.goBack(.finish)
        case "pop", "close": stage.goBack(.pop)
        case "popToRoot", "restart": stage.goBack(.popToRoot)
        case "dismiss": stage.goBack(.dismiss)
        default: return nil
        }
        return []
    }

    private func show(_ routes: Value, as manner: Manner?) {
        for untyped in routes.tags where untyped.type == nil || untyped.type === routeType {
            let route: Value = [.tagged(Tagged(name: untyped.name, type: routeType, payload: untyped.payload))]
            machine.scoped {
                machine.context.actor = .coordinator
                let stated = Self.manner(of: evaluate("presentationStyle", of: route))
                stage.place(
                    evaluate("body", of: route).nonEmpty ?? evaluate("view", of: route),
                    manner ?? stated ?? Manner(.show))
            }
        }
    }

    private func evaluate(_ property: String, of route: Value) -> Value {
        guard let field = index.members(named: property, of: routeType).field, let getter = field.declaration.getter
        else { return [] }
        return route.flatMap { machine.invoke(field.accessor(getter), on: $0, []) }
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
