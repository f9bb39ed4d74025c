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
        if instance.isCreated && index.isSwiftUIView(type) { return true }
        if instance.isCreated && context.actor.child == nil && isGoBetween(instance) { return true }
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
        guard !topics.isDisjoint(with: [.navigation, .presenting, .screens]) else { return false }
        return index.isNamedForNavigation(type)
            || topics.contains(.presenting) && arguments.values.objects.contains { $0.isCreated && isShowable($0) }
            || type.keyword != .enum && member.map(SymbolIndex.isNamedForNavigation) ?? false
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

    /// An injected service stays closed even where the coordinator listens to it: its callbacks are events.
    private func mayEnter(service type: NamedType, with arguments: [Actual], for member: String?) -> Bool {
        member != "delegate"
            && (!index.topics(of: type).isDisjoint(with: [.screens, .presenting])
                || arguments.values.objects.contains(where: isShowable))
            && mayEnter(type, with: arguments, for: member)
    }

    /// It holds a container or a view model, so a call on it may well go on to that.
    private func isGoBetween(_ instance: Instance) -> Bool {
        index.topics(of: instance.type).contains(.navigation)
            || instance.held.objects.contains { $0.isInitialized && $0.type.isScreenLogic || role(of: $0).isFrame }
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
