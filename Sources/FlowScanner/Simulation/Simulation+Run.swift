import FlowGraph

extension Simulation {
    /// Starts the coordinator, uses every screen that appears, then runs whatever of its code is left.
    func run() {
        enter()
        offerRoot()
        settle()
        for framework in frameworks {
            framework.launch()
            settle()
        }
        for method in index.uncalledMethods(of: subject.type) where !calls.hasRun(method.declaration) { sweep(method) }
        for framework in frameworks {
            framework.sweep()
            settle()
        }
        for method in index.methods(declaredIn: subject.type)
        where method.declaration.name != "init" && !calls.hasRunWhole(method.declaration) {
            sweep(method)
        }
        sweepCallbacks()
        sweepProperties()
    }

    /// Works through the agenda, surest evidence first.
    func settle() {
        while !isExhausted {
            if !agenda.replays.isEmpty {
                calls.countsInEvent.removeAll(keepingCapacity: true)
                agenda.replays.removeFirst()()
            } else if !agenda.selfShown.isEmpty {
                admit(agenda.selfShown.removeFirst())
            } else if !agenda.screens.isEmpty {
                explore(agenda.screens.removeFirst())
            } else if !agenda.created.isEmpty {
                let created = agenda.created
                agenda.created = []
                for instance in created { notice(instance) }
            } else if let next = agenda.callbacks.firstIndex(where: {
                !$0.isStored && !$0.callable.birth.actor.isCoordinator
            }) {
                fire(agenda.callbacks.remove(at: next))
            } else if !agenda.helpers.isEmpty {
                exploreRest(of: agenda.helpers.removeFirst())
            } else if !agenda.children.isEmpty {
                hearFrom(child: agenda.children.removeFirst())
            } else if !agenda.callbacks.isEmpty {
                fire(agenda.callbacks.removeFirst())
            } else {
                return
            }
        }
    }

    /// Shows what a method of the coordinator's returned, unless it has been shown already.
    func placeReturned(_ result: Value, kind: Transition.Kind) {
        let fresh: Value = result.filter { atom in
            guard let object = atom.object, object.isCreated, object.birth.actor.isCoordinator else {
                return false
            }
            return record.placements(of: object).isEmpty
        }
        place(fresh, Manner(kind, isHint: true))
    }

    /// A view controller that the coordinator makes is its screen, even where the scan never sees it shown.
    private func notice(_ instance: Instance) {
        for framework in frameworks { framework.notice(instance) }
        guard instance.birth.actor == .coordinator,
            !instance.type.isExternal || instance.type.name.hasSuffix("Controller"),
            instance.type.isExternal || index.topics(of: instance.type).contains(.controllers),
            !isOtherCoordinator(instance), instance.represents == nil,
            [.page, .system].contains(role(of: instance)), instance.type.name != "UIViewController"
        else { return }
        record.madeScreens.append(instance)
        if role(of: instance) == .page { agenda.screens.append(instance) }
    }
}
