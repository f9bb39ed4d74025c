/// RIBs: a router keeps an interactor and a view controller, and attaching it makes both active.
final class RIBRouters: LibraryModel {
    static let vocabulary: Vocabulary = Vocabulary(
        sign: "attachChild", moves: ["attachChild"], screens: ["ViewControllable"])

    let stage: Stage
    private var interactors: [Instance: Instance] = [:]
    private var routers: [Instance: Instance] = [:]
    /// That of each router and of each interactor.
    private var screens: [Instance: Instance] = [:]
    private var active: Set<Instance> = []

    init?(_ stage: Stage) {
        guard stage.index.isImported("attachChild") || stage.index.isImported("ViewableRouter") else { return nil }
        self.stage = stage
    }

    func initialize(_ object: Instance, _ arguments: [Actual]) -> Bool {
        guard !object.type.isExternal else { return false }
        if let presenter = arguments["presenter"]?.objects.first,
            index.inherits(object.type, from: "PresentableInteractor")
        {
            screens[object] = presenter
            return true
        }
        guard let interactor = arguments["interactor"]?.objects.first else { return false }
        (interactors[object], routers[interactor]) = (interactor, object)
        (interactor.isFollowed, interactor.isWired) = (true, true)
        stage.makeAgent(object)
        if let screen = arguments["viewController"]?.objects.first {
            (screens[object], screen.owner, screen.isWired) = (screen, object, true)
            screens[interactor] = screens[interactor] ?? screen
            if let field = machine.field(named: "listener", of: screen) {
                machine.store([.object(interactor)], in: machine.slot(for: field, of: screen))
            }
        }
        machine.initialize(interactor)
        return true
    }

    func read(_ name: String, of instance: Instance) -> Value? {
        switch name {
        case "router": return routers[instance].map { [.object($0)] }
        case "interactor", "interactable", "viewControllable", "viewController", "presenter":
            guard !instance.type.isExternal, machine.field(named: name, of: instance) == nil else { return nil }
            machine.initialize(instance)
            return (name.hasPrefix("interact") ? interactors[instance] : screens[instance]).map { [.object($0)] }
        case "uiviewController": return [.object(instance)]
        default: return nil
        }
    }

    func respond(to call: Invocation) -> Value? {
        switch call.name {
        case "attachChild": for child in call.first.objects { activate(child) }
        case "detachChild": for child in call.first.objects where child.isAgent { stage.finish(child) }
        case "launch" where call.arguments["from"] != nil, "launchFromWindow":
            stage.place(call.receivers, Manner(.root))
        default: return nil
        }
        return []
    }

    func place(_ object: Instance, _ manner: Manner, on container: Instance?) -> Bool? {
        guard stage.role(of: object) == .other, !object.type.isExternal else { return nil }
        machine.initialize(object)
        guard interactors[object] != nil else { return nil }
        stage.acting(as: object) {
            if let screen = screens[object] { _ = stage.place(screen, manner, on: container) }
        }
        activate(object)
        return true
    }

    private func activate(_ router: Instance) {
        machine.initialize(router)
        guard let interactor = interactors[router], active.insert(router).inserted else { return }
        stage.acting(as: router) {
            _ = machine.send("didBecomeActive", to: [.object(interactor)], [])
            _ = machine.send("didLoad", to: [.object(router)], [])
        }
    }
}
