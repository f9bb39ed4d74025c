/// Which code is worth running. Most of an app never touches navigation, and leaving it unparsed makes a scan quick.
extension Simulation {
    /// An object's code runs if it can reach the coordinator, or else if its words say that it deals with screens.
    func mayEnter(_ instance: Instance, with arguments: [Actual] = [], for member: String? = nil) -> Bool {
        let type = instance.type
        if type.isExternal { return true }
        if let child = context.actor.child, !isNavigator(instance, beside: child) {
            // Of a child, only what it keeps matters, not what its screens and services do.
            return type.file === child.type.file
                || (instance.arguments + arguments).values.objects.contains { $0 === child || $0 === subject }
        }
        if instance.isInitialized { return true }
        if index.isUIKitView(type) { return isHandedCoordinator(instance.held + arguments.values) }
        if type.isScreenLogic && !isWired(instance.arguments.values + arguments.values) && skipsScreenCode() {
            return false
        }
        guard instance.isCreated || index.isNamedForNavigation(type) else {
            return mayEnter(service: type, with: arguments, for: member)
        }
        return instance.isWired || isOwnViewModel(instance) || mayEnter(type, with: arguments, for: member)
    }

    func mayEnter(_ type: NamedType, with arguments: [Actual], for member: String? = nil) -> Bool {
        if type.isExternal { return index.listings[type.name] != nil }
        if isWired(arguments.values.filter { if case .function = $0 { false } else { true } }) {
            return !index.isUIKitView(type)
        }
        guard context.actor.child == nil else { return false }
        let topics = index.topics(of: type)
        guard
            !topics.isDisjoint(
                with: context.actor.isCoordinator ? [.navigation, .presenting, .screens] : [.navigation, .presenting])
        else { return false }
        return index.isNamedForNavigation(type)
            || type.keyword != .enum && context.actor.isCoordinator
                && member.map(SymbolIndex.isNamedForNavigation) ?? false
    }

    /// A first, light run leaves SwiftUI screens and their view models unread. Says so, and notes that it did.
    func skipsScreenCode() -> Bool {
        if depth == .light { hasSkippedCode = true }
        return depth == .light
    }

    /// Whether a method of an object that cannot reach the coordinator could still give or show something.
    func mayMatter(_ method: Method, on receiver: Atom, _ arguments: [Actual]) -> Bool {
        guard receiver.object.map({ !$0.isWired && $0.homes.isEmpty && !$0.type.isScreenLogic }) ?? true,
            !isWired(arguments.values),
            !arguments.values.objects.contains(where: isShowable)
        else { return true }
        if let result = method.declaration.result {
            guard result.form == .named, method.declaration.generics.isEmpty else { return true }
            let type = resolve(result.name, in: Frame(of: method, receiver: receiver))
            let isUseful =
                type.isExternal
                ? index.role(of: type) != .other
                    || ["View", "AnyView", "Binding", "Transition"].contains(where: type.name.hasSuffix)
                : type.keyword == .protocol || type.keyword == .alias || type.isScreenLogic
                    || !index.topics(of: type).isEmpty
            if isUseful { return true }
        }
        return index.speaksOfNavigation(method)
    }

    /// Gives up on a method that has come to nothing time after time. A model that recomputes on every change of its
    /// publishers would otherwise use up all steps.
    func unlessIdle(_ method: Function, in scope: Scope, _ run: () -> Value) -> Value {
        guard method.name != "init", scope.frame.receiver?.object !== subject,
            scope.variables.allSatisfy({ isIdle($0.value) })
        else { return run() }
        let identity = ObjectIdentifier(method)
        if calls.idleRuns[identity, default: 0] >= Limit.idleRunsOfOneMethod,
            !isHandedCoordinator(scope.frame.receiver?.object?.held ?? [])
        {
            return [.unknown]
        }
        let before = progress
        let result = run()
        let wasIdle =
            progress == before && isIdle(result)
            && (method.result == nil || result.known.allSatisfy { $0.object != nil })
        calls.idleRuns[identity] = wasIdle ? calls.idleRuns[identity, default: 0] + 1 : 0
        return result
    }

    /// Grows with all that a simulation notes or sets aside for later.
    private var progress: Int {
        record.placements.count + record.backMoves.count + record.selections.count + record.requests.count
            + record.children.count + agenda.callbacks.count + ownership.reports.count + ownership.removals.count
            + calls.wiringCount
    }

    /// Whether the value is no route, no closure, no screen and no way to the coordinator.
    private func isIdle(_ value: Value) -> Bool {
        value.allSatisfy { atom in
            switch atom {
            case .unknown, .nothing, .boolean, .text: true
            case .object(let object): !object.isWired && !object.type.isScreenLogic && !isShowable(object)
            default: false
            }
        }
    }

    /// An injected service stays closed even where the coordinator listens to it: its callbacks are events.
    private func mayEnter(service type: NamedType, with arguments: [Actual], for member: String?) -> Bool {
        member != "delegate"
            && (!index.topics(of: type).isDisjoint(with: [.screens, .presenting])
                || arguments.values.objects.contains(where: isShowable))
            && mayEnter(type, with: arguments, for: member)
    }

    private func isNavigator(_ instance: Instance, beside child: Instance) -> Bool {
        instance === child || instance === subject
            || instance.type.simpleName.hasSuffix(in: ["Router", "Coordinator", "NavigationController"])
    }

    /// The coordinator subscribes to the outputs of the view models that it makes.
    private func isOwnViewModel(_ instance: Instance) -> Bool {
        context.actor == .coordinator && instance.isCreated && instance.birth.actor == .coordinator
            && instance.type.isScreenLogic
    }
}
