/// Does all that a user could do on a screen, to see what reaches the coordinator.
extension Simulation {
    func explore(_ screen: Instance) {
        guard !screen.homes.contains(screen), !screen.isShell else { return }
        screen.homes = [screen]
        _ = claimHelpers(of: screen)
        let wiring = (screen.held + screen.held.objects.filter { $0 !== subject }.flatMap(\.held))
            .functions
            .filter(\.birth.actor.isCoordinator).map(\.source)
        guard agenda.begin(.screen(screen.origin, wiring: Set(wiring)))
        else {
            agenda.repeats.insert(screen)
            return
        }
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

        guard
            helper.isWired && (helper.isCreated || index.isNamedForNavigation(helper.type))
                || helper.type.isScreenLogic && index.topics(of: helper.type).contains(.navigation)
        else {
            return false
        }
        return helper.isInitialized || !skipsScreenCode()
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
        found += record.placements.filter { $0.content === screen }.compactMap(\.container).filter {
            role(of: $0) == .hosting && seen.insert($0).inserted
        }
        var next = 0
        while next < found.count, found.count < 400 {
            for object in found[next].held.carriedObjects
                + (found[next].whole.map { $0.type.isScreenLogic ? [$0] : [] } ?? [])
            where seen.insert(object).inserted && !isOtherCoordinator(object) {
                let isOtherScreen =
                    object.isCreated && object.birth.actor.isCoordinator && !object.type.isExternal
                    && isShowable(object)
                if !isOtherScreen && !(object.type.isExternal && role(of: object).isFrame) { found.append(object) }
            }
            next += 1
        }
        for helper in found where !helper.homes.contains(screen) { helper.homes.append(screen) }
        return Array(found.dropFirst())
    }
}
