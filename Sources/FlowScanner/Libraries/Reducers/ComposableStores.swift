/// The Composable Architecture. A store is its feature's one state, so that views and reducers meet in its properties.
final class ComposableStores: LibraryModel {
    private static let effects: Set<String> = ["send", "run", "merge", "concatenate", "task", "fireAndForget"]

    static let vocabulary: Vocabulary = Vocabulary(
        sign: "ComposableArchitecture", moves: ["NavigationStackStore", "NavigationLinkStore"])

    let stage: Stage
    private let features: Features
    private let relay: ActionRelay
    /// The states that are shown while they are set.
    private var presented: Set<Slot> = []
    private var stacks: [Slot] = []
    /// What the `WithViewStore` that is being built observes, and of which state.
    private var observed: (path: Value, state: Instance)?
    /// The cases that the `SwitchStore` that is being built is known to be in.
    private var switched: [String] = []

    init?(_ stage: Stage) {
        guard stage.index.isImported("ComposableArchitecture") else { return nil }
        self.stage = stage
        features = Features(stage: stage)
        relay = ActionRelay(stage: stage, features: features)
    }

    private var cases: CaseBindings { CaseBindings(stage: stage) }

    func construct(_ type: NamedType, _ arguments: [Actual]) -> Value? {
        guard type.isExternal else { return features.feature(ofState: type)?.state.map { [.object($0)] } }
        let first = arguments.first?.value ?? []
        switch type.name {
        case "Store": return arguments["initialState"].map { $0.tags.isEmpty ? $0 : reducedState(arguments) }
        case "ViewStore", "StackState": return first
        case "Reduce", "Reducer", "AnyReducer": return first
        case "Scope", "BindingReducer", "EmptyReducer": return relay.isComposing ? [] : nil
        case "CombineReducers": return machine.runClosures(in: arguments, with: [])
        case "Effect", "EffectTask":
            return arguments["value"].map { [.tagged(Tagged(name: "send", payload: [Actual(value: $0)]))] }
        case "WithViewStore", "IfLetStore", "ForEachStore":
            let outer = observed
            observed = arguments["observe"].flatMap { path in first.objects.first.map { (path, $0) } }
            defer { observed = outer }
            return machine.runClosures(
                in: arguments.filter { $0.label != "observe" && $0.label != "removeDuplicates" && $0.label != "send" },
                with: first)
        case "CaseLet":
            let names = arguments.first.map { $0.written.map { [$0.expression].mentionedNames } ?? [] } ?? []
            let path = first.firstResult { if case .keyPath(_, let path) = $0 { path.afterLastDot } else { nil } }
            guard switched.isEmpty || switched.contains(where: { names.contains($0) || $0 == path }) else { return [] }
            return machine.runClosures(in: arguments.suffix(1), with: [.unknown])
        case "SwitchStore": return switchStore(arguments)
        case "NavigationStackStore":
            return machine.construct(
                index.external("NavigationStack"), [Actual(label: "path", value: first)] + arguments.dropFirst())
        default: return nil
        }
    }

    /// It shows the view of every case at first, and that of one when the state is set to that.
    private func switchStore(_ arguments: [Actual]) -> Value {
        let store = arguments.first?.value ?? []
        let slot = store.bindings.first ?? store.objects.firstResult { self.features.feature(withState: $0)?.stateCase }
        let views = { [unowned self] () -> Value in
            let (outer, set) = (switched, slot?.pinned?.filter(\.isTagged) ?? [])
            switched = set.tags.map(\.name)
            defer { switched = outer }
            return machine.runClosures(in: arguments.suffix(1), with: set.nonEmpty ?? [.unknown])
        }
        let all = views()
        stage.noteSwitch(on: slot, giving: all, rerun: views)
        return all
    }

    func initialize(_ view: Instance, _ arguments: [Actual]) -> Bool {
        if view.type.name == "NavigationStack" {
            stacks += arguments["path"]?.bindings.filter { !stacks.contains($0) } ?? []
        }
        guard view.type.name == "NavigationLink", let states = arguments["state"] else { return false }
        stage.noteCall(at: machine.context.position, isResolved: !states.tags.isEmpty)
        machine.scoped {
            machine.context.cause.control = Control(.object(view))
            for stack in stacks where states.tags.contains(where: { cases.hasCase($0.name, in: stack) }) {
                machine.write(states, manner: .add, to: stack)
            }
        }
        return true
    }

    func initialValue(of property: Property, in frame: Frame) -> Value? {
        if property.wrapper("Dependency")?.first?.value.lastName == "dismiss" {
            return machine.assume(index.external("DismissAction"))
        }
        return property.type.flatMap { features.state(ofStore: $0, in: frame) }.map { [.object($0)] }
    }

    /// Whatever a store is scoped from, its declared type says whose it is.
    func didStore(in slot: Slot) {
        guard let field = slot.field, let type = field.declaration.type, type.name.hasSuffix(in: ["Store", "StoreOf"]),
            let state = features.state(ofStore: type, in: Frame(of: field))
        else { return }
        (slot.value, slot.recent) = ([.object(state)], nil)
    }

    func read(_ name: String, of instance: Instance) -> Value? {
        if name == "state" || name == "case", let feature = features.feature(withState: instance) {
            return feature.stateCase.map(machine.read) ?? (name == "state" ? [.object(instance)] : nil)
        }
        return instance.isFollowed && machine.context.link != nil ? liveDependency(name, of: instance) : nil
    }

    func read(_ name: String, ofValue atom: Atom) -> Value? {
        guard name == "case" || name == "state" else { return nil }
        return switch atom {
        case .tagged(let tagged) where !tagged.name.isEmpty: [atom]
        case .binding(let slot) where cases.enumType(of: slot) != nil: machine.read(slot)
        default: nil
        }
    }

    func intercept(_ call: Invocation) -> Interception? {
        guard let receiver = call.objects.first else { return nil }
        if features.feature(withState: receiver) != nil {
            return (respond(to: call) ?? sendToExtension(call, of: receiver)).map(Interception.answered)
        }
        // A parent may hand an action to a child's reducer itself.
        if call.name == "reduce", call.arguments["into"] != nil, let action = call.arguments["action"],
            index.members(named: "reduce", of: receiver.type).methods.isEmpty,
            let child = features.feature(ofReducer: receiver.type)
        {
            relay.send(action, to: child)
            return .answered([.unknown])
        }
        // The `ViewAction` macro gives a view a `send` of its own.
        guard call.name == "send", receiver.type.declaration?.attributes.contains("ViewAction") == true else {
            return nil
        }
        let result = machine.send(
            "send", to: machine.read("store", of: call.receivers),
            [Actual(value: [.tagged(Tagged(name: "view", payload: call.arguments.prefix(1).map(\.self)))])])
        return .answered(result)
    }

    /// What the app adds to its stores.
    private func sendToExtension(_ call: Invocation, of store: Instance) -> Value? {
        let methods = ["StoreOf", "Store", "ViewStoreOf", "ViewStore"].flatMap {
            index.members(named: call.name, of: index.external($0)).methods
        }
        let own = methods.filter { $0.file === store.type.file }.nonEmpty ?? methods
        return machine.select(from: own, for: call.arguments).first.map {
            machine.invoke($0, on: .object(store), call.arguments)
        }
    }

    func respond(to call: Invocation) -> Value? {
        if relay.isComposing {
            return call.name == "pullback"
                ? []
                : call.name.hasPrefix("combine")
                    ? call.receivers.functions.map(Atom.function) + call.arguments.values : call.receivers
        }
        if call.receivers.types.contains(where: { $0.name.hasPrefix("Effect") })
            || call.receivers.tags.contains(where: { $0.name == "State" })
        {
            return [.tagged(Tagged(name: call.name, payload: call.arguments))]
        }
        if call.name == "is", case .keyPath(_, let path) = call.first.first, let action = call.receivers.tags.first,
            call.receivers.count == 1
        {
            return [
                .boolean(
                    Set([Atom.tagged(action)].caseNames(depth: 8)).isSuperset(
                        of: path.split(separator: ".").map(String.init)))
            ]
        }
        // An effect's modifiers, such as `cancellable`, leave it what it is.
        if !call.receivers.isEmpty,
            call.receivers.allSatisfy({ [$0].tags.first.map { Self.effects.contains($0.name) } ?? false })
        {
            return call.receivers
        }
        guard ["send", "scope", "binding", "withState"].contains(call.name) else { return nil }
        let states = (call.objects + call.receivers.bindings.flatMap { machine.read($0).objects }).filter {
            features.feature(withState: $0) != nil
        }
        guard let state = states.first, let feature = features.feature(withState: state) else { return nil }
        switch call.name {
        case "send":
            relay.send(call.first, to: feature)
            return [.unknown]
        case "withState": return machine.call(call.first, [Actual(value: [.object(state)])])
        default:
            let isOfObserved =
                call.name == "binding" && call.arguments.first?.label == "send" && observed?.state === state
            guard let slot = slot(at: isOfObserved ? observed?.path ?? [] : call.first, in: state) else {
                return [.object(state)]
            }
            if call.name == "scope", call.receivers.bindings.isEmpty, slot.field?.declaration.wrappers.isEmpty == true,
                slot.field?.declaration.type?.isOptional == true, machine.read(slot) == [.nothing],
                slot.owner.slots.contains(where: { $0.pinned != nil })
            {
                return [.nothing]
            }
            let isAlwaysThere = call.name == "scope" && slot.field?.declaration.type?.isOptional != true
            let child = machine.read(slot).objects.first { features.feature(withState: $0) != nil }
            return if isAlwaysThere, slot.field?.declaration.type?.isCollection != true, slot.field != nil, let child {
                [.object(child)]
            } else { [.binding(slot)] }
        }
    }

    /// A view that a body shows only while a presented state is set is a screen, though no sheet holds it.
    func notice(_ view: Instance) {
        guard view.birth.isRendering, stage.role(of: view) == .view, !view.isDestination, !stage.isPlaced(view),
            case .screen(let host) = view.birth.actor, host.isVisited,
            let slot = view.arguments.values.bindings.first(where: presented.contains)
        else { return }
        view.isDestination = true
        stage.listen(to: slot) { [unowned self] change in
            guard change.value != [.nothing], change.context.cause.screen.flatMap(stage.home(of:))?.type === host.type
            else { return }
            machine.context.position = view.birth.position
            stage.place([.object(view)], Manner(.present))
        }
    }

    /// A client may be what takes a link apart. Otherwise no dependency is looked into.
    private func liveDependency(_ name: String, of reducer: Instance) -> Value? {
        guard
            let key = index.members(named: name, of: reducer.type).field?.declaration.wrapper("Dependency")?.first?
                .value.lastName,
            let field = index.members(named: key, of: index.external("DependencyValues")).field,
            case .element(_, let arguments) = field.declaration.getter?.body.first,
            let provider = arguments.first?.value
        else { return nil }
        let types = machine.evaluate(provider, in: Scope(frame: Frame(of: field)))
        return machine.read("liveValue", of: types).objects.filter { stage.links.isParser($0.type) }.map(Atom.object)
            .nonEmpty
    }

    /// `Store(initialState: .init()) { Home() }`
    private func reducedState(_ arguments: [Actual]) -> Value {
        let reducers = arguments.dropFirst().flatMap {
            $0.value.functions.isEmpty ? $0.value : machine.call($0.value, [])
        }
        return reducers.objects.compactMap { features.feature(ofReducer: $0.type)?.state.map(Atom.object) }.nonEmpty
            ?? [.unknown]
    }

    /// The property that a key path or a closure leads to.
    private func slot(at path: Value, in state: Instance) -> Slot? {
        guard case .keyPath(_, let members) = path.first else {
            return machine.watchingReads { machine.call(path, [Actual(value: [.object(state)])]) }.slots.last
        }
        var last: Slot?
        var isPresented = false
        for member in members.split(separator: ".").map({ String($0.drop { $0 == "$" }) }) where member != "self" {
            if let outer = last, cases.hasCase(member, in: outer) {
                last = cases.slot(forCase: member, in: outer)
            } else {
                guard let holder = last.map({ machine.read($0).objects.first }) ?? state else { return nil }
                last = machine.bindings(to: member, of: holder).first
                isPresented = ["Presents", "PresentationState"].contains { last?.field?.declaration.wrapper($0) != nil }
            }
        }
        if let last, isPresented { presented.insert(last) }
        return last
    }
}
