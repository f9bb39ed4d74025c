/// Starts the app as iOS would, and then what nothing was seen to start.
struct Starter: SimulationPart {
    unowned let simulation: Simulation

    /// Gives the objects that the system goes on calling.
    func launch(_ types: [NamedType]) -> [Instance] {
        for case let library as Storyboards in simulation.libraries where index.configuredLaunch.isEmpty {
            for name in index.mainStoryboards {
                simulation.event(Cause(.entry), as: .app) { library.showInitialScene(of: name) }
            }
        }
        // The application's delegate has set the app up by the time that a scene or a window asks for a screen.
        let hosting = types.filter { index.inherits($0, from: "UIHostingSceneDelegate") }
        let others = types.filter { !hosting.contains($0) }
        return (others.filter(isApplicationDelegate) + others + hosting).uniqued().compactMap {
            start($0, Cause(.entry))
        }
    }

    /// With no way in, or with a guess at one.
    func start(unreached type: NamedType, wayIn maker: Instance?) {
        var cause = Cause(maker.map(Cause.Origin.screen) ?? .entry)
        (cause.guess, cause.isUnreached) = (maker == nil ? nil : .onlyMaker, maker == nil)
        _ = start(type, cause)
    }

    private func isApplicationDelegate(_ type: NamedType) -> Bool {
        index.inherits(type, from: "UIApplicationDelegate")
    }

    /// `nil` for a screen.
    private func start(_ type: NamedType, _ cause: Cause) -> Instance? {
        var agent: Instance?
        simulation.event(cause, as: .app) {
            context.position = type.position ?? context.position
            let object = simulation.latest[type] ?? machine.makeInstance(of: type, .created)
            object.hasUnknownArguments = true
            let manner = Manner(cause.guess != nil ? .show : .root)
            guard role(of: object) == .other else {
                _ = placer.place(object, manner, on: nil)
                return
            }
            agent = object
            placer.makeAgent(object)
            machine.initialize(object)
            if simulation.libraries.firstResult({ $0.place(object, manner, on: nil) }) == nil { begin(object) }
        }
        return agent
    }

    private func begin(_ object: Instance) {
        let known = record.placements.count
        if index.inherits(object.type, from: "UIHostingSceneDelegate") { showRootScene(of: object) }
        let isDelegate =
            isApplicationDelegate(object.type) || index.inherits(object.type, from: "UIWindowSceneDelegate")
        let entries = launchMethods(of: object.type).nonEmpty ?? (isDelegate ? [] : index.entryMethods(of: object.type))
        for method in entries where !machine.calls.hasRunWhole(method.declaration) {
            machine.scoped {
                machine.move(to: method.declaration.line, in: Frame(of: method))
                let result = machine.atAnyTime {
                    machine.invoke(method, on: .object(object), plainArguments(for: method))
                }
                placer.placeOffered(result, by: object, kind: .root)
            }
        }
        guard record.placements.count == known, context.cause.isUnreached else { return }
        // One that shows nothing as it starts leaves that to its parent, through a property.
        for field in index.classChain(of: object.type).flatMap(index.fields(declaredIn:))
        where field.declaration.modifiers.isDisjoint(with: [.static, .weak, .private]) {
            machine.move(to: field.declaration.line, in: Frame(of: field))
            placer.placeOffered(
                machine.read(field, of: object).filter { $0.object.map { !role(of: $0).isFrame } ?? false }, by: object,
                kind: .root)
        }
    }

    /// Where the launch has shown another scene, this one opens only when it is asked for.
    private func showRootScene(of delegate: Instance) {
        guard let scene = index.members(named: "rootScene", of: delegate.type).field else { return }
        machine.scoped {
            if !record.placements.isEmpty { context.cause = Cause(.event, trigger: "activateSceneSession") }
            let shown = machine.read(scene, of: machine.staticHolder(for: delegate.type), as: .type(delegate.type))
            placer.place(shown, Manner(.root))
        }
    }

    /// What iOS calls at launch.
    private func launchMethods(of type: NamedType) -> [Method] {
        ["application", "scene", "applicationDidFinishLaunching"].flatMap { name in
            let found = index.members(named: name, of: type).methods.filter { method in
                let function = method.declaration
                let isLaunch =
                    name == "applicationDidFinishLaunching"
                    || function.parameters.contains {
                        $0.label?.contains("Launching") == true || $0.label == "willConnectTo"
                    }
                return function.hasBody && !function.modifiers.contains(.static) && isLaunch
            }
            return found.filter { $0.owner === found.first?.owner }
        }
    }

    /// An ordinary start brings no route or deep link. Those that do are found by the sweep.
    private func plainArguments(for method: Method) -> [Actual] {
        let frame = Frame(of: method)
        return method.declaration.parameters.map { parameter in
            let isRoute =
                parameter.type.map {
                    $0.isOptional && $0.form == .named && !$0.isCollection
                        && machine.resolve($0.name, in: frame).keyword == .enum
                } ?? false
            if parameter.type?.simpleName == "ConnectionOptions" {
                return Actual(label: parameter.label, value: [.object(plainConnection())])
            }
            let isLaunchReason = parameter.label?.hasSuffix("LaunchingWithOptions") == true
            return Actual(label: parameter.label, value: isRoute || isLaunchReason ? [.nothing] : [.unknown])
        }
    }

    private func plainConnection() -> Instance {
        let options = machine.makeInstance(of: index.external("ConnectionOptions"), .created)
        for name in ["urlContexts", "userActivities", "shortcutItem", "notificationResponse"] {
            options.slot(name).pinned = [.nothing]
        }
        return options
    }
}
