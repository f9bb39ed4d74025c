import FlowGraph

/// Does all that a user could do on a screen, to see what reaches the coordinator.
extension Simulation {
    func explore(_ screen: Instance) {
        guard !screen.homes.contains(screen), !screen.isShell else { return }
        screen.homes = [screen]
        let closures = (screen.held + screen.held.objects.filter { $0 !== subject }.flatMap(\.held)).functions
        // Wherever it is made, a screen that no coordinator wires does the same with the same closures.
        let isFree = !screen.birth.actor.isCoordinator && !screen.isWired
        let origin =
            isFree ? Instance.Origin(type: screen.type, position: SourcePosition(file: "", line: 0)) : screen.origin
        let wiring = isFree ? screen.held.functions : closures.filter(\.birth.actor.isCoordinator)
        record.exploredScreens.insert(screen.type)
        guard agenda.begin(.screen(origin, wiring: Set(wiring.map(\.source))))
        else {
            agenda.repeats.insert(screen)
            if !isFree { _ = claimHelpers(of: screen) }
            return
        }
        _ = claimHelpers(of: screen)
        if role(of: screen) != .view {
            initialize(screen)
            for field in index.classChain(of: screen.type).flatMap(index.fields(declaredIn:))
            where field.declaration.getter == nil && field.declaration.name.hasSuffix("Model") {
                _ = read(field, of: screen)
            }
        }
        runHandlers(of: screen, on: screen, isThorough: true)
        for framework in frameworks { framework.explore(screen) }
        for helper in claimHelpers(of: screen)
        where mayReachCoordinator(helper) && role(of: helper) != .view {
            let isInterface =
                role(of: helper) != .other
                || index.possibleAncestors(of: helper.type).contains { $0.hasPrefix("UI") }
            guard agenda.begin(.helper(helper.type, screen: screen.origin))
            else { continue }
            runHandlers(of: helper, on: screen, isThorough: isInterface)
            if !isInterface { agenda.helpers.append(helper) }
        }
    }

    /// What the user does in an embedded controller or a hosted view, they do on its host.
    func explore(part: Instance, of host: Instance) {
        part.homes = [host]
        record.parts.insert(part.type)
        guard agenda.begin(.helper(part.type, screen: host.origin)) else { return }
        runHandlers(of: part, on: host, isThorough: true)
        for framework in frameworks where role(of: part) == .view { framework.explore(part) }
    }

    /// Calls the methods of a view model that its screen was not seen to call, since only that screen can.
    func exploreRest(of helper: Instance) {
        guard let screen = home(of: helper),
            !subject.holds(helper) || helper.type.simpleName.hasSuffix("Model")
        else { return }
        for method in index.uncalledMethods(of: helper.type)
        where !calls.hasRun(method.declaration) && !method.declaration.modifiers.contains(.private) {
            run(method, of: helper, on: screen)
        }
    }

    /// Runs what UIKit calls, and where `isThorough` also what subviews and other objects may call.
    private func runHandlers(of object: Instance, on screen: Instance, isThorough: Bool) {
        guard role(of: object) != .view else { return }
        var overridden: Set<String> = []
        for type in index.classChain(of: object.type) {
            let methods = index.uncalledMethods(of: type)
            for method in methods where !overridden.contains(method.declaration.signature) {
                let function = method.declaration
                let isOffered =
                    type === object.type
                    || index.lineage(of: type).contains {
                        $0.keyword == .protocol && !index.members(named: function.name, of: $0).isEmpty
                    }
                // A method that the coordinator calls is no action of the user's.
                if function.isCalledBySystem || (isThorough && isOffered && !isCalledByCoordinator(function)) {
                    run(method, of: object, on: screen)
                }
            }
            overridden.formUnion(methods.map(\.declaration.signature))
            for field in index.fields(declaredIn: type) where field.declaration.modifiers.contains(.lazy) {
                event(Cause(.screen(screen)), as: .screen(screen)) { _ = slot(for: field, of: object) }
            }
        }
    }

    /// An injected view model may have the coordinator too, although it was not seen to get it.
    private func mayReachCoordinator(_ helper: Instance) -> Bool {
        guard !helper.type.isExternal else { return false }

        return helper.isWired && (helper.isCreated || index.isNamedForNavigation(helper.type))
            || helper.type.isScreenLogic && index.topics(of: helper.type).contains(.navigation)
    }

    private func isCalledByCoordinator(_ function: Function) -> Bool {
        calls.hasRun(function) && subject.type.file?.words.mentions(function.name) == true
    }

    private func run(_ method: Method, of object: Instance, on screen: Instance) {
        var cause = Cause(.screen(screen), trigger: method.declaration.triggerName)
        cause.exit = method.declaration.reportedExit
        event(cause, as: .screen(screen)) {
            initialize(object)
            let known = instances.count
            _ = invoke(method, on: .object(object), nil)
            // What a framework hands to a screen, as in `bind(reactor:)`, is the screen's.
            screen.contents.formUnion(
                instances[known...].filter { !$0.isCreated && $0.whole == nil && mayReachCoordinator($0) }.map(
                    Atom.object))
        }
    }

    /// Marks what the screen holds, short of coordinators and other screens, as the screen's.
    private func claimHelpers(of screen: Instance) -> [Instance] {
        var found = [screen]
        var seen: Set<Instance> = [screen, subject]
        found += record.placements(of: screen).compactMap(\.container).filter {
            role(of: $0) == .hosting && seen.insert($0).inserted
        }
        var next = 0
        while next < found.count {
            guard found.count < Limit.helpersOfOneScreen else {
                cutOff("a screen holds over \(Limit.helpersOfOneScreen) objects")
                break
            }
            for object in found[next].held.carriedObjects
                + (found[next].whole.map { $0.type.isScreenLogic ? [$0] : [] } ?? [])
            where seen.insert(object).inserted && !isOtherCoordinator(object) {
                let isOtherScreen =
                    object.homes.contains(object)
                    || object.isCreated && !object.type.isExternal && isShowable(object)
                        && (object.birth.actor.isCoordinator || record.placements(of: object).contains { appears($0) })
                if !isOtherScreen && !(object.type.isExternal && role(of: object).isFrame) { found.append(object) }
            }
            next += 1
        }
        for helper in found where !helper.homes.contains(screen) { helper.homes.append(screen) }
        return Array(found.dropFirst())
    }
}
