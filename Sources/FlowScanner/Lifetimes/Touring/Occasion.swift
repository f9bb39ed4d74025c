import FlowGraph

/// One thing that can happen next.
struct Occasion {
    enum Kind: Equatable {
        /// iOS starts the app, or the rehearsal makes an object that launch did not reach.
        case beginning
        /// A control, or a delegate method of a screen.
        case action
        /// A closure that was handed away, or a stream.
        case callback
        /// A method that nothing was seen to call. It can be a way in, and is never taken for a way out.
        case guess
        case gesture(Lifetime.Exit)
    }

    /// The same for an event of one piece of code, in any state.
    struct Identity: Hashable {
        let name: String
        let place: CodeLine?
        let type: NamedType?
        /// The closures and numbers that it has captured, which tell the users of one helper apart.
        let captured: [Int]
    }

    let kind: Kind
    let name: String
    let place: CodeLine?
    /// The object whose method it is, or whose screen it happens on.
    let actor: Thing?
    var captured: [Int] = []
    let perform: () -> Void

    var identity: Identity { Identity(name: name, place: place, type: actor?.type, captured: captured) }

    /// The same for all users of one piece of code.
    var code: Identity { Identity(name: name, place: place, type: nil, captured: []) }

    var step: Audit.Step {
        Audit.Step(
            (actor.flatMap { $0.type.name.isEmpty ? nil : $0.type.name + ": " } ?? "") + name, at: place?.position)
    }
}

/// Lists what can happen to the objects of a rehearsal.
struct Occasions {
    /// The screen tree calls these at the right moments.
    private static let lifeCycle: Set<String> = [
        "viewDidLoad", "loadView", "awakeFromNib", "viewWillAppear", "viewDidAppear", "viewWillDisappear",
        "viewDidDisappear", "willMove", "didMove", "deinit", "navigationController", "dismiss", "present",
        "popViewController", "pushViewController",
    ]

    let runner: Runner

    private var index: SymbolIndex { runner.index }

    func gestures(on screens: [Thing]) -> [Occasion] {
        let gestures = Gestures(screens: runner.screens)
        let front = screens.flatMap(runner.screens.containers).uniqued()
        let backs: [Occasion] = front.compactMap { screen in
            gestures.stack(toGoBackFrom: screen).map { stack in
                Occasion(kind: .gesture(.back), name: "swipe back", place: screen.origin, actor: screen) {
                    gestures.goBack(in: stack)
                }
            }
        }
        return backs
            + screens.compactMap(gestures.sheet).uniqued().map { sheet in
                Occasion(kind: .gesture(.pullDown), name: "pull down", place: sheet.origin, actor: sheet) {
                    gestures.pullDown(sheet)
                }
            }
    }

    /// What UIKit or a cell calls on a screen, and on the views and data sources that it holds.
    func actions(of screen: Thing) -> [Occasion] {
        let parts = StrongWays(from: [screen]) { [runner] link in
            !runner.isCoordinator(link.to) && !runner.screens.isController(link.to) && !link.to.isFunction
                && !link.to.marks.contains(.foreign)
        }
        return parts.reached.filter { $0.isMade && $0.isAppObject }.uniqued(by: \.type).flatMap { part in
            let targeted = index.selectors(in: part.type)
            return uncalledMethods(of: part).filter { method in
                let function = method.declaration
                // An action that code attaches to a control can happen only once it has been attached.
                if function.modifiers.contains(.exposed) { return !targeted.contains(function.name) }
                // A question about the number or the size of rows changes nothing.
                if ["Int", "CGFloat", "String"].contains(function.result?.name) { return false }
                if function.modifiers.contains(.override) {
                    return index.overridesLibrary(function, in: part.type) && function.triggerName.hasPrefix("did")
                }
                return function.isCalledBySystem || part === screen && isCallback(function, of: part.type)
            }.map { occasion(.action, calling: $0, on: part) }
        }
    }

    func callbacks(_ handlers: some Sequence<Thing>) -> [Occasion] {
        handlers.map(Handler.init).uniqued { [$0.function ?? $0.stream ?? $0.target ?? $0.thing: $0.action] }.map {
            handler in
            let place = handler.function?.origin ?? handler.thing.origin
            let values = ((handler.function ?? handler.subscriber)?.cells ?? []).compactMap {
                $0.value.thing?.cells.first?.value
            }
            let captured = values.compactMap { $0.function?.origin?.hashValue ?? $0.number }
            let isControl = handler.action != nil || handler.alert != nil
            let owner = handler.target ?? handler.alert ?? handler.function?["self"]?.thing?.cells.first?.value.thing
            return Occasion(
                kind: isControl ? .action : .callback, name: handler.action ?? "a callback", place: place, actor: owner,
                captured: captured
            ) {
                [runner] in handler.fire(in: runner)
            }
        }
    }

    /// The methods of a coordinator that something outside it must be calling.
    func waysOn(from coordinator: Thing) -> [Method] { uncalledMethods(of: coordinator).filter(isCallable) }

    /// All that the type has. Those that its own code calls come last, since most will have run by then.
    func allMethods(of thing: Thing) -> [Method] {
        let own = index.classChain(of: thing.type).flatMap(index.methods(declaredIn:)).uniqued(
            by: \.declaration.signature)
        let uncalled = uncalledMethods(of: thing)
        let called = own.filter { method in
            let function = method.declaration
            return function.hasBody && function.name != "init" && !function.modifiers.contains(.static)
                && !Self.lifeCycle.contains(function.name) && !uncalled.contains { $0.declaration === function }
        }
        let factories = own.filter { method in
            method.declaration.modifiers.contains(.static) && isCallable(method)
                && runner.cast.coordinatorUses.contains(method)
        }
        return uncalled.filter(isCallable) + called + factories
    }

    func occasion(_ kind: Occasion.Kind, calling method: Method, on thing: Thing) -> Occasion {
        Occasion(
            kind: kind, name: method.declaration.triggerName,
            place: CodeLine(file: method.file, line: method.declaration.line), actor: thing
        ) {
            [runner] in
            runner.sponsor = thing.maker
            let isStatic = method.declaration.modifiers.contains(.static)
            let result = runner.invoke(
                method, on: isStatic ? .type(thing.type) : .thing(thing), runner.standIns(for: method))
            // Its caller may keep what it returns. A coordinator that a factory has started is there to be kept.
            runner.memory.escape(result)
            for made in result.things where isStatic && runner.isCoordinator(made) {
                runner.memory.add(made, to: .roots)
            }
        }
    }

    private func isCallable(_ method: Method) -> Bool {
        let function = method.declaration
        return !function.name.hasPrefix("presentationController")
            && (function.isCalledBySystem || !function.modifiers.contains(.private))
    }

    private func uncalledMethods(of thing: Thing) -> [Method] {
        index.classChain(of: thing.type).flatMap(index.uncalledMethods).uniqued(by: \.declaration.signature).filter {
            !Self.lifeCycle.contains($0.declaration.name)
        }
    }

    /// A delegate's method, by the protocol that asks for it, or by its wording where that is a library's.
    private func isCallback(_ function: Function, of type: NamedType) -> Bool {
        let asking = index.members(named: function.name, of: type).methods.filter { $0.owner?.keyword == .protocol }
        guard asking.isEmpty else { return asking.compactMap(\.owner).contains(where: isDelegateOfAPart) }
        guard !function.modifiers.contains(.private), let sender = function.parameters.first?.type else { return false }
        // As `MKMapViewDelegate` has methods whose first parameter is an `MKMapView`.
        let isLibrarys = index.libraryNames(of: type).contains {
            $0.hasPrefix(sender.simpleName) && $0 != sender.simpleName
        }
        return isLibrarys && function.triggerName != function.name
    }

    /// What a screen or a coordinator tells its delegate can happen only once that one is there.
    private func isDelegateOfAPart(_ delegate: NamedType) -> Bool {
        let holders = index.files(mentioning: delegate.simpleName).flatMap { file in
            file.facts.types.filter { holder in
                holder.kind != .protocol
                    && holder.properties.contains {
                        $0.modifiers.contains(.weak) && $0.type?.simpleName == delegate.simpleName
                    }
            }.map { index.lookUp($0.name, from: nil, in: file) }
        }
        return !holders.isEmpty
            && holders.allSatisfy {
                [.other, .view].contains(index.role(of: $0)) && !runner.coordinatorTypes.contains($0)
            }
    }
}
