import FlowGraph

/// Records what is put on screen.
struct Placer: SimulationPart {
    unowned let simulation: Simulation

    /// Records that each screen in `value` is put on screen, or else that the call could not be followed.
    func place(_ value: Value, _ manner: Manner, on container: Instance? = nil) {
        let value = value.elements
        let placed = expandingViews(in: value).objects.filter { place($0, manner, on: container) }
        guard !manner.isHint, !value.isEmpty, value != [.nothing] else { return }
        let tests = context.guards.map { Array(sequence(first: $0, next: \.outer)) } ?? []
        for lack in tests.compactMap(\.lack) + [value.lack].compactMap(\.self) {
            record.lacks[lack, default: []].insert(context.position)
        }
        record.noteCall(at: context.position, isResolved: !placed.isEmpty)
        if placed.isEmpty, [.push, .present].contains(manner.kind), value.count == 1, let view = value[0].object,
            view.isCreated, view.type.isExternal, view.type.name.hasSuffix(in: ["View", "Screen"]),
            !SwiftUIViews.layouts.contains(view.type.name)
        {
            return record.foreignViews.append(view)
        }
        // What a screen embeds is a part of it, and what it roots a hosting controller with may be.
        guard placed.isEmpty, context.actor == .app || [.push, .present].contains(manner.kind), !isPassedOn(value)
        else { return }
        noteGap("cannot tell what this \(manner.kind == .root ? "sets as the root" : manner.kind.verb)")
    }

    /// An enum that is a view stands for what its body gives.
    func expandingViews(in value: Value) -> Value {
        value.elements.gathering { atom in
            guard let type = machine.type(of: atom), type.keyword == .enum, atom != .type(type),
                let body = index.members(named: "body", of: type).field,
                body.declaration.type?.simpleName == "View" || index.inherits(type, from: "View"),
                let getter = body.declaration.getter
            else { return [atom] }
            return machine.invoke(body.accessor(getter), on: atom, [])
        }
    }

    func goBack(_ kind: Transition.Kind) {
        record.backMoves.append((kind, context))
        endings.noteMove(back: kind)
    }

    func noteGap(_ message: String) {
        if !context.isRerun { record.gaps.append((message, context)) }
    }

    /// Whether the object was something that can be shown.
    func place(_ object: Instance, _ manner: Manner, on container: Instance?) -> Bool {
        guard object !== container else { return true }
        if let answer = simulation.libraries.firstResult({ $0.place(object, manner, on: container) }) {
            return answer
        }
        if let content = wrappedContent(of: object) {
            record.parts.insert(object.type)
            content.contents.formUnion(object.arguments.values.known.filter { $0.object !== content })
            (object.homes, object.isFrame) = ([content], true)
            return place(content, manner, on: container)
        }
        let role = role(of: object)
        if role.isFrame {
            add(object, manner, on: container)
            load(frame: object)
            return object.isCreated || !record.placements(in: object).isEmpty
        }
        // Only its base class is known, so it could be any of several screens.
        let isVague =
            !object.isCreated
            && (object.type.name == "UIViewController"
                || !index.descendants(of: object.type).isEmpty && !object.type.isExternal)
        guard role != .other, !isVague else { return false }
        add(object, manner, on: container)
        return true
    }

    func add(_ shown: Instance, _ manner: Manner, on holder: Instance?) {
        let (content, container) = (wrapper(of: shown), holder.map(wrapper(of:)))
        guard content !== container else { return }
        var placement = Placement(content: content, container: container, manner: manner, context: context)
        // A screen that shows itself does so for whoever made it.
        if context.cause.screen === content && content.birth.event == context.event {
            placement.context.cause = content.birth.cause
        }
        if let row = context.cause.control?.row(for: content) { placement.context.cause.control = row }
        placement.region = machine.region
        placement.isFirst = container.map { !record.hasPlacement(in: $0, surelyBefore: context) } ?? true
        record.add(placement)
        if manner.kind == .root, let container { endings.noteNewRoot(in: container) }
        if role(of: content) == .system { claimModels(of: content) }
        guard role(of: content) != .alert, role(of: content) != .system else { return }
        let makers = agents(in: content.birth)
        let maker = content.birth.calls.first { $0.function != nil && $0.receiver.map(makers.contains) == true }?
            .receiver
        if !content.isFrame && role(of: content).isInteractive { maker?.screens.append(content) }
        let agents = makers + agents(in: context)
        for agent in agents { makeAgent(agent) }
        guard role(of: content).isInteractive, !content.isVisited else { return }
        content.stateWhenShown = state(of: agents)
        agenda.screens.append(content)
    }

    func makeAgent(_ object: Instance) {
        guard !object.isAgent else { return }
        (object.isAgent, object.steers) = (true, true)
        // A singleton does much else, of which only what bears on screens runs.
        if !object.birth.isShared || object.birth.trace?.receiver != nil {
            (object.isShared, object.isWired) = (false, true)
        }
        agenda.agents.append(object)
    }

    /// Shows what a method or a property of an agent's gave, unless it has been shown already.
    func placeOffered(_ result: Value, by agent: Instance, kind: Transition.Kind) {
        let fresh: Value = result.elements.filter { atom in
            atom.object.map { $0.isCreated && record.placements(of: $0).isEmpty } ?? false
        }
        machine.acting(as: agent) { place(fresh, Manner(kind, isHint: true)) }
    }

    /// A library's screen is not explored, but the closures in what it was made with are its controls.
    private func claimModels(of screen: Instance) {
        guard screen.isCreated, !screen.type.name.hasPrefix("UI"), screen.homes.isEmpty else { return }
        screen.homes = [screen]
        var pending = screen.arguments.values.carriedObjects
        while let held = pending.popLast() {
            guard held.isCreated, held.homes.isEmpty, !held.steers, !held.isShared, role(of: held) == .other,
                held.birth.event == screen.birth.event
            else { continue }
            held.homes = [screen]
            pending += held.held.carriedObjects
        }
    }

    /// A generic controller such as `Container<Content, Footer>` stands for the first screen that it is made with.
    private func wrappedContent(of object: Instance) -> Instance? {
        guard role(of: object) == .page, object.type.declaration?.generics.isEmpty == false else { return nil }
        return object.arguments.values.objects.first { $0.isCreated && [.page, .view].contains(role(of: $0)) }
    }

    /// A stack of the app's that keeps one of UIKit's is one with it.
    func wrapper(of stack: Instance) -> Instance {
        guard stack.type.isExternal, role(of: stack) == .stack, let maker = stack.birth.trace?.receiver,
            role(of: maker) == .stack, !index.inherits(maker.type, from: "UINavigationController"),
            stack.birth.trace?.function?.name ?? "init" == "init"
        else { return stack }
        return maker
    }

    /// A container of the app's may fill itself as its view loads.
    private func load(frame: Instance) {
        guard !frame.type.isExternal, role(of: frame) != .hosting, frame.isCreated, !frame.isAgent,
            index.reach(of: frame.type).contains(.moves)
        else { return }
        makeAgent(frame)
        machine.atAnyTime { _ = machine.send("viewDidLoad", to: [.object(frame)], []) }
    }

    /// The objects whose code led here since the last screen's, and that act for no one screen.
    private func agents(in moment: Context) -> [Instance] {
        var found: [Instance] = []
        for call in moment.calls {
            guard let object = call.receiver, !object.type.isExternal else { continue }
            if role(of: object).isInteractive && !object.isFrame { break }
            if role(of: object) == .other, object.homes.isEmpty || object.steers, found.last !== object,
                index.hasInterface(object.type) || object.isRouter && !object.isFollowed,
                !index.isUIKitView(object.type)
            {
                found.append(object)
            }
        }
        return found
    }

    /// The cases that this event, or an earlier one on the way here, has put into the agents' properties.
    private func state(of agents: [Instance]) -> [Slot: Value] {
        var state = context.cause.screen?.stateWhenShown.filter { agents.contains($0.key.owner) } ?? [:]
        for agent in agents
        where agent.isCreated && (agent.birth.event == context.event || context.cause.origin == .entry) {
            for field in index.fields(declaredIn: agent.type) where field.declaration.beginsAsCase {
                let slot = machine.slot(for: field, of: agent)
                if slot.changes.isEmpty && slot.value.count == 1 && slot.value[0].isTagged { state[slot] = slot.value }
            }
        }
        for slot in agents.flatMap(\.slots) {
            guard let last = slot.changes.last, last.context.event == context.event else { continue }
            let isState =
                last.manner == .replace && last.value.count == 1 && last.value.types.count + last.value.tags.count == 1
            state[slot] =
                isState && !last.value.holdsList && slot.field?.declaration.type?.isCollection != true
                ? last.value : nil
        }
        return state
    }

    /// A step that is stored right after its screen was shown is that screen's too.
    func noteState(_ change: Slot.Change, in slot: Slot) {
        guard slot.owner.isAgent, change.manner == .replace, change.value.count == 1, change.value[0].isTagged else {
            return
        }
        let run = context.trace
        for placed in record.placements.reversed().prefix(while: { $0.context.event == context.event })
        where !placed.content.isVisited && placed.region?.isOpen == true
            && placed.context.calls.contains(where: { $0 === run })
        {
            placed.content.stateWhenShown[slot] = change.value
        }
    }

    /// A method that is run for no caller cannot know what it is given to show.
    private func isPassedOn(_ value: Value) -> Bool {
        guard context.cause.method != nil || context.cause.origin == .unknown, let first = machine.calls.stack.first
        else { return false }
        return first.function.parameters.contains { $0.type?.form != .function }
            && value.objects.allSatisfy { !$0.isCreated }
    }
}

extension Transition.Kind {
    fileprivate var verb: String {
        self == .push ? "pushes" : self == .present ? "presents" : self == .embed ? "embeds" : "shows"
    }
}

extension Property {
    /// A plain variable such as `var step: Step = .first`.
    fileprivate var beginsAsCase: Bool {
        guard case .member? = initializer else { return false }
        return getter == nil && wrappers.isEmpty && modifiers.isDisjoint(with: [.static, .constant, .lazy])
    }
}
