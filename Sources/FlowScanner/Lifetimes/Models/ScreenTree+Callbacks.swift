/// What UIKit tells controllers and delegates as screens come and go.
extension ScreenTree {
    func load(_ screen: Thing) {
        guard !screen.marks.contains(.loaded), isController(screen), !screen.isOpaque else { return }
        memory.mark(screen, .loaded)
        for name in ["awakeFromNib", "loadView", "viewDidLoad"] { tell(screen, name, []) }
        guard let view = screen["rootView"]?.thing, !runner.isRendering else { return }
        runner.isRendering = true
        _ = runner.read("body", of: view)
        runner.isRendering = false
    }

    func appear(_ screen: Thing) {
        runner.later {
            guard !isGone(screen) else { return }
            for part in visible(in: screen) where !part.marks.contains(.appeared) {
                memory.mark(part, .appeared)
                load(part)
                for name in ["viewWillAppear", "viewDidAppear"] { tell(part, name, [Passed(value: .unknown)]) }
            }
        }
    }

    /// Another screen hides it.
    func cover(_ screen: Thing) {
        let parts = visible(in: screen)
        runner.later { tellOfDisappearing(parts) }
    }

    func disappear(_ screen: Thing, as flag: String?) {
        let parts = visible(in: screen)
        runner.later {
            guard screen.marks.contains(.gone) else { return }
            let isLeavingContainer = flag == "isMovingFromParent"
            let flags =
                isLeavingContainer
                ? ["isMovingFromParent", "isMovingFromParentViewController"] : [flag].compactMap(\.self)
            if isLeavingContainer { tell(screen, "willMove", [Passed(label: "toParent", value: .nothing)]) }
            for flag in flags { memory.set(flag, of: screen, to: .flag(true), .weak) }
            tellOfDisappearing(parts)
            for flag in flags { memory.set(flag, of: screen, to: .flag(false), .weak) }
            for cell in [Cell.container, Cell.presenter] { memory.set(cell, of: screen, to: .nothing, .weak) }
            if isLeavingContainer { tell(screen, "didMove", [Passed(label: "toParent", value: .nothing)]) }
        }
    }

    func reportShowing(_ screen: Thing, after earlier: Thing?, in stack: Thing) {
        // Of several moves in one turn, UIKit makes one transition.
        if stack[Cell.leftScreen]?.thing == nil { memory.set(Cell.leftScreen, of: stack, to: Datum(earlier), .weak) }
        runner.later {
            guard self.stack(of: stack).last === screen else { return }
            let earlier = stack[Cell.leftScreen]?.thing
            memory.set(Cell.leftScreen, of: stack, to: .nothing, .weak)
            guard let delegate = delegate(of: stack) else { return }
            let transition = runner.make(.opaque)
            memory.set("from", of: transition, to: Datum(earlier), .weak)
            memory.set("to", of: transition, to: .thing(screen), .weak)
            memory.set("transitionCoordinator", of: stack, to: .thing(transition), .strong)
            for label in ["willShow", "didShow"] {
                let arguments = [
                    Passed(value: .thing(stack)), Passed(label: label, value: .thing(screen)),
                    Passed(label: "animated", value: .unknown),
                ]
                tell(delegate, "navigationController", arguments)
            }
        }
    }

    func delegate(of thing: Thing) -> Thing? {
        thing["delegate"]?.thing.flatMap { $0.isAppObject && !$0.marks.contains(.freed) ? $0 : nil }
    }

    /// Calls the method if the app declares it.
    @discardableResult
    func tell(_ thing: Thing, _ name: String, _ arguments: [Passed]) -> Datum? {
        let methods = runner.index.members(named: name, of: thing.type).methods
        guard let method = runner.select(from: methods, for: arguments).first else { return nil }
        return runner.invoke(method, on: .thing(thing), arguments)
    }

    private func tellOfDisappearing(_ parts: [Thing]) {
        for part in parts where part.marks.contains(.appeared) {
            memory.mark(part, .appeared, false)
            runner.disappearing = (part, runner.decisions.count)
            for name in ["viewWillDisappear", "viewDidDisappear"] { tell(part, name, [Passed(value: .unknown)]) }
            runner.disappearing = nil
        }
    }
}
