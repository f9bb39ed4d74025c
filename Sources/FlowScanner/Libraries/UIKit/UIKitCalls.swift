import FlowGraph

/// UIKit's ways to show and to leave a view controller.
final class UIKitCalls: LibraryModel {
    private static let propertyTypes: [String: String] = [
        "navigationController": "UINavigationController", "tabBarController": "UITabBarController",
        "splitViewController": "UISplitViewController", "presentedViewController": "UIViewController",
        "presentingViewController": "UIViewController", "topViewController": "UIViewController",
    ]
    private static let listTypes: [String: String] = ["tableView": "UITableView", "collectionView": "UICollectionView"]
    private static let overridable: Set<String> = [
        "pushViewController", "setViewControllers", "present", "dismiss", "popViewController",
        "popToRootViewController",
    ]

    private static let tabTypes: Set<String> = ["UITab", "UISearchTab", "UITabGroup"]

    static let vocabulary: Vocabulary = Vocabulary(
        moves: [
            "pushViewController", "present", "showDetailViewController", "setViewControllers", "setViewController",
            "viewControllers", "rootViewController", "addChild", "addChildViewController", "popViewController",
            "popToViewController", "popToRootViewController", "dismiss", "selectedViewController", "selectedIndex",
            "UITab", DeclarationWords.showWithSender,
        ],
        screens: [
            "UIViewController", "UINavigationController", "UITabBarController", "UISplitViewController", "UIWindow",
        ])

    let stage: Stage

    init(_ stage: Stage) { self.stage = stage }

    /// A subclass or a wrapper that overrides these still means what UIKit means by them.
    func intercept(_ call: Invocation) -> Interception? {
        guard call.arguments["animated"] != nil, Self.overridable.contains(call.name),
            let receiver = call.objects.first,
            !receiver.type.isExternal, stage.role(of: receiver) == .stack,
            call.name != "present" || call.arguments.first?.label == nil && call.arguments.count <= 3
        else { return nil }
        return respond(to: call).map(Interception.answered)
    }

    func respond(to call: Invocation) -> Value? {
        let receiver = call.objects.first
        let isUnlabelled = call.arguments.first.map { $0.label == nil && !$0.isTrailing } ?? false
        let isController = receiver.map { $0.type.isExternal || stage.role(of: $0) != .other } ?? true
        switch call.name {
        case "pushViewController": stage.place(controllers(call.first), Manner(.push), on: receiver)
        case "present"
        where isUnlabelled && isController && call.arguments["animated"] != nil && call.first.tags.isEmpty:
            stage.place(controllers(call.first), Manner(.present))
        case "show" where call.arguments["sender"] != nil:
            let isModal = receiver.map { stage.isOutsideStacks($0) } ?? false
            stage.place(call.first, Manner(isModal ? .present : .push), on: isModal ? nil : receiver)
        case "showDetailViewController": stage.place(call.first, Manner(.detail))
        case "setViewControllers":
            fill(receiver, with: controllers(call.first), isPaging: call.arguments["direction"] != nil)
        case "setTabs" where receiver.map(stage.role(of:)) == .tabs: fill(receiver, withTabs: call.first)
        case "setViewController" where call.arguments["for"] != nil:
            let isPrimary =
                call.arguments["for"]?.tags.contains { $0.name == "primary" || $0.name == "compact" } ?? false
            stage.place(call.first, Manner(isPrimary ? .root : .detail), on: receiver)
        case "addChild" where call.first.objects.allSatisfy { stage.role(of: $0) != .other || $0.type.name.isEmpty },
            "addChildViewController":
            stage.place(call.first, Manner(.embed), on: receiver)
        case "addSubview", "insertSubview", "addArrangedSubview", "insertArrangedSubview":
            let isOfController = call.first.objects.contains { $0.partName == "view" }
            if isOfController && call.name.contains("Arranged") { call.first.objects.first?.whole?.isStacked = true }
            if !isOfController, let host = receiver?.whole, stage.role(of: host) == .page { host.hasContent = true }
            return nil
        case "perform" where call.arguments.hasSelector:
            for case .selector(let name) in call.first {
                machine.scoped {
                    machine.context.cause.name(name, .route)
                    for target in call.receivers {
                        _ = machine.call(Callable(.method(of: target, name: name), birth: machine.context), [])
                    }
                }
            }
        case "popViewController", "popToViewController": stage.goBack(.pop)
        case "popToRootViewController": stage.goBack(.popToRoot)
        case "dismiss" where call.arguments["animated"] != nil:
            if !isOfSomethingElse(receiver) { stage.goBack(.dismiss) }
        default: return nil
        }
        machine.runClosures(in: call.arguments, with: [])
        return [.unknown]
    }

    func read(_ name: String, of instance: Instance) -> Value? {
        if name == "next", stage.role(of: instance) == .page, let container = stage.container(around: instance) {
            return [.object(container)]
        }
        // The inherited property, and not the delegate methods of that name.
        if let list = Self.listTypes[name], stage.role(of: instance) == .page,
            index.inherits(instance.type, from: list + "Controller"), machine.field(named: name, of: instance) == nil
        {
            return machine.part(name, of: instance, type: index.external(list))
        }
        guard name.hasSuffix("Controller") || name == "viewControllers" else { return nil }
        let isUIKit =
            instance.type.isExternal
            || stage.role(of: instance) != .other
        guard isUIKit, stage.role(of: instance) != .view else { return nil }
        guard name == "viewControllers" || Self.propertyTypes[name] != nil,
            instance.type.isExternal || machine.field(named: name, of: instance) == nil
        else { return nil }
        if name == "viewControllers", stage.role(of: instance) == .tabs, let tabs = stage.tabs(in: instance).nonEmpty {
            return Value(Items(elements: tabs.map { ([$0] + stage.stacks(keptBy: $0)).map(Atom.object) }))
        }
        if name == "viewControllers", stage.role(of: instance) == .stack,
            let bars = stage.tabBars(atRootOf: instance).nonEmpty
        {
            return Value(Items(elements: [bars.map(Atom.object) + [.unknown]], others: [[.unknown]]))
        }
        return Self.propertyTypes[name].map { machine.part(name, of: instance, type: index.external($0)) } ?? [.unknown]
    }

    func handle(_ change: Slot.Change, to name: String, of instance: Instance) -> Bool {
        switch name {
        case "customView":
            // A bar button's title names the view that it shows.
            for view in change.value.objects where stage.index.isUIKitView(view.type) { view.button = instance }
            return false
        case "rootViewController" where instance.type.isExternal || stage.role(of: instance) == .window:
            // A clear window above the app's only lays a banner over the screen.
            let isClear = instance.existingSlot("backgroundColor")?.written.contains {
                $0.expression.lastName == "clear"
            }
            guard isClear == true && instance.existingSlot("windowLevel") != nil else {
                stage.place(change.value, Manner(.root))
                break
            }
            for host in change.value.objects {
                for view in [host] + (host.arguments["rootView"]?.objects ?? []) { view.isOverlay = true }
            }
        case "viewControllers"
        where instance.type.isExternal || [.stack, .tabs, .split].contains(stage.role(of: instance)):
            if change.manner == .replace || change.manner == .add {
                fill(instance, with: (change.manner == .add ? [.unknown] : []) + change.value.elements)
            } else if change.manner == .removeOne {
                stage.goBack(.pop)
            }
        case "rootView" where stage.role(of: instance) == .hosting && instance.isCreated && !stage.isFilled(instance):
            // One whose view needs `self` is made around a blank.
            stage.place(change.value.filter { $0.object?.isCreated == true }, Manner(.root), on: instance)
            return false
        case "tabs" where stage.role(of: instance) == .tabs: fill(instance, withTabs: change.value)
        case "selectedViewController": stage.select(change.value)
        case "selectedIndex" where isTabBar(instance):
            for case .number(let position) in change.value { stage.select(position: position) }
        default: return false
        }
        return true
    }

    func initialize(_ instance: Instance, _ arguments: [Actual]) -> Bool {
        let role = stage.role(of: instance)
        // Its provider runs when a tab bar is given the tab.
        if Self.tabTypes.contains(instance.type.name) { return true }
        if role == .page, let root = arguments["rootViewController"] {
            stage.place(root, Manner(.embed), on: instance)
            return true
        }
        guard
            let root = role == .stack
                ? arguments["rootViewController"]
                : role == .hosting ? arguments["rootView"] ?? arguments["content"] : nil
        else { return false }
        if role == .hosting && machine.context.cause.origin == .entry { machine.countCallsAnew() }
        stage.place(role == .hosting ? root : controllers(root), Manner(.root), on: instance)
        return true
    }

    /// UIKit's `init()` goes through `init(nibName:bundle:)` or `init(frame:)`.
    static func impliedArguments(for object: Instance, in machine: Machine) -> [Actual]? {
        guard object.type.declaration?.kind == .class, case let all = machine.initializers(of: object.type),
            machine.select(from: all, for: []).isEmpty
        else { return nil }
        return [["nibName", "bundle"], ["frame"]].first { labels in
            all.contains { $0.declaration.parameters.map(\.label) == labels }
        }?
        .map { Actual(label: $0, value: $0 == "frame" ? [.unknown] : [.nothing]) }
    }

    /// A wrapper around a navigation controller takes its first screen as one does.
    func notice(_ instance: Instance) {
        guard !instance.type.isExternal, let root = instance.arguments["rootViewController"],
            stage.role(of: instance) == .stack
        else { return }
        machine.within(instance.birth) { stage.place(root, Manner(.root), on: instance) }
    }

    /// UIKit takes only controllers, so a library's object that it is given is one, whatever its name.
    private func controllers(_ value: Value) -> Value {
        for made in value.objects
        where made.isCreated && made.type.isExternal && made.type.name.looksLikeType && !made.type.name.hasPrefix("UI")
            && stage.role(of: made) == .other
            && !made.arguments.containsAtom(where: { $0.object.map(stage.role(of:)) == .page })
        {
            made.knownRole = .system
        }
        return value
    }

    /// A screen that dismisses a picker, an alert or a flow of its own stays where it is.
    private func isOfSomethingElse(_ dismissed: Instance?) -> Bool {
        if let dismissed, dismissed.isCreated, stage.role(of: dismissed) == .alert { return true }
        guard case .screen(let screen) = machine.context.actor, !screen.isFrame, let dismissed else { return false }
        if machine.context.cause.screen === screen && machine.context.cause.delegator != nil { return true }
        return !dismissed.wholes.contains {
            $0 === screen || $0.homes.contains(screen) && $0.isCreated && stage.role(of: $0) == .hosting
        }
            || dismissed.partName == "presentedViewController"
    }

    /// Those of a group are tabs of the sidebar.
    private func fill(_ bar: Instance?, withTabs tabs: Value) {
        for tab in tabs.objects where Self.tabTypes.contains(tab.type.name) {
            machine.scoped {
                machine.context.cause.control = Control(.object(tab))
                let screens = machine.runClosures(in: tab.arguments.suffix(1), with: [.object(tab)])
                stage.place(screens, Manner(.tab), on: bar)
                fill(bar, withTabs: tab.arguments["children"] ?? [])
            }
        }
    }

    private func isTabBar(_ container: Instance) -> Bool {
        stage.role(of: container) == .tabs || container.libraryName(in: stage.index).words.contains("tab")
    }

    /// A list that begins with something unknown extends the stack that is there.
    private func fill(_ container: Instance?, with given: Value, isPaging: Bool = false) {
        let screens = given.unwrapped
        let role = container.map(stage.role(of:))
        let holdsTabs = container.map(isTabBar) ?? false
        guard !screens.known.isEmpty else { return stage.goBack(.pop) }
        for (position, screen) in screens.enumerated() where screen.object != nil {
            let later: Transition.Kind = role == .split ? .detail : screens[0] == .unknown ? .push : .root
            let kind = holdsTabs ? .tab : isPaging ? .embed : position == 0 ? .root : later
            machine.scoped {
                if kind == .tab { machine.context.cause.control = screen.object.map { Control(.tab($0)) } }
                stage.place([screen], Manner(kind), on: container)
            }
        }
    }
}
