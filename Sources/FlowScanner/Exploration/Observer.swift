import FlowSupport

/// Follows a machine's run, to keep track of who acts, why, and what is tied to an agent.
struct Observer: SimulationPart, MachineObserver {
    /// Of results, optionals and device idioms, which are no routes.
    private static let standardCases: Set<String> = ["success", "failure", "some", "none", "pad", "phone"]

    unowned let simulation: Simulation

    func willSend(_ name: String, to receivers: Value, _ arguments: [Actual]) {
        unknownCode.noteHelper(name, arguments)
        linkEntries.noteRegistration(arguments)
        if let receiver = receivers.first { linkPlayer.noteUse(of: name, on: receiver) }
    }

    /// An agent's and a screen's own methods act on their own behalf; all others on their caller's.
    func willInvoke(_ method: Method, on receiver: Atom?) {
        if let receiver { links.noteCall(on: receiver) }
        guard let receiver = receiver?.object else { return }
        if receiver.steers {
            guard !context.isRendering else { return }
            if let row = context.cause.control?.row(for: receiver) { context.cause.control = row }
            if context.actor != .app { context.cause.name(method.declaration.triggerName, .channel) }
            act(as: .app)
        } else if let owner = method.owner, [.page, .view].contains(index.role(of: owner)), !owner.isExternal {
            if context.actor == .app {
                record.noteCall(byAgentOf: method.declaration)
                guard receiver.owner == nil else { return }
                // What a new screen does as it is set up is not the doing of the tap that brought it.
                if receiver.birth.event == context.event && context.cause.screen !== receiver
                    || context.cause.screen == nil
                {
                    context.cause = Cause(.screen(receiver), trigger: method.declaration.triggerName)
                }
            } else if let holder = holder(ofViewCalling: receiver) {
                context.cause = Cause(.screen(holder), trigger: context.cause.trigger)
            }
            act(as: .screen(receiver))
        }
    }

    func willCall(_ callable: Callable, named name: String?) {
        if callable.birth.actor == .app { agenda.heard.insert(callable.source) }
        if let name, callable.birth.actor == .app, context.actor != .app { context.cause.name(name, .channel) }
        // What a screen has left with a singleton to do later is still that screen's doing. The first hears for all.
        if name != nil, context.trace?.receiver?.isShared == true, case .screen(let screen) = callable.birth.actor,
            role(of: screen) == .page, screen.birth.cause.origin != .entry, context.link == nil,
            callable.birth.cause.screen === screen, screen.type !== context.cause.screen?.type,
            callable.birth.event != context.event
        {
            context.cause = callable.birth.cause
        }
        if case .closure = callable.target, !context.isRendering || callable.birth.actor != .app {
            act(as: callable.birth.actor)
        }
        if case .row(let row) = context.cause.control?.source, row.source != nil, row.items.isEmpty,
            row.place?.row == nil, row.model == nil,
            let model = agenda.titledActions[callable]
        {
            context.cause.control = Control(.arguments([model]))
        } else if let row = context.cause.control?.row(running: callable) {
            context.cause.control = row
        }
    }

    func willInitialize(_ instance: Instance) {
        if !instance.type.isExternal { context.isRendering = false }
        context.isShared = makesShared(instance)
        // Whoever first uses a service is not the cause of what it sets up.
        if relevance.isService(instance) && context.cause.origin != .entry { context.cause = Cause(.event) }
    }

    func willSetUp(_ owner: Instance) {
        let role = role(of: owner)
        (context.isRendering, context.isShared) = (false, makesShared(owner))
        if owner.steers {
            context.actor = .app
        } else if !owner.type.isExternal {
            context.actor = role == .page || role == .view ? .screen(owner) : owner.birth.actor
        }
    }

    func didMake(_ instance: Instance) {
        guard !instance.type.isExternal else { return }
        // What a controller makes by itself is its helper, until that is seen to show a screen.
        instance.steers =
            index.steers(instance.type) && !(instance.isCreated && context.trace?.receiver.map(role(of:)) == .page)
        instance.isShared =
            context.isShared
            && !(instance.steers && context.trace?.receiver.map { index.isLaunchType($0.type) } == true)
        if instance.whole == nil { simulation.latest[instance.type] = instance }
    }

    func didConstruct(_ instance: Instance) {
        let given = instance.arguments.values
        if instance.type.declaration?.generics.isEmpty == false,
            let first = instance.typeArguments.first ?? given.objects.first?.type
        {
            simulation.specializations[instance.type, default: []].insert(first)
        }
        if let actions = instance.arguments["primaryAction"] { Control.note(actions, runBy: instance) }
        instance.isWired = wiring.isWired(given) || instance.steers && !instance.isShared
        if instance.type.isExternal || isFraming(instance) || links.isParsed(into: instance)
            || instance.isWired && relevance.mayEnter(instance)
                && (context.actor == .app || wiring.isWired(given.objects.map(Atom.object)))
        {
            machine.initialize(instance)
        } else {
            // Its code may never be read, so the closures that it was given must run without it.
            let list = ArgumentList(instance)
            for (position, argument) in instance.arguments.enumerated() {
                for callable in argument.value.functions {
                    let source: Control.Source? =
                        role(of: instance) == .view
                            || index.isUIKitView(instance.type)
                        ? .object(instance, action: callable)
                        : role(of: instance) == .other && list.isAction(at: position, in: index)
                            ? .arguments([list]) : nil
                    callbacks.escape(callable, into: instance, name: argument.label, control: source.map(Control.init))
                }
            }
        }
        if role(of: instance) == .view && context.actor != .app {
            for view in given.objects
            where view.isCreated && view.birth.event == context.event && role(of: view) == .view {
                guard let position = agenda.created.lastIndex(of: view) else { continue }
                agenda.handedViews.append(agenda.created.remove(at: position))
            }
        }
        agenda.created.append(instance)
    }

    func didCopy(_ original: Instance, to copy: Instance) {
        (copy.isWired, copy.isShared) = (original.isWired, original.isShared)
        if original.hostPart != nil { (copy.homes, copy.captions) = (original.homes, original.captions) }
    }

    func didCall(unset property: String, of receiver: Atom, _ arguments: [Actual]) {
        if receiver.object?.steers == true { unknownCode.noteReport(property, arguments) }
    }

    func didAssume(_ value: Value, in slot: Slot) {
        if wiring.isWired(value) { slot.owner.isWired = true }
        guard let owner = slot.field?.owner, slot.field?.declaration.wrapper("IBOutlet") != nil else { return }
        for view in value.objects { view.outlet = (owner, slot.name) }
    }

    func didStore(_ value: Value, in slot: Slot) {
        wiring.noteStore(of: value, in: slot)
        for library in simulation.libraries { library.didStore(in: slot) }
        let owner = slot.owner
        if slot.name == "primaryAction" { Control.note(value, runBy: owner) }
        if value.count == 1, let tagged = value[0].tagged, role(of: owner) == .other,
            ArgumentList(owner).mayHaveTitle(in: index)
        {
            for own in [tagged] + tagged.payload.values.tags { agenda.titledCases[own] = owner }
        }
        for case .function(let callable) in value {
            // A cell that is given a row's action says what that row does.
            let row = index.isUIKitView(owner.type) && !owner.isCreated ? agenda.titledActions[callable] : nil
            if ArgumentList(owner).mayHaveTitle(in: index) { agenda.titledActions[callable] = ArgumentList(owner) }
            let isControl =
                role(of: owner) == .view
                || role(of: owner) == .other
                    && (index.isButton(owner.type)
                        || owner.wholes.contains { index.isUIKitView($0.type) })
            callbacks.escape(
                callable, into: owner, name: slot.name, isStored: slot.field != nil,
                control: row.map { Control(.arguments([$0])) }
                    ?? (isControl ? Control(.object(owner, action: callable)) : nil))
        }
    }

    func didWrite(_ change: Slot.Change, to slot: Slot, after earlier: Value?) {
        placer.noteState(change, in: slot)
        if context.link != nil { keptLinks.note(change, to: slot) }
        if slot.isWrapped { for library in simulation.libraries { library.didWrite(change, toWrapped: slot) } }
        if let earlier { repeats.noteWrite(of: change.value, after: earlier) }
        if change.manner == .removeOne || change.manner == .removeAll { repeats.noteRemoval() }
        endings.note(change, to: slot)
    }

    func didPin(_ value: Value) { repeats.notePin(of: value) }

    func didCompare(_ subject: Value, with other: Value) {
        links.noteComparison(of: subject, with: other)
        links.noteComparison(of: other, with: subject)
        // The tapped cell is told by the outlet that has it.
        guard case .row = context.cause.control?.source,
            let cell = (other + subject).objects.first(where: {
                $0.outlet != nil && index.inherits($0.type, from: "UITableViewCell")
            })
        else { return }
        context.cause.control = Control(.object(cell))
    }

    func didApply(_ test: TextTest, to text: String, with other: String) {
        linkPlayer.noteTest(test, of: text, against: other)
    }

    func didOverrun(_ list: Atom) { linkPlayer.noteOverrun(of: list) }

    func didUnwrap(_ value: Value) { links.noteUnwrapping(of: value) }

    func didTest(by receiver: Instance) { links.noteTest(by: receiver) }

    func didHold(oneOf outcomes: [AnyObject?]) {
        let patterns = outcomes.compactMap { Circumstances(hostPart: $0).link }
        if var joined = LinkPattern.either(patterns) {
            // A link of unknown form goes by its route, so none of those may be dropped.
            if joined.length == 0, let routes = patterns.compactMap(\.route).uniqued().nonEmpty {
                joined.route = routes.joined(separator: " or ")
            }
            context.link = joined
        }
    }

    /// The case that an agent switches on names the trigger better than the method that carried it.
    func didMatch(_ matching: Value, asCase name: String) {
        links.noteMatch(of: matching, asCase: name)
        for case .tagged(let row) in matching where row.payload.count > 1 {
            let (actions, list) = (row.payload.values.functions, ArgumentList(row))
            if actions.count == 1 && list.mayHaveTitle(in: index) { agenda.titledActions[actions[0]] = list }
        }
        // Where another screen picks among cases that the tap has not settled, its own state decides.
        if matching.count > 1 || matching.tags.isEmpty, !context.isRendering, context.link == nil,
            !Self.standardCases.contains(name),
            let acting = context.actor.screen, let tapped = context.cause.screen, acting.type !== tapped.type,
            acting.isVisited || acting.birth.event == context.event && role(of: acting) == .page,
            role(of: tapped) == .page || role(of: acting) == .page
        {
            context.cause = Cause(.screen(acting))
        }
        noteItem(matching, asCase: name)
        guard context.actor == .app, !Self.standardCases.contains(name) else { return }
        guard context.cause.quality != .route else { return }
        let boundary = machine.calls.stack.lastIndex { $0.context.actor != .app }.map { $0 + 1 } ?? 0
        let sent: Value = machine.calls.stack.dropFirst(boundary).first?.scope.variables.flatMap(\.value) ?? []
        let wasSent = matching.contains { atom in
            guard case .tagged(let tagged) = atom else {
                return sent.contains(atom) && (atom != .unknown || boundary + 1 == machine.calls.stack.count)
            }
            return (sent + sent.tags.flatMap(\.payload.values)).tags.contains { $0.name == tagged.name }
        }
        if wasSent || context.cause.origin == .unknown { context.cause.name(name, .route) }
    }

    /// Lets SwiftUI run a branch of a body again when the state that it read changes.
    func didBranch(_ expression: Expression, in scope: Scope, giving result: Value) {
        links.noteExit(expression, in: scope)
        guard machine.context.isRendering, !result.objects.isEmpty else { return }
        let tests: [[Expression]] =
            switch expression {
            case .choice(let branches): branches.map { $0.conditions.map(\.value) }
            case .match(let subject, _): [[subject]]
            default: []
            }
        let reads = tests.map { test in machine.watchingReads { test.flatMap { machine.evaluate($0, in: scope) } } }
        let subject: Value? = if case .match = expression { reads.first?.result } else { nil }
        for library in simulation.libraries {
            library.didBranch(on: reads.flatMap(\.slots), giving: result, switchingOn: subject) {
                // A write brings up no branch above the first that tests what was written.
                var rest = expression
                if case .choice(let branches) = expression,
                    let first = reads.firstIndex(where: { $0.slots.contains { $0.pinned != nil } })
                {
                    rest = .choice(Array(branches[first...]))
                }
                // While reads are watched, no getter answers as it did before the write.
                return machine.watchingReads { machine.evaluate(rest, in: scope) }.result
            }
        }
    }

    /// A delegate that nothing has set is taken to be the one screen that fits. Where that screen has such a view of
    /// its own, the tap is on that one.
    private func holder(ofViewCalling screen: Instance) -> Instance? {
        guard let tapped = context.cause.screen, tapped.type !== screen.type, let view = context.trace?.receiver,
            view.slots.contains(where: { $0.isWeak && $0.changes.isEmpty && $0.value.holds(screen) }),
            index.isUIKitView(view.type), let visits = agenda.visits[screen.type]
        else { return nil }
        let holders = visits.values.filter { visit in visit.helpers.contains { $0.type === view.type && $0 !== view } }
        return holders.min { $0.birthTime < $1.birthTime }
    }

    /// Whether what the object makes for itself serves the whole app.
    private func makesShared(_ owner: Instance) -> Bool {
        index.isLaunchType(owner.type)
            || role(of: owner) == .other && !owner.isAgent
                && (owner.type.isExternal && owner.isCreated ? context.isShared : !owner.isCreated || owner.isShared)
                && !index.steers(owner.type)
    }

    /// Any write would copy the circumstances.
    private func act(as actor: Actor) { if context.actor != actor { context.actor = actor } }

    /// A screen that switches on an item of no known origin may be handling a tap on its row.
    private func noteItem(_ matching: Value, asCase name: String) {
        guard !Self.standardCases.contains(name) else { return }
        let tags = matching.tags.filter { $0.name == name }
        let item = Control.Item(
            name: name, type: matching.firstResult(machine.type(of:)).flatMap { $0.keyword == .enum ? $0 : nil },
            value: tags.count == 1 ? tags[0] : nil)
        if let model = item.value.flatMap({ agenda.titledCases[$0] ?? $0.untyped.flatMap { agenda.titledCases[$0] } }),
            !context.isRendering,
            context.cause.screen != nil,
            context.cause.control?.standsForAnyRow ?? true
        {
            context.cause.control = Control(.row(Control.Row(screen: context.cause.screen, titled: model)))
        } else if case .row(var row) = context.cause.control?.source {
            guard row.place?.row == nil, row.model == nil else { return }
            // The route may have been chosen for the row in a function that has returned since.
            if tags.count == 1, case .row(let earlier) = tags[0].circumstances.cause.control?.source,
                earlier.items.count > row.items.count
            {
                row.items = earlier.items
            }
            row.items.append(item)
            if tags.count > 1 { row.carried = tags.flatMap(\.payload.values.objects) }
            row.rivals = tags.count > 1 ? tags.filter { $0.payload.containsAtom(where: \.isFunction) } : []
            context.cause.control = Control(.row(row))
        } else if context.cause.control == nil, !context.isRendering, matching.tags.isEmpty,
            case .screen(let screen) = context.actor, role(of: screen) == .page
        {
            context.cause.control = Control(.row(Control.Row(screen: screen, items: [item])))
        }
    }

    /// Containers put screens in place as they are made, so they cannot wait.
    private func isFraming(_ instance: Instance) -> Bool {
        let role = role(of: instance)
        guard role != .view, role != .other || index.reach(of: instance.type).contains(.screens) else { return false }
        if role == .other && !index.isUIKitView(instance.type)
            && index.reach(ofMember: "init", in: instance.type).contains(.moves)
        {
            return true
        }
        return role.isFrame
            || index.libraryNames(of: instance.type).contains { ![.other, .system].contains(TypeRole(external: $0)) }
            || instance.arguments.values.objects.contains { self.role(of: $0) != .other }
    }
}
