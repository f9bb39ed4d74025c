/// RIBs: a router is the coordinator. Its interactor listens to its view controller and to its children.
final class RIBRouters: LibraryModel {

    static let vocabulary: Vocabulary = Vocabulary(
        sign: "attachChild", moves: ["attachChild"], screens: ["ViewControllable"])

    let stage: Stage
    private var interactor: Instance?
    private var screen: Instance?
    /// Stands for the parent's interactor.
    private lazy var listener: Instance = machine.makeInstance(of: index.external("Listener"), .assumed)

    init?(_ stage: Stage) {
        guard stage.index.isImported("attachChild") || stage.index.isImported("ViewableRouter") else { return nil }
        self.stage = stage
    }

    /// The view controller that a child is built with is that child's to show.
    func adopt(_ child: Instance) {
        guard child.arguments["interactor"] != nil else { return }
        for screen in child.arguments["viewController"]?.objects ?? []
        where screen.isCreated && screen.birth.event == child.birth.event { screen.represents = child }
    }

    func initialize(_ router: Instance, _ arguments: [Actual]) -> Bool {
        guard router === stage.subject, let interactor = arguments["interactor"]?.objects.first else { return false }
        (self.interactor, screen) = (interactor, arguments["viewController"]?.objects.first)
        (interactor.isFollowed, interactor.isWired) = (true, true)
        machine.initialize(interactor)
        if let screen {
            screen.isWired = true
            if let field = machine.field(named: "listener", of: screen) {
                machine.slot(for: field, of: screen).pinned = [.object(interactor)]
            }
            stage.place([.object(screen)], Manner(.root))
        }
        return true
    }

    func read(_ name: String, of instance: Instance) -> Value? {
        switch name {
        case "router" where instance === interactor: [.object(stage.subject)]
        case "listener" where instance === interactor: [.object(listener)]
        case "interactor" where instance === stage.subject: interactor.map { [.object($0)] }
        case "presenter" where instance === interactor, "viewController" where instance === stage.subject:
            screen.map { [.object($0)] }
        case "viewControllable" where instance === stage.subject: screen.map { [.object($0)] }
        case "uiviewController": [.object(instance)]
        default: nil
        }
    }

    func respond(to call: Invocation) -> Value? {
        if call.name == "attachChild" {
            stage.place(call.first, Manner(.show, isHint: true))
            return []
        }
        guard call.objects.contains(where: { $0.type.name == "Listener" }) else { return nil }
        machine.scoped {
            machine.context.actor = .coordinator
            stage.noteReport(call.name, call.arguments)
        }
        return []
    }

    func launch() {
        guard let interactor else { return }
        for page in stage.subject.held.objects + [screen].compactMap(\.self) where stage.role(of: page) == .page {
            page.isPresenter = true
        }
        stage.event(Cause(.entry), as: .coordinator) {
            _ = machine.send("didBecomeActive", to: [.object(interactor)], [])
            _ = machine.send("didLoad", to: [.object(stage.subject)], [])
        }
    }

    /// A child's interactor names the protocol through which it tells this one.
    func sweep() {
        guard let interactor else { return }
        var heard: Set<NamedType> = []
        while let child = stage.children.first(where: { !heard.contains($0.type) }) {
            heard.insert(child.type)
            let fields =
                child.arguments["interactor"]?.objects.compactMap {
                    index.members(named: "listener", of: $0.type).field
                } ?? []
            let contracts = fields.compactMap { field in
                field.declaration.type.map { machine.resolve($0.name, in: Frame(of: field)) }
            }
            for required in contracts.flatMap({ $0.declaration?.functions ?? [] }) {
                stage.event(Cause(.child(child), trigger: required.name, quality: .channel), as: .coordinator) {
                    _ = machine.send(
                        required.name, to: [.object(interactor)],
                        required.parameters.map { Actual(label: $0.label, value: [.unknown]) })
                }
            }
        }
    }
}
