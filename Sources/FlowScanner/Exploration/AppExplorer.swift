import FlowGraph

/// Decides the order in which a simulation works.
struct AppExplorer: SimulationPart {
    unowned let simulation: Simulation

    /// Launches the app, uses every screen that appears, opens its links, runs whatever is left, then plays real URLs.
    func run(launching types: [NamedType]) {
        let delegates = starter.launch(types)
        settle()
        for delegate in delegates { linkEntries.openHandlers(of: delegate) }
        linkEntries.performIntents()
        sweep()
        record.hasLaunch = !record.placements.isEmpty
        var stragglers = Stragglers(simulation: simulation)
        while let type = stragglers.next() {
            starter.start(unreached: type, wayIn: stragglers.onlyMaker(of: type))
            sweep()
        }
        linkPlayer.playAll()
    }

    /// Works through the agenda, surest evidence first, until the machine has taken that many steps.
    func settle(until end: Int = .max) {
        while machine.calls.steps < end {
            if let next = agenda.replays.next() {
                simulation.replay(next)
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
            } else if let next = agenda.unshown.next() {
                screenExplorer.explore(next)
            } else if let next = agenda.handedObjects.next() {
                screenExplorer.callBack(next.object, after: next.context)
            } else if let next = agenda.helpers.next() {
                screenExplorer.exploreRest(of: next)
            } else if let next = agenda.callbacks.next() {
                callbacks.fire(next)
            } else {
                return
            }
        }
    }

    /// Runs the code that nothing was seen to call, first that of which the caller can be told.
    private func sweep() {
        while true {
            settle()
            if let next = agenda.agents.next() {
                sweeper.plan(for: next)
            } else if let next = agenda.delegateCalls.next() ?? agenda.leftovers.next() {
                simulation.replay(next)
            } else {
                return
            }
        }
    }

    private func notice(_ instance: Instance) {
        simulation.replay { for library in simulation.libraries { library.notice(instance) } }
        guard [.page, .system, .tabs, .pager].contains(role(of: instance)), instance.type.name != "UIViewController",
            record.placements(of: instance).isEmpty
        else { return }
        record.madeScreens.append(instance)
        if !instance.type.isExternal { agenda.unshown.append(instance) }
    }
}
