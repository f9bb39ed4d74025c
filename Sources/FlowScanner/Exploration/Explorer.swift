import FlowGraph

/// Decides the order in which a simulation works.
struct Explorer: SimulationPart {
    unowned(unsafe) let simulation: Simulation

    /// Starts the coordinator, uses every screen that appears, then runs whatever of its code is left.
    func run() {
        starter.enter()
        starter.offerRoot()
        settle()
        for library in simulation.libraries {
            library.launch()
            settle()
        }
        links.openHandlers()
        for method in index.uncalledMethods(of: subject.type) where !machine.calls.hasRun(method.declaration) {
            sweeper.sweep(method)
        }
        for library in simulation.libraries {
            library.sweep()
            settle()
        }
        for method in index.methods(declaredIn: subject.type)
        where method.declaration.name != "init"
            && (!machine.calls.hasRunWhole(method.declaration) || sweeper.mayBeCalledFromOutside(method))
        {
            sweeper.sweep(method)
        }
        sweeper.sweepCallbacks()
        sweeper.sweepProperties()
    }

    /// Works through the agenda, surest evidence first.
    func settle() {
        while !machine.isExhausted {
            if let next = agenda.replays.next() {
                machine.calls.countCallsAnew()
                next()
            } else if let next = agenda.selfShown.next() {
                screenExplorer.admit(next)
            } else if let next = agenda.screens.next() {
                screenExplorer.explore(next)
            } else if !agenda.created.isEmpty {
                let created = agenda.created
                agenda.created = []
                for instance in created { notice(instance) }
            } else if let next = agenda.actions.next() {
                callbacks.fire(next)
            } else if let next = agenda.handedViews.next() {
                notice(next)
            } else if let next = agenda.helpers.next() {
                screenExplorer.exploreRest(of: next)
            } else if let next = agenda.children.next() {
                children.hearFrom(child: next)
            } else if let next = agenda.callbacks.next() {
                callbacks.fire(next)
            } else {
                return
            }
        }
    }

    /// A view controller that the coordinator makes is its screen, even where the scan never sees it shown.
    private func notice(_ instance: Instance) {
        for library in simulation.libraries { library.notice(instance) }
        guard instance.birth.actor == .coordinator,
            !instance.type.isExternal || instance.type.name.hasSuffix("Controller"),
            !isOtherCoordinator(instance), instance.represents == nil,
            [.page, .system].contains(role(of: instance)), instance.type.name != "UIViewController"
        else { return }
        record.madeScreens.append(instance)
        if role(of: instance) == .page { agenda.screens.append(instance) }
    }

    /// Starts from the storyboards that launch the app, and from the screens that coordinators have handed over.
    func run(screens: [NamedType], first: [NamedType], storyboards: [String]) {
        for type in first {
            simulation.event(Cause(.entry), as: .coordinator) { placer.place([.object(make(type))], Manner(.root)) }
        }
        for case let library as Storyboards in simulation.libraries {
            for name in storyboards {
                simulation.event(Cause(.entry), as: .coordinator) { library.showInitialScene(of: name) }
            }
        }
        settle()
        for type in screens where !record.exploredScreens.contains(type) {
            let screen = make(type)
            record.seeds.append(screen)
            agenda.screens.append(screen)
            settle()
        }
        for library in simulation.libraries {
            library.sweep()
            settle()
        }
    }

    private func make(_ type: NamedType) -> Instance {
        context.position = type.position ?? context.position
        let screen = machine.makeInstance(of: type, .created)
        screen.hasUnknownArguments = true
        return screen
    }
}
