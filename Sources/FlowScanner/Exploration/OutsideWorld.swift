/// Answers a machine for the libraries, and for whatever is injected.
struct OutsideWorld: SimulationPart, OutsideCode {
    unowned let simulation: Simulation

    var plainTypes: Set<String> { ["CGFloat", "CGRect", "CGSize", "CGPoint", "UIColor", "UIImage", "View", "AnyView"] }
    var followsStreams: Bool { true }

    func intercept(_ name: String, sentTo receiver: Atom, _ arguments: [Actual]) -> Interception? {
        guard let instance = receiver.object, instance.type !== index.unknownType else { return nil }
        let call = Invocation(name: name, receivers: [receiver], arguments: arguments)
        return simulation.libraries.firstResult { $0.intercept(call) }
    }

    func respond(to call: Invocation) -> Value {
        ViewSetUp(index: index).note(call)
        return Control.configuration(madeBy: call, in: machine) ?? firstAnswer { $0.respond(to: call) }
            ?? unknownCode.sendToUnknownCode(call)
    }

    func read(_ name: String, of receiver: Atom) -> Value? {
        if case .data = receiver { linkPlayer.noteUse(of: name, on: receiver) }
        return switch receiver {
        case .object(let instance): links.url(name, of: instance) ?? firstAnswer { $0.read(name, of: instance) }
        case .type(let type) where !type.isExternal: nil
        case .binding, .tagged, .type: firstAnswer { $0.read(name, ofValue: receiver) }
        default: nil
        }
    }

    func element(of collection: Instance, at key: Value) -> Value? { links.element(of: collection, at: key) }

    func value(of slot: Slot) -> Value? {
        if context.isRendering, let known = firstAnswer({ $0.value(whileRendering: slot) }) { return known }
        // An event reads only the routes that it wrote itself.
        if let recent = slot.recent, recent.event == context.event, recent.value.carriesRoutes {
            slot.recent?.wasRead = true
            return recent.value
        }
        // The same goes for the builders of views that it added to a list.
        if slot.isAddedTo, slot.owner.isShared || slot.owner.isRouter, !context.isRendering,
            let own = slot.changes.filter({ $0.context.event == context.event && $0.manner == .add }).nonEmpty,
            own.allSatisfy({ $0.value.holds { $0.isFunction || $0.carriesRoute } })
        {
            return own.reduce([]) { $0.union($1.value) }
        }
        // What other events put into a queue, they also took out.
        if slot.isQueue && slot.value.carriesRoutes { return Value(Items()) }
        if slot.recent?.event != context.event, let state = context.cause.screen?.stateWhenShown[slot] { return state }
        if awaitsLink(slot) { return [.nothing] }
        if isLeftOut(slot) { return [.nothing] }
        guard !slot.changes.isEmpty, let property = slot.field?.declaration else { return nil }
        // No unknown code writes to a struct or a path's element, so it holds the route that it was made with.
        if slot.owner.isCreated && property.wrappers.isEmpty && slot.value.carriesRoutes && slot.owner.type.boxesRoutes
        {
            return slot.value
        }
        // A screen is explored once, whatever numbers and data it is given elsewhere.
        let isGivenData = slot.value.contains(where: \.isMeasure) && !slot.value.holds { $0.isKnown && !$0.isData }
        guard isGivenData && !slot.owner.standsAlone else { return nil }
        if slot.value.holdsList, case .byLiterals = slot.field.map(index.rewriting) { return nil }
        return slot.value.union([.unknown])
    }

    /// A subview's optional stays `nil` where the call leaves it out or says so. Another `nil` may only be for now.
    private func isLeftOut(_ slot: Slot) -> Bool {
        guard slot.value.allSatisfy({ $0 == .nothing }), slot.field?.declaration.type?.isOptional == true,
            !slot.isWrapped, slot.owner.isCreated, !slot.owner.hasUnknownArguments, slot.owner.standsAlone
        else { return false }
        return slot.owner.arguments.allSatisfy { argument in
            if case .nothing? = argument.written?.expression { true } else { argument.value != [.nothing] }
        }
    }

    /// An agent keeps a link's route until it can show it. Other events find none there.
    private func awaitsLink(_ slot: Slot) -> Bool {
        guard slot.owner.steers, slot.owner.isCreated, context.link == nil, context.cause.origin != .unknown,
            !slot.isWrapped, !slot.isConstant,
            let field = slot.field, let written = field.declaration.type, written.isOptional, written.form == .named,
            !written.isCollection,
            field.declaration.initializer == nil,
            slot.changes.allSatisfy({ $0.context.link != nil || $0.value == [.nothing] })
        else { return false }
        return machine.resolve(written.name, in: Frame(of: field)).keyword == .enum
    }

    func isInput(_ object: Instance) -> Bool { object.isOfLink }

    func keepsIdentity(_ instance: Instance) -> Bool {
        role(of: instance) != .other || instance.isFollowed || instance.isAgent
    }

    func subscribe(_ body: Callable, to stream: Instance) -> Bool {
        simulation.libraries.contains { $0.subscribe(body, to: stream) }
    }

    func handle(_ change: Slot.Change, to name: String, of instance: Instance) -> Bool {
        simulation.libraries.contains { $0.handle(change, to: name, of: instance) }
    }

    func construct(_ type: NamedType, _ arguments: [Actual]) -> Value? {
        links.construct(type, arguments) ?? firstAnswer { $0.construct(type, arguments) }
    }

    func initialize(_ instance: Instance, _ arguments: [Actual]) {
        guard !simulation.libraries.contains(where: { $0.initialize(instance, arguments) }) else { return }
        instance.contents.formUnion(arguments.values.known)
        if instance.type.isExternal { unknownCode.noteHandover(of: arguments.values) }
        callbacks.escapeActions(
            in: ArgumentList(arguments), into: instance, tapping: instance.type.isExternal ? instance : nil)
    }

    func initialValue(of property: Property, in frame: Frame) -> Value? {
        firstAnswer { $0.initialValue(of: property, in: frame) }
    }

    func assume(_ type: NamedType, written: TypeReference) -> Value? {
        firstAnswer { $0.assume(type, written: written) }
    }

    func assume(_ type: NamedType, isFresh: Bool, for user: Atom?) -> Value {
        if !isFresh, let maker = maker(of: user?.object ?? context.actor.screen, thatIs: type) {
            return [.object(maker)]
        }
        var concrete = [type]
        if type.keyword == .protocol {
            let conformers = index.adopters(of: type).filter { $0 !== user?.object?.type }
            let existing = isFresh ? [] : conformers.compactMap { simulation.latest[$0] }.filter(\.isCreated)
            // Several factories may all be meant, but several screens or flows would be a guess.
            let areTools = conformers.allSatisfy { index.role(of: $0) == .other && !index.steers($0) }
            if existing.count == 1 && (areTools || conformers.count == 1) { return [.object(existing[0])] }
            if conformers.count == 1 || areTools && (1...3).contains(conformers.count) { concrete = conformers }
        }
        return concrete.map { type in
            let isNew =
                isFresh && (index.role(of: type) != .other || index.steers(type) && simulation.latest[type] == nil)
            if !isNew, let known = simulation.latest[type], !isOneOfMany(known) {
                return .object(known)
            }
            return .object(
                machine.makeInstance(of: type, isNew && index.descendants(of: type).isEmpty ? .created : .assumed))
        }
    }

    /// Where a delegate or a coordinator was not seen to be set, it is the agent that made the screen.
    private func maker(of user: Instance?, thatIs type: NamedType) -> Instance? {
        guard let user, index.hasInterface(type) else { return nil }
        let makers = (simulation.home(of: user) ?? user).makers.prefix(8)
        return makers.flatMap(\.birth.calls).lazy.compactMap(\.receiver).first {
            $0 !== user && $0.steers && index.inherits($0.type, from: type.simpleName)
        }
    }

    /// A struct of data, or a generic class that was made with an enum case, stands for that and not for its type.
    private func isOneOfMany(_ object: Instance) -> Bool {
        isOfAnotherScreen(object) || index.isUIKitView(object.type) && (!object.isCreated || isControl(object))
            || Atom.object(object).carriesRoute || simulation.specializations[object.type]?.count ?? 0 > 1
            || object.isCreated && object.arguments.contains { $0.value.contains(where: \.isData) }
                && object.type.declaration?.kind == .struct && !object.isWired && !keepsIdentity(object)
                && !object.arguments.containsAtom(where: \.isFunction)
            || object.arguments.containsAtom(where: \.isTagged) && object.type.declaration?.generics.isEmpty == false
                && role(of: object) == .other
    }

    private func isControl(_ view: Instance) -> Bool {
        !Set(index.possibleAncestors(of: view.type)).isDisjoint(with: ["UIButton", "UIControl", "UILabel"])
            || !view.isWired
    }

    /// A row's model with the closures of one screen says nothing of the rows of the next.
    private func isOfAnotherScreen(_ object: Instance) -> Bool {
        guard object.type.declaration?.kind == .struct, role(of: object) == .other,
            let maker = object.birth.actor.screen,
            role(of: maker) == .page, let screen = context.cause.screen
        else { return false }
        return simulation.page(around: maker).type !== simulation.page(around: screen).type
    }

    func impliedArguments(for instance: Instance) -> [Actual]? {
        UIKitCalls.impliedArguments(for: instance, in: machine)
    }
    func knowledge(of type: NamedType) -> TypeKnowledge {
        let role = index.role(of: type)
        if role != .other { return role.isFrame ? .exact : .followed }
        guard type.isExternal else { return .unfamiliar }
        return type.name == "NavigationPath" ? .collection : type.name.hasPrefix("URL") ? .followed : .unfamiliar
    }

    @inline(__always)
    private func firstAnswer(_ question: (any LibraryModel) -> Value?) -> Value? {
        simulation.libraries.firstResult(question)
    }
}
