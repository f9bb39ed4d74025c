import FlowGraph

/// Does all that a user could do on a screen. Whether it is a screen or only a part of one is decided afterwards.
struct ScreenExplorer: SimulationPart {
    private static let rowTaps: Set<String?> = [
        "didSelectRowAt", "didSelectItemAt", "performPrimaryActionForRowAt", "performPrimaryActionForItemAt",
    ]
    private static let mostVisits: Int = 32

    unowned let simulation: Simulation

    func explore(_ screen: Instance) {
        guard !screen.isVisited, !screen.isFrame || screen.homes.isEmpty else { return }
        screen.homes = [screen]
        record.visited.append(screen)
        let signature = wiring.signature(of: screen)
        let visits = agenda.visits[screen.type, default: [:]]
        guard visits[signature] == nil, visits.count < (simulation.isHurried ? 1 : Self.mostVisits) else {
            screen.original = visits[signature] ?? visits.values.min { $0.birthTime < $1.birthTime }
            claimHelpers(of: screen)
            guard visits[signature] == nil else { return }
            context.position = screen.type.position ?? context.position
            return machine.cutOff("the screen is wired in more ways than there are steps for")
        }
        agenda.visits[screen.type, default: [:]][signature] = screen
        claimHelpers(of: screen)
        if role(of: screen) != .view {
            simulation.event(Cause(.screen(screen)), as: .screen(screen)) {
                machine.initialize(screen)
                for field in index.classChain(of: screen.type).flatMap(index.fields(declaredIn:))
                where mayHoldHelper(field) {
                    _ = machine.read(field, of: screen)
                }
            }
        }
        runHandlers(of: screen, on: screen, isThorough: true)
        simulation.replay { for library in simulation.libraries { library.explore(screen) } }
        for type in navigatingViews(of: screen) where agenda.begin(.helper(type, screen: screen)) {
            let view = machine.makeInstance(of: type, .assumed)
            (view.isFollowed, view.homes) = (true, [screen])
            runHandlers(of: view, on: screen, isThorough: true)
        }
        claimHelpers(of: screen)
        for helper in screen.helpers
        where mayLeadToMove(helper) && role(of: helper) != .view && agenda.begin(.helper(helper.type, screen: screen)) {
            let isInterface =
                role(of: helper) != .other
                || index.possibleAncestors(of: helper.type).contains { $0.hasPrefix("UI") }
            // A view that reports to its screen, or to that screen's model, wires its controls as it is made.
            if index.isUIKitView(helper.type), helper.isCreated,
                helper.holds(screen)
                    || helper.arguments.values.objects.contains(where: {
                        $0.isWired && $0.homes.contains(screen) && $0.isModel(in: index)
                    })
            {
                helper.isFollowed = true
                simulation.event(Cause(.screen(screen)), as: .screen(screen)) { machine.initialize(helper) }
            }
            runHandlers(of: helper, on: screen, isThorough: isInterface)
            if !isInterface { agenda.helpers.append(helper) }
        }
    }

    /// Calls the methods of a view model that its screen was not seen to call, since only that screen can.
    func exploreRest(of helper: Instance) {
        guard let screen = simulation.home(of: helper), !helper.isFollowed, !helper.isRouter,
            !helper.isAgent || helper.birth.event == screen.birth.event && !helper.screens.contains(screen)
        else { return }
        for method in index.uncalledMethods(of: helper.type)
        where !machine.calls.hasRun(method.declaration) && !method.declaration.modifiers.contains(.private) {
            run(method, of: helper, on: screen)
        }
    }

    /// Code from outside calls the overrides and the delegate methods of an object that it is handed.
    func callBack(_ object: Instance, after moment: Context) {
        guard !object.isAgent, object.homes.isEmpty,
            agenda.begin(
                .handover(object.type, screen: moment.cause.screen, cases: object.arguments.values.caseNames()))
        else { return }
        guard moment.actor == .app else {
            guard let screen = moment.actor.screen.flatMap(simulation.home(of:)), screen.original == nil else { return }
            (object.homes, object.steers) = ([screen], false)
            return runHandlers(of: object, on: screen, isThorough: true, isForOutside: true)
        }
        // The protocol of a library's coordinators is not seen, and all of them begin with `start`.
        let isLibrarys = object.steers && index.libraryNames(of: object.type).contains { $0 != "NSObject" }
        let starts = isLibrarys ? index.members(named: "start", of: object.type).methods.prefix(1) : []
        for method in index.sharedMethods(of: object.type) + starts
        where !(object.arguments.containsAtom(where: \.isTagged) ? machine.calls.hasRunWhole : machine.calls.hasRun)(
            method.declaration)
            && index.reach(ofMember: method.declaration.name, in: object.type).contains(.moves)
        {
            simulation.replay { machine.within(moment) { _ = machine.invoke(method, on: .object(object), nil) } }
        }
    }

    /// Runs what UIKit calls, and where `isThorough` also what subviews and other objects may call.
    private func runHandlers(of object: Instance, on screen: Instance, isThorough: Bool, isForOutside: Bool = false) {
        guard role(of: object) != .view else { return }
        var overridden: Set<String> = []
        // A class that is written in Objective-C may have extensions in Swift.
        let extended = index.objectiveCClasses.contains(object.type.name) && object.type.isExternal ? [object.type] : []
        for type in extended + index.classChain(of: object.type) {
            let methods = index.uncalledMethods(of: type)
            for method in methods where !overridden.contains(method.declaration.signature) {
                let function = method.declaration
                let isOffered =
                    type === object.type
                    || index.lineage(of: type).contains {
                        $0.keyword == .protocol && !index.members(named: function.name, of: $0).isEmpty
                    }
                // The app itself calls what its own base classes declare.
                if isForOutside,
                    index.members(named: function.name, of: object.type).methods.contains(where: {
                        $0.owner !== type && $0.declaration.signature == function.signature
                            && $0.owner?.keyword == .type && !$0.declaration.modifiers.contains(.override)
                    })
                {
                    continue
                }
                if type !== object.type
                    && ActionSenders(simulation: simulation).isWiredByOthers(method, than: object.type)
                {
                    continue
                }
                // A storyboard calls it for the screen that it gives.
                if function.result != nil && function.parameters.first?.type?.name == "NSCoder" { continue }
                // A method that an agent calls is no action of the user's.
                if function.isCalledBySystem || isThorough && isOffered && !record.isCalledByAgent(function) {
                    run(method, of: object, on: screen)
                }
            }
            overridden.formUnion(methods.map(\.declaration.signature))
            for field in index.fields(declaredIn: type) where field.declaration.modifiers.contains(.lazy) {
                simulation.event(Cause(.screen(screen)), as: .screen(screen)) {
                    _ = machine.slot(for: field, of: object)
                }
            }
        }
        for method in isThorough && object === screen ? defaultDelegateMethods(of: object.type) : [] {
            run(method, of: object, on: screen)
        }
    }

    /// What a protocol's extension does where a subview tells its delegate something.
    private func defaultDelegateMethods(of type: NamedType) -> [Method] {
        index.lineage(of: type).filter { $0.keyword == .protocol && index.reach(of: $0).contains(.moves) }.flatMap(
            index.uncalledMethods(of:)
        ).filter { method in
            let (function, frame) = (method.declaration, Frame(of: method))
            let alike = index.members(named: function.name, of: type).methods.filter {
                $0.declaration.signature == function.signature
            }
            return alike.first(where: \.declaration.hasBody)?.declaration === function
                && alike.contains { !$0.declaration.hasBody }
                && index.reach(ofMember: function.name, in: method.owner).contains(.moves)
                && function.parameters.first?.type.map { index.isUIKitView(machine.resolve($0.name, in: frame)) }
                    == true
        }
    }

    /// The cells and other UIKit views that a controller names, and that show screens by themselves.
    private func navigatingViews(of screen: Instance) -> [NamedType] {
        guard role(of: screen) == .page else { return [] }
        let views = index.navigatingViews
        return index.classChain(of: screen.type).flatMap { index.parts(of: $0) }.flatMap { part -> [NamedType] in
            let inFile = views.filter { part.file.words.mentions(hash: $0.nameHash) }
            guard !inFile.isEmpty else { return [] }
            let names = part.declaration.code.mentionedNames
            return inFile.filter { names.contains($0.name) }
        }.uniqued()
    }

    private func mayLeadToMove(_ helper: Instance) -> Bool {
        guard !helper.type.isExternal else { return false }
        // A table's delegate may do no more than send into a subject that the screen listens to.
        if helper.isOwn, role(of: helper) == .other,
            index.possibleAncestors(of: helper.type).contains(where: { $0.hasPrefix("UI") && $0.hasSuffix("Delegate") }
            ),
            helper.held.objects.contains(where: {
                $0.type.isExternal && $0.existingSlot("")?.listeners.isEmpty == false
            })
        {
            return true
        }
        return helper.isWired && (helper.isCreated || index.hasInterface(helper.type))
            || !helper.isShared && (helper.isCreated || role(of: helper) == .other) && !role(of: helper).isFrame
                && index.reach(of: helper.type).contains(.moves)
    }

    private func mayHoldHelper(_ field: Field) -> Bool {
        guard field.declaration.getter == nil, let name = index.evidentTypeName(of: field) else { return false }
        let type = machine.resolve(name, in: Frame(of: field))
        return index.role(of: type) == .other && index.reach(of: type).contains(.moves)
    }

    private func run(_ method: Method, of object: Instance, on screen: Instance) {
        keptLinks.note(method, of: object)
        var cause = Cause(.screen(screen), trigger: method.declaration.triggerName)
        cause.part = object.birth.cause.part
        (cause.isLeaving, cause.delegator) = (method.declaration.reportsLeaving, simulation.delegator(of: method))
        if method.declaration.parameters.count == 2 && Self.rowTaps.contains(method.declaration.parameters[1].label) {
            claimHelpers(of: screen)
            let (table, names) = (TableRows(simulation: simulation), method.declaration.body.mentionedNames)
            // Code that asks for the cell goes by that, and not by its place.
            let laidOut = names.contains("cellForRow") ? nil : table.staticRows(of: object, on: screen)
            let rows = laidOut ?? table.rows(of: object, on: screen, asksForItem: names.contains("itemIdentifier"))
            screen.rows += rows
            for row in rows {
                cause.control = Control(.row(row))
                simulation.event(cause, as: .screen(screen)) {
                    _ = machine.invoke(method, on: .object(object), row.arguments(for: method.declaration))
                }
            }
            guard rows.isEmpty else { return }
            cause.control = Control(.row(Control.Row(screen: screen, source: object)))
        } else if method.declaration.modifiers.contains(.exposed) {
            cause.control = Control(.action(method.declaration.name, of: object))
        } else if method.declaration.name == "touchesEnded" && index.isUIKitView(object.type) {
            cause.control = Control(.object(object))
        } else if object === screen {
            cause.control = ActionSenders(simulation: simulation).button(reportingBy: method, to: screen)
        }
        simulation.event(cause, as: .screen(screen)) {
            machine.initialize(object)
            let known = machine.instances.count
            unknownCode.noteHandover(of: machine.invoke(method, on: .object(object), nil))
            // What a framework hands to a screen, as in `bind(reactor:)`, is the screen's.
            screen.contents.formUnion(
                machine.instances[known...].filter {
                    !$0.isCreated && $0.whole == nil && $0.isWired && mayLeadToMove($0)
                }
                .map(Atom.object))
        }
    }

    /// Marks what the screen holds as the screen's, short of agents, other screens and what was there before its maker.
    private func claimHelpers(of screen: Instance) {
        let makers = screen.birth.calls.compactMap(\.receiver)
        let since = makers.map(\.birthTime).max() ?? 0
        var found = [screen]
        var seen: Set<Instance> = [screen]
        found += record.placements(of: screen).compactMap(\.container).filter {
            role(of: $0) == .hosting && seen.insert($0).inserted
        }
        var next = 0
        while next < found.count {
            // An earlier object that is held weakly, as a delegate is, has another owner.
            seen.formUnion(
                found[next].slots.filter(\.isWeak).flatMap(\.value.objects).filter {
                    $0.isOwn && $0.homes.isEmpty && $0.birth.event < screen.birth.event
                })
            for object in found[next].held.carriedObjects + (found[next].whole.map { $0.isOwn ? [$0] : [] } ?? [])
            where seen.insert(object).inserted {
                let isOwnAlready = object.homes.contains(screen)
                let role = role(of: object)
                guard !object.isVisited, !role.isFrame || role == .hosting && object.birth.actor == .screen(screen),
                    !role.isInteractive || role == .view && record.placements(of: object).isEmpty,
                    !object.isAgent || isOwnAlready, next == 0 && !object.isShared || !relevance.isService(object)
                else { continue }
                let isOlder =
                    object.birthTime <= since
                    && (object.birth.event != screen.birth.event || object.birth.cause.origin == .entry)
                if !object.homes.isEmpty && !isOwnAlready && object.birth.event != screen.birth.event {
                    if object.homes.count < 8 { object.homes.append(screen) }
                } else if isOlder && object.homes.isEmpty && object.isOwn && role == .other && !object.isValue {
                    object.isShared = !object.steers && !object.isRouter
                } else {
                    found.append(object)
                }
            }
            next += 1
        }
        screen.helpers = Array(found.dropFirst())
        for helper in screen.helpers where !helper.homes.contains(screen) { helper.homes.append(screen) }
    }
}
