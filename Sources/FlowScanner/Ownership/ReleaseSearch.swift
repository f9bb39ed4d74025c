import FlowGraph
import FlowSupport

/// Works out on which occasions a parent takes one type of child out of the property that holds it.
struct ReleaseSearch {
    private let child: Instance
    private let slot: Slot
    private let simulation: Simulation
    private let removals: [OwnershipObserver.Removal]

    init(of child: Instance, from slot: Slot, in simulation: Simulation, observers: ExitObservers) {
        self.child = child
        self.slot = slot
        self.simulation = simulation
        removals = simulation.ownership.removals.filter {
            $0.slot.field?.declaration === slot.field?.declaration && !simulation.isOtherCoordinator($0.slot.owner)
                && observers.isReal($0.handler)
        }
    }

    var release: ChildHold.Release {
        var release = ChildHold.Release()
        var releasingEvents: Set<Int> = []
        for removal in removals where applies(removal) {
            releasingEvents.insert(removal.context.event)
            release.exits.formUnion(exits(of: removal))
            if isFromChild(removal.context), let name = removal.context.cause.trigger {
                release.releasingCallbacks.insert(name)
            }
        }
        // A parent that finishes with its child takes the child along.
        if simulation.record.backMoves.contains(where: { $0.kind == .finish && isFromChild($0.context) }) {
            release.exits.insert(.finish)
        }
        let faces = simulation.machine.instances.filter { simulation.face(of: .object($0)) === child }
        if (faces + child.arguments.values.objects).contains(
            where: Gestures(index: simulation.index).cannotBePulledDown)
        {
            release.exits.insert(.pullDown)
        }
        for screen in faces where screen.represents === child && simulation.role(of: screen) == .page {
            release.hasScreenFromParent = true
            release.exits.formUnion(
                reportsItsEnd(screen) ? [.back, .pullDown] : Gestures(index: simulation.index).blockedExits(of: screen))
        }
        release.pushedHost = simulation.record.placements.first(where: pushesHost)?.context.site
        release.otherCallbacks = callbacks(outside: releasingEvents).filter { callback in
            !release.releasingCallbacks.contains(callback.name) && !comesWith(callback.name, release.releasingCallbacks)
        }
        return release
    }

    private func pushesHost(_ placement: Placement) -> Bool {
        let screen = placement.content
        guard placement.manner.kind == .push, placement.context.event == child.birth.event, screen.isCreated,
            placement.context.cause.origin != .entry, simulation.role(of: screen) == .page,
            screen.held.objects.contains(where: {
                $0 === child || $0.type.isViewModel && $0.holds(child)
            })
        else { return false }
        return !reportsItsEnd(screen) && !Gestures(index: simulation.index).blockedExits(of: screen).contains(.back)
    }

    /// A screen that the parent made for the child talks to the child, which no simulation follows.
    private func reportsItsEnd(_ screen: Instance) -> Bool {
        simulation.index.classChain(of: screen.type).flatMap(simulation.index.methods(declaredIn:)).contains { method in
            method.declaration.reportedExit != nil
                && method.declaration.body.mentionedNames.contains { name in
                    NavigationVerb.meansFinishing(name) || ["coordinator", "delegate"].contains(name.words.last)
                }
        }
    }

    private func isFromChild(_ context: Context) -> Bool {
        if case .child(let sender) = context.cause.origin { sender.type === child.type } else { false }
    }

    private func coordinators(of removal: OwnershipObserver.Removal) -> [Instance] {
        removal.operands.filter {
            $0 === simulation.subject || simulation.isOtherCoordinator($0)
                || simulation.index.inherits(child.type, from: $0.type.simpleName)
        }
    }

    /// Whether it can be this child that is taken out.
    private func applies(_ removal: OwnershipObserver.Removal) -> Bool {
        let operands = coordinators(of: removal)
        return removal.manner == .removeAll || operands.isEmpty
            || operands.contains {
                $0 !== simulation.subject && simulation.index.inherits(child.type, from: $0.type.simpleName)
            }
    }

    private func exits(of removal: OwnershipObserver.Removal) -> Set<Lifetime.Exit> {
        let context = removal.context
        if let exit = context.cause.exit {
            return removal.handler?.name.hasPrefix("view") == true || removal.handler?.name == "deinit"
                ? Lifetime.Exit.correct : [exit]
        }
        // As it starts: either the last one makes room, or code that the scan cannot see was given the means.
        if context.event == child.birth.event && !isFromChild(context) { return Lifetime.Exit.correct }
        let isMeantForChild =
            !slot.isCollection
            || removal.manner == .removeOne && coordinators(of: removal).contains { $0.type === child.type }
        switch context.cause.origin {
        case .child: return isFromChild(context) || isMeantForChild ? [.finish] : []
        case .event: return isMeantForChild ? Lifetime.Exit.correct : []
        case .screen, .entry: return isMeantForChild ? [.finish] : []
        case .unknown:
            let isCalledByChild =
                removal.handler.map { simulation.index.type(child.type, mentions: [$0.name]) } ?? false
            return (isMeantForChild || isCalledByChild) && !lacksItsDelegate ? [.finish] : []
        }
    }

    /// Whether the child has a property for this parent, and the parent gives it no way at all to call back.
    private var lacksItsDelegate: Bool {
        let index = simulation.index
        let bundles = child.held.objects.filter { !$0.type.isExternal && simulation.role(of: $0) == .other }
        let given: Value = child.held + bundles.flatMap(\.held)
        return !given.contains(.object(simulation.subject)) && given.functions.isEmpty
            && !simulation.agenda.ownCallbacks.contains { $0.context.event == child.birth.event }
            && index.classChain(of: child.type).flatMap(index.fields(declaredIn:)).contains { field in
                field.declaration.getter == nil && field.declaration.initializer == nil
                    && field.declaration.type.map {
                        $0.isOptional && $0.form == .named
                            && index.inherits(simulation.subject.type, from: $0.simpleName)
                    } == true
            }
    }

    /// The child's callbacks in which the parent navigates or removes something, and keeps the child.
    private func callbacks(outside releasingEvents: Set<Int>) -> [ChildHold.Release.Callback] {
        let backMoves = simulation.record.backMoves.filter {
            isFromChild($0.context)
        }
        let restarts = simulation.record.children.filter { slot.isCollection && $0.type === child.type }.map(
            \.birth
        ).filter(isFromChild)
        let mistakes = removals.filter { coordinators(of: $0).contains(simulation.subject) }.map(\.context)
            .filter(isFromChild)
        // What the parent passes on to its own parent may end them both.
        let spared = releasingEvents.union(simulation.ownership.reports.map(\.context.event))
        return (mistakes + backMoves.map(\.context) + restarts).filter { !spared.contains($0.event) }.compactMap {
            context in
            context.cause.trigger.map { name in
                let kinds = Set(
                    backMoves.filter { $0.context.event == context.event }.map(\.kind))
                return ChildHold.Release.Callback(
                    name: name, source: context.site, backMoves: kinds,
                    surelyEndsChild: mistakes.contains { $0.event == context.event }
                        || !kinds.isEmpty && restarts.contains { $0.event == context.event })
            }
        }.uniqued(by: \.name)
    }

    /// Whether the child makes one call only to follow it with another that releases it.
    private func comesWith(_ name: String, _ releasing: Set<String>) -> Bool {
        let index = simulation.index
        let methods = index.lineage(of: child.type).filter { !$0.isExternal }.flatMap(
            index.methods(declaredIn:)
        ).map(\.declaration)
        func calls(_ statement: Expression, _ names: Set<String>) -> Bool {
            guard case .call(_, let arguments, _) = statement else { return false }
            return !names.isDisjoint(with: [statement.lastName ?? ""] + arguments.compactMap(\.label))
        }
        let enders = releasing.union(
            methods.filter { $0.body.contains { calls($0, releasing) } }.map(\.name))
        var blocks = methods.map(\.body)
        for statement in blocks.joined() { statement.forEachPart { blocks += $0.blocks } }
        return blocks.contains { block in
            guard let first = block.firstIndex(where: { calls($0, [name]) }) else {
                return block.contains { calls($0, enders) } && block.containsPart { calls($0, [name]) }
            }
            return block.indices.contains { $0 != first && [block[$0]].containsPart { calls($0, enders) } }
        }
    }
}
