import FlowGraph

/// What to make of a call that no library model knows, and whose code is not in the app or is not run.
struct UnknownCode: SimulationPart {
    unowned let simulation: Simulation

    private static let makingWords: Set<String> = [
        "resolve", "make", "create", "build", "instantiate", "instance", "get", "load", "inject", "controller",
        "dequeue",
    ]

    private static let registeringVerbs: [String] = ["add", "on", "observe", "register", "set"]

    static func isRegistration(_ name: String) -> Bool { registeringVerbs.contains(name.firstWord) }

    func sendToUnknownCode(_ call: Invocation) -> Value {
        if let extended = sendToExtension(call) { return extended }
        let receiver = call.objects.first
        // Where the app has code for the call, which was not worth running, the name says nothing.
        let skipped =
            index.references.declaresFunction(call.name)
            ? ArgumentList(call).declarations(in: index).first(where: \.hasBody) : nil
        if let back = simulation.options.helpers[call.name]
            ?? (skipped == nil ? NavigationVerb.backKind(of: call, in: index) : nil), !back.isForward
        {
            placer.goBack(back)
        } else if skipped == nil, let receiver, context.actor == .app, isAbove(receiver) {
            noteReport(call.name, call.arguments)
        }
        let values = call.arguments.values
        receiver?.contents.formUnion(values.filter { $0.object?.type.isExternal == true })
        if !call.first.tags.isEmpty, skipped?.sendsOn ?? NavigationVerb.meansRequesting(call.name) {
            noteRequest(call.first)
        }
        if skipped == nil { showWhatIsHanded(in: call) }
        noteHandover(of: values)

        let addsTarget = receiver.map { isTapHelper(call, of: $0) } ?? false
        let isRegistration =
            addsTarget
            || skipped.map { $0.keepsClosure(among: call.arguments) }
                ?? (Self.isRegistration(call.name) || !call.closures.isEmpty && call.name.words.contains("timer"))
        var result: Value = []
        if isRegistration {
            let isTap =
                addsTarget || call.name == "addTarget"
                || (skipped == nil
                    ? call.name.words.contains { ["tap", "selection", "press", "click"].contains($0) }
                    : call.arguments.count == 1 && receiver.map { index.isUIKitView($0.type) } == true)
            callbacks.escapeActions(
                in: ArgumentList(call), into: receiver, name: call.name, tapping: isTap ? receiver : nil)
        } else if values.contains(where: { $0.isFunction || $0.isTagged }) || call.arguments.hasSelector {
            result = machine.runClosures(in: call.arguments, with: []).elements.filter {
                simulation.isShowable($0)
                    || $0.object.map { SwiftUIViews.layouts.contains($0.type.libraryName) } == true
            }
            callbacks.escapeActions(
                in: ArgumentList(call.arguments.filter { $0.value.functions.isEmpty }), into: receiver)
            if skipped == nil, !context.isRendering, !result.isEmpty,
                let kind = NavigationVerb.forwardKind(of: call.name, call.arguments)
            {
                let style = NavigationVerb.style(of: call.name + values.tags.map(\.name.withCapital).joined())
                placer.place(result, Manner(kind, style: style, isHint: true))
            }
        }
        if let view = call.receivers.types.first, !view.isExternal, index.isUIKitView(view),
            let title = ArgumentList(call).titles(in: index).first
        {
            let made = machine.makeInstance(of: view, .created)
            (made.arguments, made.hasUnknownArguments) = (call.arguments, true)
            made.captions = [Control.Caption(role: .title, argument: title)]
            return [.object(made)]
        }
        // `container.resolve(Home.self)` and `Home.instantiate()` give what they name.
        let given = values.types
        let makes =
            skipped.map { method in method.generics.contains { $0.name == method.result?.name } }
            ?? (!given.isEmpty && call.name.words.contains(where: Self.makingWords.contains))
        let named =
            (makes ? given.nonEmpty : nil)
            ?? call.receivers.types.filter {
                !$0.isExternal && index.role(of: $0) != .other && mayMake($0, by: call.name)
            }
        if !named.isEmpty {
            let made: Value = named.flatMap { machine.assume($0, isFresh: true) }
            for object in made.objects where object.isCreated && object.arguments.isEmpty {
                object.contents = call.arguments.values.known
                object.hasUnknownArguments = true
                if wiring.isWired(object.contents) { object.isWired = true }
                agenda.created.append(object)
            }
            return made
        }
        return result.nonEmpty ?? receiver.map { machine.part(call.name + "()", of: $0) } ?? [.unknown]
    }

    /// The name of the call says how.
    private func showWhatIsHanded(in call: Invocation) {
        showControllers(handedIn: call)
        guard !call.first.tags.isEmpty,
            let kind = NavigationVerb.forwardKind(of: call.name, call.arguments.dropFirst().map(\.self))
        else { return }
        showRoutes(call.first, as: kind == .show ? .push : kind)
    }

    /// A static method of a screen's that is declared to give something else makes none.
    private func mayMake(_ screen: NamedType, by name: String) -> Bool {
        guard let method = index.members(named: name, of: screen).methods.first, method.declaration.generics.isEmpty
        else { return true }
        return method.declaration.result.map {
            $0.name == "Self" || index.role(of: machine.resolve($0.name, in: Frame(of: method))) != .other
        } ?? false
    }

    /// Whether it is a helper of the app's that has a closure run for a tap on a view.
    private func isTapHelper(_ call: Invocation, of view: Instance) -> Bool {
        guard call.closures.count == 1 || call.arguments.hasSelector, !context.isRendering else { return false }
        return ViewSetUp(index: index).helpers(for: call, of: view).contains {
            !$0.declaration.body.mentionedNames.isDisjoint(with: [
                "addTarget", "addAction", "addGestureRecognizer", call.name,
            ])
        }
    }

    /// Shows the cases of an enum that has a view for each, in the way that its own `method` names if it has one.
    func showRoutes(_ routes: Value, as kind: Transition.Kind) {
        for route in routes.tags.map(Atom.tagged) {
            let views = placer.expandingViews(in: [route])
            guard views != [route] else { continue }
            let hasMethod = machine.type(of: route).map { index.members(named: "method", of: $0).field != nil } ?? false
            let said = hasMethod ? machine.read("method", of: route).tags.first?.name ?? "" : ""
            placer.place(
                views, Manner(NavigationVerb.forwardKind(of: said, []) ?? kind, style: NavigationVerb.style(of: said)))
        }
    }

    /// Takes a method at the word of the user's configuration.
    func noteHelper(_ name: String, _ arguments: [Actual]) {
        guard !simulation.options.helpers.isEmpty, let kind = simulation.options.helpers[name], kind.isForward,
            let shown = shown(among: arguments)
        else { return }
        placer.place(shown, Manner(kind, style: NavigationVerb.style(of: name)))
    }

    /// Code from outside may call the app's objects that it is given.
    func noteHandover(of value: Value) {
        for object in value.objects
        where object.isOwn && object.birth.event == context.event && role(of: object) == .other
            && (object.isWired || index.reach(of: object.type).contains(.moves))
            && object.type.declaration?.kind == .class && !index.isUIKitView(object.type)
        {
            agenda.handedObjects.append((object, context))
        }
    }

    /// An agent tells code that is not seen something; a name such as `didFinish` says that it is done.
    func noteReport(_ name: String, _ arguments: [Actual]) {
        guard context.actor == .app, let sender = context.trace?.receiver, sender.steers else { return }
        let labels = arguments.filter(\.value.functions.isEmpty).compactMap(\.label)
        if ([name] + labels + arguments.values.tags.map(\.name)).contains(where: \.isFinishing) {
            record.reports.append(Record.Report(sender: sender, receiver: nil, context: context))
        }
    }

    /// An enum case is sent where the scan cannot follow it. It may come back as a route that an agent switches on.
    func noteRequest(_ value: Value) {
        guard context.cause.origin != .unknown else { return }
        record.requests += value.tags.filter { $0.type?.isExternal != true && !$0.name.isEmpty }.map { ($0, context) }
    }

    /// Whether it is the running agent's own external superclass, or a delegate of that agent's that is not known.
    private func isAbove(_ instance: Instance) -> Bool {
        guard let agent = context.trace?.receiver else { return false }
        if instance === agent { return true }
        if instance.whole === agent {
            return instance.declaringField(in: index)?.declaration.modifiers.contains(.weak)
                ?? instance.libraryName(in: index).words.contains(where: ["parent", "delegate", "output"].contains)
        }
        return !instance.isCreated && instance.type.keyword == .protocol && agent.holds(instance)
    }

    private func showControllers(handedIn call: Invocation) {
        guard call.arguments.containsAtom(where: { $0.object?.isCreated == true }),
            let shown = shown(among: call.arguments),
            let kind = NavigationVerb.forwardKind(of: call.name, call.arguments)
        else { return }
        let unseen = shown.filter { atom in
            atom.object.map { $0.isCreated && !$0.isVisited && (role(of: $0) != .view || kind != .show) } ?? false
        }
        let container = call.objects.first { role(of: $0).isFrame || [.tabs, .pager].contains(role(of: $0)) }
        placer.place(unseen, Manner(kind, style: NavigationVerb.style(of: call.name), isHint: true), on: container)
    }

    /// Screens, also where a small wrapper such as `Module(controller)` carries one.
    private func shown(among arguments: [Actual]) -> Value? {
        arguments.firstResult { argument in
            guard !isPresenter(argument.label) else { return nil }
            let wrappers = argument.value.objects.filter { $0.type.isExternal && $0.birth.event == context.event }
            let carried = wrappers.flatMap(\.arguments.values).filter {
                $0.object.map { $0.birth.event == context.event && ![.other, .stack].contains(role(of: $0)) } ?? false
            }
            return argument.value.elements.filter(simulation.isShowable).nonEmpty ?? carried.nonEmpty
        }
    }

    private func isPresenter(_ label: String?) -> Bool {
        ["from", "on", "in", "over", "presenter", "sender"].contains(label)
    }

    /// The app's own helpers on UIKit's containers and on `Result`, where the receiver's type is not known.
    private func sendToExtension(_ call: Invocation) -> Value? {
        guard call.objects.allSatisfy({ $0.type.name.isEmpty }),
            call.arguments.containsAtom(where: simulation.isShowable)
        else { return nil }
        let results = call.closures.isEmpty || index.listings["Result"] == nil ? [] : ["Result"]
        for name in ["UINavigationController", "UIWindow", "UITabBarController"] + results {
            let type = index.external(name)
            guard
                let method = machine.select(
                    from: index.members(named: call.name, of: type).methods, for: call.arguments
                ).first,
                method.declaration.hasBody
            else { continue }
            return machine.invoke(
                method, on: .object(call.objects.first ?? machine.makeInstance(of: type, .assumed)), call.arguments)
        }
        return nil
    }
}
