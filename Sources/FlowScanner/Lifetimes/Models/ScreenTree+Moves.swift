/// The calls that change the tree.
extension ScreenTree {
    func call(_ name: String, on thing: Thing, _ arguments: [Passed]) -> Datum? {
        let screen = arguments.firstValue.thing
        switch name {
        case "pushViewController": push(screen, on: thing)
        case "popViewController", "popToRootViewController", "popToViewController":
            let stack = stack(of: thing)
            let kept =
                name == "popViewController"
                ? stack.count - 1
                : name == "popToRootViewController" ? 1 : stack.firstIndex { $0 === screen }.map { $0 + 1 } ?? 1
            // It may take screens away that were there before.
            if !thing.isMade && (kept < 1 || name != "popViewController") { runner.happenings.wentOutward = true }
            setStack(Array(stack.prefix(max(kept, 1))), of: thing)
            return name == "popViewController"
                ? Datum(stack.dropFirst().last) : Datum(Array(stack.dropFirst(max(kept, 1))))
        case "setViewControllers" where role(of: thing) != .pager: setStack(arguments.firstValue.things, of: thing)
        case "present" where arguments["animated"] != nil && arguments.first?.label == nil: present(screen, over: thing)
        case "show" where arguments.last?.label == "sender":
            if let stack = isStack(thing) ? thing : property("navigationController", of: thing)?.thing {
                push(screen, on: stack)
            } else {
                present(screen, over: thing)
            }
        case "dismiss" where arguments.first?.label == "animated": dismiss(presented(over: thing) ?? outermost(thing))
        case "addChild", "addChildViewController":
            guard let screen, isController(thing) else { return nil }
            memory.append(.thing(screen), to: Cell.children, of: thing, .strong, at: runner.place)
            memory.set(Cell.container, of: screen, to: .thing(thing), .weak)
            show(screen)
        case "removeFromParent", "removeFromParentViewController":
            guard let container = container(of: thing) else { return nil }
            for cell in [Cell.children, Cell.stack] {
                guard let old = container[cell] else { continue }
                memory.set(cell, of: container, to: Datum(old.things.filter { $0 !== thing }), .strong)
            }
            remove(thing, as: "isMovingFromParent")
        case "setNavigationBarHidden": memory.set("isNavigationBarHidden", of: thing, to: arguments.firstValue, .weak)
        case "setHidesBackButton": memory.set("hidesBackButton", of: thing, to: arguments.firstValue, .weak)
        case "setLeftBarButton", "setLeftBarButtonItems":
            memory.set("leftBarButtonItem", of: thing, to: arguments.firstValue, .strong)
        case "viewController" where arguments.first?.label == "forKey":
            return arguments.firstValue.tag.flatMap { thing[$0.name] }
        case "loadViewIfNeeded": load(thing)
        default: return nil
        }
        arguments.functions.forEach(runner.callLater)
        return .unknown
    }

    func setStack(_ screens: [Thing], of container: Thing) {
        runner.happenings.movedScreens = true
        let old = stack(of: container)
        let isOpen = container[Cell.stack]?.items?.isExact == false && screens.first === old.first
        if !container.isMade && screens.first !== old.first { runner.happenings.wentOutward = true }
        memory.set(
            Cell.stack, of: container, to: .list(Items(screens.map(Datum.thing), isOpen: isOpen)), .strong,
            at: runner.place)
        for screen in old.reversed() where !screens.contains(screen) { remove(screen, as: "isMovingFromParent") }
        if isStack(container), let covered = old.last, covered !== screens.last, screens.contains(covered) {
            cover(covered)
        }
        for screen in screens where !old.contains(screen) {
            memory.set(Cell.container, of: screen, to: .thing(container), .weak)
            show(screen)
        }
        guard isStack(container), let top = screens.last, top !== old.last else { return }
        if old.contains(top) { appear(top) }
        reportShowing(top, after: old.last, in: container)
    }

    /// Closes a presented controller, with all that it has presented.
    func dismiss(_ screen: Thing) {
        runner.happenings.movedScreens = true
        guard screen[Cell.isWindowRoot] == nil, !screen.marks.contains(.gone) else { return }
        let presenter = presenter(of: screen)
        if let presenter {
            memory.set(Cell.presented, of: presenter, to: .nothing, .strong)
        } else if !screen.isMade || screen.marks.contains(.unwired) {
            runner.happenings.wentOutward = true
        }
        remove(screen, as: "isBeingDismissed")
        if let presenter, hidesPresenter(screen) { appear(presenter) }
    }

    /// `flag` is the property that is true while it disappears.
    func remove(_ screen: Thing, as flag: String?) {
        runner.happenings.movedScreens = true
        runner.happenings.droppedReference = true
        memory.mark(screen, .gone)
        if let above = screen[Cell.presented]?.thing { dismiss(above) }
        disappear(screen, as: flag)
    }

    func show(_ screen: Thing) {
        runner.happenings.movedScreens = true
        memory.mark(screen, .gone, false)
        memory.add(screen, to: .shown)
        if let actor = runner.actor, actor.serial > screen.maker?.serial ?? 0 {
            memory.set(Cell.owner, of: screen, to: .thing(actor), .weak)
        }
        appear(screen)
    }

    /// The styles that keep the presenter's view leave the presenter untold.
    private func hidesPresenter(_ screen: Thing) -> Bool {
        ["fullScreen", "currentContext"].contains(screen["modalPresentationStyle"]?.tag?.name)
    }

    private func push(_ screen: Thing?, on stack: Thing) {
        let old = self.stack(of: stack)
        if let screen, !old.contains(screen) { setStack(old + [screen], of: stack) }
    }

    private func present(_ screen: Thing?, over thing: Thing) {
        let front = sequence(first: outermost(thing)) { $0[Cell.presented]?.thing }.prefix(Runner.deepestCall).map(
            \.self)
        guard let screen, let presenter = front.last, !front.contains(screen) else { return }
        memory.set(Cell.presented, of: presenter, to: .thing(screen), .strong, at: runner.place)
        memory.set(Cell.presenter, of: screen, to: .thing(presenter), .weak)
        if hidesPresenter(screen) { cover(presenter) }
        show(screen)
    }
}
