/// How a rehearsal begins.
enum Opening: Sendable {
    /// iOS makes these delegates and tells them to start.
    case launch([NamedType])
    /// One object is made with stand-ins for all that it is given, since launch may not have led to it.
    case alone(NamedType)

    var isLaunch: Bool { if case .launch = self { true } else { false } }

    func occasion(in runner: Runner) -> Occasion {
        Occasion(kind: .beginning, name: isLaunch ? "launch" : "start", place: nil, actor: nil) {
            switch self {
            case .launch(let types):
                for type in types { Self.launch(Self.root(type, marks: [], in: runner), in: runner) }
            case .alone(let type): Self.start(Self.root(type, marks: .unwired, in: runner), in: runner)
            }
        }
    }

    private static func root(_ type: NamedType, marks: Thing.Marks, in runner: Runner) -> Thing {
        let thing = runner.allocate(type, marks: marks)
        runner.memory.add(thing, to: .roots)
        runner.initializeWithStandIns(thing)
        return thing
    }

    private static func launch(_ delegate: Thing, in runner: Runner) {
        let methods = ["application", "scene"].flatMap { runner.index.members(named: $0, of: delegate.type).methods }
        for label in ["willFinishLaunchingWithOptions", "didFinishLaunchingWithOptions", "willConnectTo"] {
            guard let method = methods.first(where: { $0.declaration.parameters.contains { $0.label == label } }) else {
                continue
            }
            _ = runner.invoke(method, on: .thing(delegate), runner.standIns(for: method))
        }
    }

    private static func start(_ thing: Thing, in runner: Runner) {
        if runner.screens.isController(thing) { runner.screens.show(thing) }
        guard runner.isCoordinator(thing), let start = runner.index.entryMethods(of: thing.type).first else { return }
        _ = runner.invoke(start, on: .thing(thing), runner.standIns(for: start))
    }
}
