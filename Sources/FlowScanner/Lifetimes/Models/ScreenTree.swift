/// UIKit's tree of view controllers, kept in the cells of the controllers themselves.
struct ScreenTree {
    /// Those that code can read have UIKit's names.
    enum Cell {
        static let stack: String = "viewControllers"
        static let children: String = "children"
        static let container: String = "its container"
        static let presented: String = "its presented controller"
        static let presenter: String = "its presenter"
        static let owner: String = "its owner"
        static let leftScreen: String = "the screen that it is leaving"
        static let root: String = "rootViewController"
        static let isWindowRoot: String = "is a window's root"
        static let scene: String = "its storyboard identifier"
    }

    let runner: Runner

    var memory: Memory { runner.memory }

    /// The controllers on show that nothing known contains or presents.
    var unplacedTops: [Thing] { memory[.shown].filter { !isGone($0) }.map(bottom).uniqued() }

    func role(of thing: Thing) -> TypeRole {
        if let known = thing.knownRole { return known }
        let role = runner.index.role(of: thing.type)
        thing.knownRole = role
        return role
    }

    func isController(_ thing: Thing) -> Bool {
        switch role(of: thing) {
        case .other, .view, .window: false
        default: true
        }
    }

    /// The coordinator that made or showed it, whichever is the later one.
    func owner(of screen: Thing) -> Thing? { screen[Cell.owner]?.thing ?? screen.maker }

    func container(of screen: Thing) -> Thing? { screen[Cell.container]?.thing }
    func presenter(of screen: Thing) -> Thing? { screen[Cell.presenter]?.thing }
    func containers(of screen: Thing) -> [Thing] {
        Array(sequence(first: screen, next: container).prefix(Runner.deepestCall))
    }
    func outermost(_ screen: Thing) -> Thing { containers(of: screen).last ?? screen }
    func presented(over screen: Thing) -> Thing? { outermost(screen)[Cell.presented]?.thing }
    func isGone(_ screen: Thing) -> Bool { ancestry(of: screen).contains { $0.marks.contains(.gone) } }
    func isShown(_ screen: Thing) -> Bool { memory[.shown].contains(screen) && !isGone(screen) }

    /// A stack that was there before the rehearsal has a screen already.
    func stack(of container: Thing) -> [Thing] {
        if let known = container[Cell.stack] { return known.things }
        guard !container.isMade else { return [] }
        let earlier = runner.make(.opaque, runner.index.external("UIViewController"), marks: .foreign)
        memory.set(Cell.container, of: earlier, to: .thing(container), .weak)
        memory.set(Cell.stack, of: container, to: .list(Items([.thing(earlier)], isOpen: true)), .strong)
        return [earlier]
    }

    /// It and what shows within it: the top of a stack, and every tab and child.
    func visible(in screen: Thing, depth: Int = 0) -> [Thing] {
        let inner = screen[Cell.stack]?.things ?? []
        let parts = (isStack(screen) ? inner.suffix(1) : inner) + (screen[Cell.children]?.things ?? [])
        return [screen] + (depth < 8 ? parts.flatMap { visible(in: $0, depth: depth + 1) } : [])
    }

    func isStack(_ thing: Thing) -> Bool { role(of: thing) == .stack || thing.isOpaque && role(of: thing) == .other }

    /// UIKit's properties that follow from the tree.
    func property(_ name: String, of thing: Thing) -> Datum? {
        switch name {
        case "topViewController": return Datum(stack(of: thing).last)
        case "visibleViewController": return Datum(presented(over: thing) ?? stack(of: thing).last)
        case Cell.stack where isStack(thing):
            _ = stack(of: thing)
            return thing[Cell.stack] ?? .list(.init())
        default: guard isController(thing) else { return nil }
        }
        let isKnown = outermost(thing).isMade && !outermost(thing).marks.contains(.unwired)
        switch name {
        case "navigationController":
            if let stack = containers(of: thing).dropFirst().first(where: isStack) { return .thing(stack) }
            return isKnown || isStack(thing) ? .nothing : .thing(supposeStack(around: outermost(thing)))
        case "tabBarController", "splitViewController":
            let wanted: TypeRole = name == "tabBarController" ? .tabs : .split
            return containers(of: thing).dropFirst().first { role(of: $0) == wanted }.map(Datum.thing)
                ?? (isKnown ? .nothing : nil)
        case "parent": return container(of: thing).map(Datum.thing) ?? (isKnown ? .nothing : nil)
        case "presentedViewController": return Datum(presented(over: thing))
        case "presentingViewController":
            return presenter(of: outermost(thing)).map(Datum.thing) ?? (isKnown ? .nothing : nil)
        case "isMovingFromParent", "isMovingFromParentViewController", "isBeingDismissed", "isModalInPresentation":
            return .flag(false)
        case Cell.children, "childViewControllers":
            return thing[Cell.stack] ?? thing[Cell.children] ?? .list(.init(isOpen: !thing.isMade))
        case "view":
            load(thing)
            return runner.part(name, of: thing)
        case "presentationController", "sheetPresentationController", "popoverPresentationController":
            guard let controller = runner.part("presentationController", of: thing).thing else { return nil }
            memory.set("presentedViewController", of: controller, to: .thing(thing), .weak)
            return .thing(controller)
        default: return nil
        }
    }

    /// Whether the assignment is one that changes the tree.
    func set(_ name: String, of thing: Thing, to value: Datum) -> Bool {
        if name == Cell.stack, value.items != nil {
            setStack(value.things, of: thing)
        } else if name == Cell.root, role(of: thing) == .window || thing.type === runner.index.unknownType {
            let old = thing[Cell.root]?.thing
            guard old !== value.thing else { return true }
            memory.set(Cell.root, of: thing, to: value, .strong, at: runner.place)
            if let old { remove(old, as: nil) }
            if let new = value.thing {
                memory.set(Cell.isWindowRoot, of: new, to: .flag(true), .weak)
                show(new)
            }
        } else {
            return false
        }
        return true
    }

    func noteInstantiation(of result: Thing, _ arguments: [Passed]) {
        memory.set(Cell.scene, of: result, to: arguments.firstValue, .weak)
    }

    /// The screen that a storyboard or a library's helper returned, with the style that its scene has.
    func instantiate(_ result: Thing, as type: NamedType) -> Thing? {
        guard let identifier = result[Cell.scene], !type.isExternal, runner.index.role(of: type) != .other else {
            return nil
        }
        let screen = runner.allocate(type)
        let scenes = runner.index.storyboards.flatMap(\.scenes).filter { $0.customClass == type.simpleName }
        if let style = (scenes.first { $0.identifier == identifier.text } ?? scenes.first)?.presentationStyle {
            memory.set("modalPresentationStyle", of: screen, to: .tag(.init(name: style)), .weak)
        }
        return screen
    }

    private func ancestry(of screen: Thing) -> some Sequence<Thing> {
        sequence(first: screen) { container(of: $0) ?? presenter(of: $0) }.prefix(Runner.deepestCall)
    }

    private func bottom(_ screen: Thing) -> Thing { ancestry(of: screen).reduce(screen) { $1 } }

    private func supposeStack(around screen: Thing) -> Thing {
        let stack = runner.make(.opaque, runner.index.external("UINavigationController"), marks: .foreign)
        memory.set(
            Cell.stack, of: stack,
            to: .list(Items((self.stack(of: stack) + [screen]).map(Datum.thing), isOpen: true)), .strong)
        memory.set(Cell.container, of: screen, to: .thing(stack), .weak)
        return stack
    }
}
