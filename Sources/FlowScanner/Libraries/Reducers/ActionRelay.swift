/// Takes an action to its own reducer, to those above and below it, and on through the effects that they return.
final class ActionRelay {
    private struct Delivery: Hashable {
        let feature: Feature
        let names: [String]
        let event: Int
        let control: Control?
    }

    private let stage: Stage
    private unowned let features: Features
    private var delivered: Set<Delivery> = []
    private var mentions: [Feature: [SourceFile]] = [:]
    private var reducers: [Feature: Instance] = [:]
    /// A reducer's body is being read, in which every call only adds to the reducer that it is made on.
    private(set) var isComposing: Bool = false

    init(stage: Stage, features: Features) { (self.stage, self.features) = (stage, features) }

    private var machine: MachineView { stage.machine }

    func send(_ actions: Value, to feature: Feature) {
        for action in actions.tags.map({ asBinding($0, of: feature) }) {
            let delivery = Delivery(
                feature: feature, names: [Atom.tagged(action)].caseNames(depth: 6), event: machine.context.event,
                control: machine.context.cause.control)
            guard delivered.insert(delivery).inserted else { continue }
            machine.scoped {
                machine.context.cause.name(
                    action.payload.values.tags.first.flatMap { action.name == "view" ? $0.name : nil } ?? action.name,
                    .channel)
                descend(action, from: feature)
                ascend(action, named: action.name, from: feature, passed: [feature])
            }
        }
    }

    private func descend(_ action: Tagged, from feature: Feature) {
        reduce(action, in: feature)
        for link in feature.children {
            for inner in link.unwrap(action) { descend(inner, from: link.feature) }
        }
    }

    private func ascend(_ action: Tagged, named name: String, from feature: Feature, passed: [Feature]) {
        for link in feature.parents where !passed.contains(link.feature) && !machine.isExhausted {
            machine.spend(steps: 1)
            let wrapped = link.wrap(action)
            if files(about: link.feature).contains(where: { $0.words.mentions(name) }) {
                reduce(wrapped, in: link.feature)
            }
            ascend(wrapped, named: name, from: link.feature, passed: passed + [link.feature])
        }
    }

    /// A parent acts only on those actions of its children that some reducer of its actions names.
    private func files(about feature: Feature) -> [SourceFile] {
        if let known = mentions[feature] { return known }
        let files = stage.index.files(mentioning: (feature.reducer ?? feature.action).simpleName)
        mentions[feature] = files
        return files
    }

    /// `.set(\.key, value)` is short for the case `binding`.
    private func asBinding(_ action: Tagged, of feature: Feature) -> Tagged {
        guard action.name == "set", stage.index.members(named: "set", of: feature.action).enumCase == nil else {
            return action
        }
        return Tagged(name: "binding", type: feature.action, payload: [Actual(value: [.tagged(action)])])
    }

    /// A store takes one action at a time.
    private func reduce(_ action: Tagged, in feature: Feature) {
        let context = machine.context
        stage.later { [unowned self] in
            machine.within(context) {
                var state = Actual(value: feature.state.map { [.object($0)] } ?? [.unknown])
                state.location = feature.stateCase.map { .member($0.name, of: state.value, at: .value(state.value)) }
                let arguments = [state, Actual(value: [.tagged(action)])]
                for reducer in composed(feature) { run(machine.call(reducer, arguments), in: feature) }
            }
        }
    }

    private func composed(_ feature: Feature) -> [Callable] {
        isComposing = true
        defer { isComposing = false }
        guard let type = feature.reducer else { return globalReducers(of: feature) }
        let reducer = reducers[feature] ?? make(type)
        reducers[feature] = reducer
        return closures(in: [.object(reducer)], of: feature, passed: [])
    }

    /// Where an interface module declares it, its initializer gives it the code.
    private func make(_ type: NamedType) -> Instance {
        let isGivenCode = stage.index.fields(declaredIn: type).contains {
            $0.declaration.getter == nil && $0.declaration.type?.simpleName == "Reduce"
        }
        let reducer = machine.makeInstance(of: type, isGivenCode ? .created : .assumed)
        guard isGivenCode else { return reducer }
        let initializers = stage.index.members(named: "init", of: type).methods.map(\.declaration)
        let plain = initializers.first { $0.parameters.first?.type?.simpleName != "Reduce" }
        reducer.arguments = plain?.parameters.map { Actual(label: $0.label, value: [.unknown]) } ?? []
        reducer.isFollowed = true
        machine.initialize(reducer)
        return reducer
    }

    private func closures(in value: Value, of feature: Feature, passed: [NamedType]) -> [Callable] {
        value.functions
            + value.objects.flatMap { reducer -> [Callable] in
                guard !reducer.type.isExternal, !passed.contains(reducer.type),
                    [nil, feature].contains(features.feature(ofReducer: reducer.type))
                else { return [] }
                (reducer.isInitialized, reducer.isFollowed) = (true, true)
                // A generic reducer wraps those that it is made with.
                if reducer.isCreated && reducer.type.declaration?.generics.isEmpty == false {
                    return closures(
                        in: machine.runClosures(in: reducer.arguments, with: [])
                            + reducer.arguments.values.objects.map(Atom.object), of: feature,
                        passed: passed + [reducer.type])
                }
                if stage.index.members(named: "reduce", of: reducer.type).methods.contains(where: {
                    $0.owner === reducer.type
                }) {
                    return [Callable(.method(of: .object(reducer), name: "reduce"), birth: machine.context)]
                }
                return closures(
                    in: machine.read("body", of: [.object(reducer)]), of: feature, passed: passed + [reducer.type])
            }
    }

    /// `let homeReducer = Reducer<HomeState, HomeAction, HomeEnvironment> { … }`
    private func globalReducers(of feature: Feature) -> [Callable] {
        files(about: feature).flatMap { file in
            file.facts.variables.flatMap { variable -> [Callable] in
                guard let initializer = variable.initializer else { return [] }
                let isOfFeature: (TypeReference) -> Bool = {
                    $0.name.hasSuffix("Reducer") && $0.arguments.dropFirst().first?.name == feature.action.name
                }
                guard
                    variable.type.map(isOfFeature)
                        ?? [initializer].containsPart(where: {
                            if case .type(let type) = $0 { isOfFeature(type) } else { false }
                        })
                else { return [] }
                let value = machine.evaluate(
                    initializer, in: Scope(frame: Frame(receiver: nil, owner: nil, file: file)))
                return value.functions + value.tags.flatMap(\.payload.values.functions)
            }
        }
    }

    private func run(_ effects: Value, in feature: Feature) {
        for effect in effects.tags {
            let link = machine.context.link
            if link != nil && link?.play == nil { machine.context.link = effect.circumstances.link ?? link }
            defer { machine.context.link = link }
            switch effect.name {
            case "send": send(effect.payload.first?.value ?? [], to: feature)
            case "merge", "concatenate": run(effect.payload.values, in: feature)
            case "task": send(machine.runClosures(in: effect.payload, with: []), to: feature)
            case "run", "fireAndForget":
                let sender = Callable(
                    .builtIn { [unowned self] in
                        send($0.first?.value ?? [], to: feature)
                        return []
                    }, birth: machine.context)
                for work in effect.payload.values.functions.prefix(1) {
                    _ = machine.call(work, [Actual(value: [.function(sender)])])
                }
            default: break
            }
        }
    }
}
