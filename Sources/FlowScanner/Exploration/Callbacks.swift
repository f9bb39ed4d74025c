/// Closures that are handed over now and called later.
struct Callbacks: SimulationPart {
    private static let mostListeners: Int = 64

    unowned let simulation: Simulation

    func escape(
        _ callable: Callable, into holder: Instance?, name: String?, isStored: Bool = false, control: Control? = nil
    ) {
        guard !agenda.isSupposing || holder.map(role(of:)) != .view else { return }
        let callback = Agenda.Callback(
            callable: callable, holder: holder, name: name, isStored: isStored, context: context, control: control)
        keptLinks.note(callable, named: name)
        if case .object(let view, _) = control?.source, takesSender(callable) {
            let setUp = view.arguments.values.functions.map(\.likeness)
            let own = callable.parameterCount == nil ? Likeness(identityOf: view) : view.likeness
            agenda.controlsOfAction[Self.action(callable), default: []].insert(Likeness([own] + setUp))
        }
        // What the app's own code may send to gets the chance to be sent to.
        let isOfSubject =
            if case .builtIn = callable.target {
                holder?.isCreated == true && holder?.type.isExternal == true && control == nil
            } else { false }
        if isStored || isOfSubject || callable.birth.actor == .app {
            agenda.callbacks.append(callback)
        } else {
            agenda.actions.append(callback)
        }
        sweeper.planRerun(of: callable)
    }

    /// Closures, also inside `.case(…)` arguments, and pairs of a target and a selector.
    func escapeActions(
        in list: ArgumentList, into holder: Instance?, name: String? = nil, tapping tapped: Instance? = nil
    ) {
        let arguments = list.arguments
        guard arguments.containsAtom(where: { $0.isFunction || $0.isTagged }) || arguments.hasSelector else { return }
        let isTitled = list.mayHaveTitle(in: index)
        // Any other text is data, such as a key, which no output may repeat.
        let title = arguments.first.flatMap {
            !list.isDeclared(in: index) && Control.isTitle($0, of: tapped?.type.name ?? name)
                ? $0.value.texts.first : nil
        }
        for (position, argument) in arguments.enumerated() {
            for callable in argument.value.functions {
                let source: Control.Source? = tapped.map { .object($0) } ?? (isTitled ? .arguments([list]) : nil)
                let control = list.isAction(at: position, in: index) ? source.map(Control.init) : nil
                escape(callable, into: holder, name: title ?? name ?? argument.label, control: control)
            }
            for tagged in argument.value.tags {
                for callable in tagged.payload.values.functions {
                    let isAmongSeveral = list.isAmongSeveral(at: position, in: index)
                    escape(
                        callable, into: holder, name: title ?? name ?? argument.label,
                        control: Control(.arguments([ArgumentList(tagged)] + (isAmongSeveral ? [] : [list]))))
                }
            }
            for case .selector(let selector) in argument.value.elements {
                guard let target = arguments.values.objects.first(where: { !$0.type.isExternal }) else { continue }
                if let tapped { target.senders.append((selector, tapped)) }
                escape(
                    Callable(.method(of: .object(target), name: selector), birth: context), into: holder,
                    name: selector, control: tapped.map { Control(.object($0)) })
            }
        }
    }

    /// Calls a callback that nothing was seen to call, on behalf of whatever holds it.
    func fire(_ callback: Agenda.Callback) {
        guard !callback.callable.hasRun else { return }
        var cause = cause(of: callback)
        cause.part = callback.context.cause.part
        let source = callback.callable.source
        let isSameTap = cause.origin == callback.context.cause.origin && callback.control == nil
        cause.control = isSameTap ? callback.context.cause.control : callback.control
        // One run stands for all those controls, and only its arguments would say which was tapped.
        if agenda.controlsOfAction[Self.action(callback.callable)]?.count ?? 0 > 1 { cause.control = nil }
        let link = isSameTap || cause.screen == nil && callback.control == nil ? callback.context.link : nil
        // What another object of the agent's type was seen to hear, this one hears from the same.
        guard !agenda.heard.contains(source),
            cause.screen != nil || link?.play != nil || !agenda.firedByNoCode.contains(source)
        else { return }
        let captures = callback.callable.likeness
        guard cause.screen?.original == nil,
            agenda.begin(
                .callback(
                    callback.callable.source, name: callback.name, trigger: cause.trigger, sender: cause.sender,
                    captures: link?.play.map { Likeness([captures], $0.order) } ?? captures)
            )
        else { return }
        guard !simulation.isSpent || cause.screen != nil || link?.play != nil else {
            return machine.cutOff(Simulation.spent)
        }
        // One that keeps making itself anew with other captures would never end.
        let (key, most) = (
            Agenda.Firing(source: callback.callable.source, screen: cause.screen?.type, play: link?.play),
            mostFirings(for: cause)
        )
        agenda.firings[key, default: 0] += 1
        guard agenda.firings[key, default: 0] <= most else {
            guard callback.callable.receiver.map({ index.reach(of: $0.type).contains(.moves) }) ?? true else { return }
            context.position = callback.context.position
            return machine.cutOff("one closure is made over \(most) times with other values")
        }
        simulation.event(cause, as: cause.screen.map(Actor.screen) ?? .app, isRerun: callback.context.isRerun) {
            context.position = callback.context.position
            context.trace = callback.context.trace
            context.link = link
            context.assumptions = callback.context.assumptions
            repeats.listening(
                at: callback.context.position, for: callback.control == nil ? callback.callable.receiver : nil
            ) {
                _ = machine.call(callback.callable, arguments(for: callback))
            }
        }
        if agenda.heard.remove(source) != nil { agenda.firedByNoCode.insert(source) }
    }

    /// A cell registration's types say what its closure is given.
    private func arguments(for callback: Agenda.Callback) -> [Actual] {
        guard let holder = callback.holder, holder.type.name.hasSuffix("Registration"),
            let cell = holder.typeArguments.first
        else { return [] }
        return [machine.assume(cell), [.unknown], [.unknown]].map { Actual(value: $0) }
    }

    /// A list has a control for each of its rows.
    private func mostFirings(for cause: Cause) -> Int {
        let visits = cause.screen.map { max(1, agenda.visits[$0.type]?.count ?? 0) }
        if cause.control != nil { return 256 * (visits ?? 1) }
        return (visits ?? 1) * (simulation.isHurried ? 2 : visits == nil ? 8 : 32)
    }

    private func takesSender(_ callable: Callable) -> Bool {
        guard case .method(let receiver, let name) = callable.target, let type = receiver.object?.type else {
            return callable.parameterCount ?? 0 > 0
        }
        // One that never looks at its sender does the same for all.
        return index.members(named: name, of: type).methods.contains { method in
            let function = method.declaration
            return function.parameters.first.map { simulation.history.names(in: function).contains($0.name) } ?? false
        }
    }

    private static func action(_ callable: Callable) -> Likeness {
        let owner: Likeness =
            if case .method(.object(let target), _) = callable.target { Likeness(identityOf: target) } else { .none }
        return Likeness([Likeness(of: callable.source, 0), callable.likeness, owner])
    }

    private func cause(of callback: Agenda.Callback) -> Cause {
        let isOwn = callback.callable.birth.actor == .app
        func named(_ origin: Cause.Origin) -> Cause {
            var cause = Cause(origin, trigger: callback.name, quality: isOwn ? .channel : .handler)
            if cause.trigger == nil && origin == callback.context.cause.origin {
                cause.name(callback.context.cause.trigger, .handler)
            }
            return cause
        }
        if case .screen(let maker) = callback.callable.birth.actor, maker.isVisited,
            role(of: maker) == .page, callback.holder?.birth.actor == .screen(maker), callback.control != nil
        {
            return named(.screen(maker))
        }
        // A toolbar that a frame adds to a destination is on that screen.
        if callback.control != nil, callback.holder?.type.isExternal == true,
            callback.callable.birth.actor.screen?.isFrame == true,
            let screen = callback.context.cause.screen, screen.isVisited, role(of: screen) == .view
        {
            return named(.screen(screen))
        }
        if let view = callback.holder, role(of: view) == .view, !view.isVisited, let maker = view.birth.actor.screen {
            return named(.screen(simulation.page(around: maker)))
        }
        if let screen = callback.holder.flatMap(simulation.home(of:)) { return named(.screen(screen)) }
        if let screen = callback.callable.birth.actor.screen { return named(.screen(simulation.page(around: screen))) }
        let maker = callback.callable.receiver
        if let maker, !maker.isAgent, let screen = simulation.home(of: maker) { return named(.screen(screen)) }
        if callback.holder.map({ index.isUIKitView($0.type) }) == true, let screen = callback.context.cause.screen {
            return named(.screen(screen))
        }
        if callback.isStored { return named(.unknown) }
        // A bar button goes with the screen that was shown as it was set up.
        if callback.holder?.type.name == "UIBarButtonItem",
            let screen = soleScreen(placedIn: callback.context)
        {
            return named(.screen(screen))
        }
        // A menu that an agent builds for a screen is that screen's, whoever has it built again.
        if callback.control != nil,
            let asker = callback.callable.birth.calls.compactMap(\.receiver).first(where: \.isVisited),
            asker.type !== callback.context.cause.screen?.type, callback.holder.map(role(of:)) != .alert
        {
            return named(.screen(asker))
        }
        // A subject that the app makes is sent to by the app, and not as a reply.
        let isSubscription =
            if case .builtIn = callback.callable.target {
                callback.holder?.isCreated == true && maker?.steers == true
            } else { false }
        // What follows an alert, or waits for a reply, is still part of the event that asked.
        let isLater = callback.holder.map { role(of: $0) == .alert || $0.type.name == "UIAlertAction" } ?? false
        if isLater || callback.context.cause.origin == .unknown { return callback.context.cause }
        if callback.context.cause.screen != nil && callback.holder?.birth.event == callback.context.event
            && !isSubscription
            && !(maker?.isAgent == true && maker?.birth.event == callback.context.event && callback.control == nil)
        {
            return callback.context.cause
        }
        // So is the wait of an agent that was made for it, and that has yet to show anything.
        if let maker, maker.steers, !maker.isAgent, !maker.isShared, maker.birth.event == callback.context.event {
            return callback.context.cause
        }
        var later = named(.event)
        later.followsStart = callback.context.cause.origin == .entry || callback.context.cause.followsStart
        return later
    }

    private func soleScreen(placedIn moment: Context) -> Instance? {
        let pages = record.placements.filter {
            $0.context.event == moment.event && $0.context.cause.trigger == moment.cause.trigger
                && role(of: $0.content) == .page
        }
        .map(\.content)
        return pages.allSatisfy { $0 === pages[0] } ? pages.first : nil
    }

    /// The screen that fills the window hears for the whole app, as an agent does.
    var hearsForApp: Bool {
        context.actor.screen.map {
            $0.birth.cause.origin == .entry && $0.birth.trace?.receiver.map { index.isLaunchType($0.type) } == true
                && role(of: $0) == .page
        } ?? true
    }

    /// Calls `work` for each write to the slot, and unless `isFromNow` also for those made so far.
    func listen(to slot: Slot, isFromNow: Bool = false, _ work: @escaping (Slot.Change) -> Void) {
        guard slot.listeners.count < Self.mostListeners else {
            return machine.cutOff("over \(Self.mostListeners) closures watch one value")
        }
        if slot.hasLostCases {
            machine.cutOff("a value is written over \(Limits.writesKept) times before it is watched")
        }
        let listener = repeats.withoutEchoes(work)
        slot.listeners.append(listener)
        if hearsForApp { for whole in slot.owner.wholes { whole.isWired = true } }
        // A real URL is not played to hear of the taps before it.
        for change in slot.changes where !isFromNow && (agenda.linkRun == nil || change.context.link?.play != nil) {
            agenda.replays.append {
                guard !simulation.isSpent else { return machine.cutOff(Simulation.spent) }
                machine.within(change.context) { machine.pinning(slot, to: change) { listener(change) } }
            }
        }
    }
}
