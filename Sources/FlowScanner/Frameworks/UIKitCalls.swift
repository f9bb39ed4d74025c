import FlowGraph

/// UIKit's ways to show and to leave a view controller.
final class UIKitCalls: Framework {
    private static let propertyTypes: [String: String] = [
        "navigationController": "UINavigationController", "tabBarController": "UITabBarController",
        "splitViewController": "UISplitViewController", "presentedViewController": "UIViewController",
        "presentingViewController": "UIViewController", "topViewController": "UIViewController",
    ]
    private static let overridable: Set<String> = [
        "pushViewController", "setViewControllers", "present", "dismiss", "popViewController",
        "popToRootViewController",
    ]

    private unowned let simulation: Simulation

    init(_ simulation: Simulation) { self.simulation = simulation }

    /// A subclass or a wrapper that overrides these still means what UIKit means by them.
    func intercept(_ call: Invocation) -> Value? {
        guard call.arguments["animated"] != nil, Self.overridable.contains(call.name),
            let receiver = call.objects.first,
            !receiver.type.isExternal, simulation.role(of: receiver) == .stack,
            call.name != "present" || call.arguments.first?.label == nil && call.arguments.count <= 3
        else { return nil }
        return respond(to: call)
    }

    func respond(to call: Invocation) -> Value? {
        let receiver = call.objects.first
        let isUnlabelled = call.arguments.first.map { $0.label == nil && !$0.isTrailing } ?? false
        let isController = receiver.map { $0.type.isExternal || simulation.role(of: $0) != .other } ?? true
        switch call.name {
        case "pushViewController": simulation.place(call.first, Manner(.push), on: receiver)
        case "present"
        where isUnlabelled && isController && call.arguments["animated"] != nil && call.first.tags.isEmpty:
            simulation.place(call.first, Manner(.present))
        case "show" where call.arguments["sender"] != nil: simulation.place(call.first, Manner(.push), on: receiver)
        case "showDetailViewController": simulation.place(call.first, Manner(.detail))
        case "setViewControllers": fill(receiver, with: call.first, isPaging: call.arguments["direction"] != nil)
        case "setViewController" where call.arguments["for"] != nil:
            let isPrimary =
                call.arguments["for"]?.tags.contains { $0.name == "primary" || $0.name == "compact" } ?? false
            simulation.place(call.first, Manner(isPrimary ? .root : .detail), on: receiver)
        case "addChild", "addChildViewController":
            let isCoordinator =
                call.first.objects.contains(where: simulation.isOtherCoordinator) && receiver === simulation.subject
            simulation.place(
                call.first, isCoordinator ? Manner(.show, isHint: true) : Manner(.embed),
                on: isCoordinator ? nil : receiver)
        case "perform" where call.arguments.hasSelector:
            for case .selector(let name) in call.first {
                simulation.scoped {
                    simulation.context.cause.name(name, .route)
                    for target in call.receivers {
                        _ = simulation.call(Callable(.method(of: target, name: name), birth: simulation.context), [])
                    }
                }
            }
        case "popViewController", "popToViewController": simulation.goBack(.pop)
        case "popToRootViewController": simulation.goBack(.popToRoot)
        case "dismiss" where call.arguments["animated"] != nil || receiver === simulation.subject:
            if !isOfSomethingElse(receiver) { simulation.goBack(.dismiss) }
        default: return nil
        }
        simulation.runClosures(in: call.arguments, with: [])
        return [.unknown]
    }

    func read(_ name: String, of instance: Instance) -> Value? {
        // A coordinator that is a controller is the next responder of the screens in it.
        if name == "next", simulation.role(of: instance) == .page, instance !== simulation.subject,
            ![.other, .view].contains(simulation.role(of: simulation.subject))
        {
            return [.object(simulation.subject)]
        }
        guard name.hasSuffix("Controller") || name == "viewControllers" else { return nil }
        let isUIKit =
            instance.type.isExternal
            || !simulation.index.topics(of: instance.type).isEmpty && simulation.role(of: instance) != .other
        guard isUIKit, simulation.role(of: instance) != .view else { return nil }
        if name == "viewControllers" { return [.unknown] }
        guard let type = Self.propertyTypes[name],
            instance.type.isExternal || simulation.field(named: name, of: instance) == nil
        else { return nil }
        return simulation.part(name, of: instance, type: simulation.index.external(type))
    }

    func handle(_ change: Slot.Change, to name: String, of instance: Instance) -> Bool {
        switch name {
        case "rootViewController" where instance.type.isExternal || simulation.role(of: instance) == .window:
            simulation.place(change.value, Manner(.root))
        case "viewControllers"
        where instance.type.isExternal || [.stack, .tabs, .split].contains(simulation.role(of: instance)):
            if change.manner == .replace || change.manner == .add {
                fill(instance, with: (change.manner == .add ? [.unknown] : []) + change.value)
            } else if change.manner == .removeOne {
                simulation.goBack(.pop)
            }
        case "selectedViewController": simulation.record.selections.append((change.value, simulation.context))
        default: return false
        }
        return true
    }

    func initialize(_ instance: Instance, _ arguments: [Actual]) -> Bool {
        let role = simulation.role(of: instance)
        guard
            let root = role == .stack
                ? arguments["rootViewController"] : role == .hosting ? arguments["rootView"] : nil
        else { return false }
        simulation.place(root, Manner(.root), on: instance)
        return true
    }

    /// A wrapper around a navigation controller takes its first screen as one does.
    func notice(_ instance: Instance) {
        guard !instance.type.isExternal, let root = instance.arguments["rootViewController"],
            simulation.role(of: instance) == .stack
        else { return }
        simulation.within(instance.birth) { simulation.place(root, Manner(.root), on: instance) }
    }

    /// A screen that dismisses a picker or an alert of its own stays where it is.
    private func isOfSomethingElse(_ dismissed: Instance?) -> Bool {
        guard case .screen(let screen) = simulation.context.actor, !screen.isShell, let dismissed else { return false }
        if let sender = simulation.calls.stack.last?.function.parameters.first?.type?.name,
            sender.hasSuffix(in: ["PickerController", "PickerViewController", "ComposeViewController"]),
            simulation.index.topLevel(sender, near: nil) == nil
        {
            return true
        }
        return !dismissed.wholes.contains {
            $0 === screen || $0.homes.contains(screen) && $0.isCreated && simulation.role(of: $0) == .hosting
        }
            || dismissed.partName == "presentedViewController"
    }

    /// A list that begins with something unknown extends the stack that is there.
    private func fill(_ container: Instance?, with screens: Value, isPaging: Bool = false) {
        let role = container.map(simulation.role(of:))
        let isTabBar = role == .tabs || container?.partName?.words.contains("tab") == true
        guard !screens.known.isEmpty else { return simulation.goBack(.pop) }
        for (position, screen) in screens.enumerated() where screen.object != nil {
            let later: Transition.Kind = role == .split ? .detail : screens[0] == .unknown ? .push : .root
            let kind = isTabBar ? .tab : isPaging ? .embed : position == 0 ? .root : later
            simulation.place([screen], Manner(kind), on: container)
        }
    }
}
