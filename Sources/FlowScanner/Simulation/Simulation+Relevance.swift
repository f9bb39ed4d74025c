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
        let isKnown = instance.isCreated || givenTypes.contains(type)
        if isKnown && context.actor.child == nil && isGoBetween(instance) { return true }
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
        if !topics.isDisjoint(with: [.navigation, .controllers]), index.role(of: type) == .other,
            !index.isUIKitView(type),
            arguments.values.objects.contains(where: { $0.isCreated && !$0.type.isExternal && isShowable($0) })
        {
            return true
        }
        guard !topics.isDisjoint(with: [.navigation, .presenting, .screens]) else { return false }
        return index.isNamedForNavigation(type)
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
        index.topics(of: instance.type).contains(.navigation) || !containers(declaredIn: instance.type).isEmpty
            || instance.slots.contains { leadsOn($0.value) } || instance.arguments.contains { leadsOn($0.value) }
    }

    /// The stored properties that are declared as a navigation controller or the like.
    func containers(declaredIn type: NamedType) -> [Field] {
        guard index.topics(of: type).contains(.controllers), index.role(of: type) == .other else { return [] }
        return index.fields(declaredIn: type).filter { field in
            field.declaration.getter == nil
                && field.declaration.evidentTypeName.map { index.role(of: resolve($0, in: Frame(of: field))).isFrame }
                    == true
        }
    }

    private func leadsOn(_ value: Value) -> Bool {
        guard let object = value.first?.object else { return false }
        return object.type.isExternal ? role(of: object).isFrame : object.isInitialized && object.type.isScreenLogic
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
