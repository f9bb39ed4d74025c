/// Which code is worth running. Most of an app never touches navigation, and leaving it unparsed makes a scan quick.
extension Simulation {
    func mayEnter(_ instance: Instance, with arguments: [Actual] = [], for member: String? = nil) -> Bool {
        if instance.type.isExternal { return true }
        // Of a child, only what it keeps matters, not what its screens and services do.
        if let child: Instance = context.actor.child, instance !== child, instance !== subject,
            !instance.type.simpleName.hasSuffix(in: ["Router", "Coordinator", "NavigationController"])
        {
            return instance.type.file === child.type.file
                || (instance.arguments + arguments).values.objects.contains { $0 === child || $0 === subject }
        }
        if instance.isInitialized { return true }
        if index.isUIKitView(instance.type) { return isHandedCoordinator(instance.held + arguments.values) }
        if instance.type.isScreenLogic && !isWired(instance.arguments.values + arguments.values) && skipsScreenCode() {
            return false
        }
        // An injected service stays closed even where the coordinator listens to it: its callbacks are events.
        if instance.isWired && (instance.isCreated || index.isNamedForNavigation(instance.type)) { return true }
        if !instance.isCreated && member == "delegate" && !index.isNamedForNavigation(instance.type) { return false }
        if !instance.isCreated && !index.isNamedForNavigation(instance.type)
            && index.topics(of: instance.type).isDisjoint(with: [.screens, .presenting])
            && !arguments.values.objects.contains(where: isShowable)
        {
            return false
        }
        // The coordinator subscribes to the outputs of the view models that it makes.
        if context.actor == .coordinator && instance.isCreated && instance.birth.actor == .coordinator
            && instance.type.isScreenLogic
        {
            return true
        }
        return mayEnter(instance.type, with: arguments, for: member)
    }

    func mayEnter(_ type: NamedType, with arguments: [Actual], for member: String? = nil) -> Bool {
        if type.isExternal { return index.listings[type.name] != nil }
        if isWired(arguments.values.filter { if case .function = $0 { false } else { true } }) {
            return !index.isUIKitView(type)
        }
        guard context.actor.child == nil else { return false }
        let topics: WordIndex.Topics = index.topics(of: type)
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
        if let result: TypeReference = method.declaration.result {
            guard result.form == .named, method.declaration.generics.isEmpty else { return true }
            let type: NamedType = resolve(
                result.name, in: Frame(receiver: receiver, owner: method.owner, file: method.file))
            let isUseful: Bool =
                type.isExternal
                ? index.role(of: type) != .other
                    || ["View", "AnyView", "Binding", "Transition"].contains(where: type.name.hasSuffix)
                : type.keyword == .protocol || type.keyword == .alias || type.isScreenLogic
                    || !index.topics(of: type).isEmpty
            if isUseful { return true }
        }
        return index.speaksOfNavigation(method)
    }

    /// Whether the coordinator can be reached through the value.
    func isWired(_ value: Value, depth: Int = 3) -> Bool {
        value.contains { atom in
            switch atom {
            case .object(let instance): instance === subject || instance.isWired && passesWiringOn(instance)
            case .function(let callable): isWired(callable, depth: depth)
            case .tagged(let tagged): depth > 0 && isWired(tagged.payload.values, depth: depth - 1)
            case .binding(let slot): slot.owner.isWired
            default: false
            }
        }
    }

    private func isWired(_ callable: Callable, depth: Int) -> Bool {
        guard callable.birth.actor.isCoordinator else { return false }
        switch callable.target {
        case .builtIn: return true
        case .method(let receiver, _): return receiver.object?.isWired ?? true
        case .closure(_, let scope):
            if let receiver: Instance = scope.frame.receiver?.object, receiver.isWired || receiver.isShell {
                return true
            }
            return depth > 0
                && sequence(first: scope, next: \.parent).contains { isWired($0.variables.flatMap(\.value), depth: 0) }
        }
    }

    /// A service that the coordinator listens to would otherwise wire all that uses it, and so the whole app.
    private func passesWiringOn(_ instance: Instance) -> Bool {
        guard !isScreenOnItsOwnBehalf(instance) else { return false }
        if instance.type.isExternal {
            return instance.wholes.allSatisfy { $0.type.isExternal || $0.type.isScreenLogic || $0 === subject }
        }
        if instance.type.isScreenLogic
            || SymbolIndex.isNamedForNavigation(instance.type.simpleName) && instance.isCreated
        {
            return true
        }
        let held: Value = instance.held
        return instance.isCreated && isHandedCoordinator(held)
            || held.contains(.object(subject)) && index.isNamedForNavigation(instance.type)
            || index.topics(of: instance.type).contains(.presenting)
            || instance.type.simpleName.hasSuffix(in: ["Router", "Navigator"])
    }

    /// The coordinator itself, or one of its closures.
    private func isHandedCoordinator(_ value: Value) -> Bool {
        value.contains(.object(subject)) || isWired(value.filter { $0.object == nil }, depth: 0)
    }

    /// A screen hands itself to its subviews as their delegate, but its delegate methods are run anyway.
    private func isScreenOnItsOwnBehalf(_ instance: Instance) -> Bool {
        context.actor == .screen(instance) && role(of: instance) == .page
    }
}
