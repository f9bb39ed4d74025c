/// Finds an app's features, and how their actions nest, from the declarations of the actions.
final class Features {
    private static let elementCases: [String: String] = [
        "StackAction": "element", "IdentifiedAction": "element", "RouterAction": "routeAction",
        "IndexedRouterAction": "routeAction", "IdentifiedRouterAction": "routeAction",
    ]

    private static let pairings: [String] = ["Reducer", "AnyReducer", "Store"]

    private struct Pair {
        let state: NamedType
        let action: NamedType
    }

    private let stage: Stage
    private lazy var pairs: [Pair] = declaredPairs()
    private var byAction: [NamedType: Feature] = [:]
    private var byState: [Instance: Feature] = [:]

    init(stage: Stage) { self.stage = stage }

    private var index: SymbolIndex { stage.index }

    func feature(withState state: Instance) -> Feature? { byState[state] }

    func feature(ofReducer type: NamedType) -> Feature? {
        member("Action", of: type).map { feature(ofAction: $0, reducer: type) }
    }

    /// `Home.State` goes with `Home.Action`, and any other state with the action that a reducer has beside it.
    func feature(ofState type: NamedType) -> Feature? {
        guard !type.isExternal, type.keyword == .type else { return nil }
        let feature =
            type.simpleName == "State"
            ? index.enclosing(type).flatMap(feature(ofReducer:))
            : pairs.first { $0.state === type }.map { self.feature(ofAction: $0.action, reducer: nil) }
        return feature?.state?.type === type ? feature : nil
    }

    /// For a property of the type `StoreOf<Home>` or `Store<HomeState, HomeAction>`.
    func state(ofStore written: TypeReference, in frame: Frame) -> Instance? {
        let types = written.arguments.map { stage.machine.resolve($0.name, in: frame) }
        switch written.simpleName {
        case "StoreOf", "ViewStoreOf": return types.first.flatMap(feature(ofReducer:))?.state
        case "Store", "ViewStore":
            guard types.count == 2, types[1].keyword == .enum else { return nil }
            let feature = feature(ofAction: types[1], reducer: nil)
            if feature.state == nil { give(feature, stateOf: types[0]) }
            return feature.state
        default: return nil
        }
    }

    private func isReducer(_ type: NamedType) -> Bool { member("Action", of: type) != nil }

    /// What the app writes as `Reducer<State, Action, …>` or `Store<State, Action>`, or as a reducer's aliases.
    private func declaredPairs() -> [Pair] {
        let files =
            (index.files(mentioning: "Reducer") + index.files(mentioning: "AnyReducer")
            + index.files(mentioning: "Store") + index.files(mentioning: "ReducerProtocol")).uniqued(
                by: ObjectIdentifier.init)
        return files.flatMap { file -> [Pair] in
            let properties = file.facts.variables + file.facts.types.flatMap(\.properties)
            var written = properties.compactMap(\.type)
            for initializer in properties.compactMap(\.initializer) {
                initializer.forEachPart { if case .type(let type) = $0 { written.append(type) } }
            }
            let generic = written.filter { Self.pairings.contains($0.simpleName) && $0.arguments.count > 1 }.map {
                Pair(
                    state: index.unaliased(index.lookUp($0.arguments[0].name, from: nil, in: file)),
                    action: index.unaliased(index.lookUp($0.arguments[1].name, from: nil, in: file)))
            }
            let aliased = file.facts.types.filter { $0.kind == .alias && $0.name.hasSuffix(".Action") }.compactMap {
                alias -> Pair? in
                guard let reducer = alias.name.beforeLastDot.map({ index.lookUp($0, from: nil, in: file) }),
                    let state = member("State", of: reducer), let action = member("Action", of: reducer)
                else { return nil }
                return Pair(state: state, action: action)
            }
            return (generic + aliased).filter { !$0.state.isExternal && $0.action.keyword == .enum }
        }
    }

    private func member(_ name: String, of type: NamedType) -> NamedType? {
        type.isExternal ? nil : index.nested(name, in: type).map(index.unaliased).flatMap { $0.isExternal ? nil : $0 }
    }

    private func feature(ofAction action: NamedType, reducer: NamedType?) -> Feature {
        if let known = byAction[action] { return known }
        let owner = action.simpleName == "Action" ? index.enclosing(action) : reducer
        let feature = Feature(action: action, reducer: owner)
        byAction[action] = feature
        if let state = owner.flatMap({ member("State", of: $0) })
            ?? pairs.first(where: { $0.action === action })?.state
        {
            give(feature, stateOf: state)
        }
        guard let file = action.file else { return feature }
        for item in action.declaration?.cases ?? [] {
            for (position, parameter) in item.parameters.enumerated() {
                guard let written = parameter.type, written.form == .named else { continue }
                let wrapper = Feature.Wrapper(name: item.name, position: position, count: item.parameters.count)
                link(feature, through: [wrapper], to: written, in: Frame(receiver: nil, owner: action, file: file))
            }
        }
        return feature
    }

    private func give(_ feature: Feature, stateOf type: NamedType) {
        let state = stage.machine.makeInstance(of: type, .assumed)
        (state.isInitialized, state.isFollowed) = (true, true)
        (feature.state, byState[state]) = (state, feature)
    }

    private func link(
        _ parent: Feature, through wrappers: [Feature.Wrapper], to written: TypeReference, in frame: Frame
    ) {
        let isOfReducer = written.name.hasSuffix("ActionOf")
        let name = isOfReducer ? String(written.simpleName.dropLast(2)) : written.simpleName
        if var inner = written.arguments.last {
            if isOfReducer { inner.name += ".Action" }
            let element = Self.elementCases[name].map { Feature.Wrapper(name: $0, position: 1, count: 2) }
            guard let wrapper = element ?? (name == "PresentationAction" ? Feature.Wrapper(name: "presented") : nil)
            else { return }
            return link(parent, through: wrappers + [wrapper], to: inner, in: frame)
        }
        let type = stage.machine.resolve(written.name, in: frame)
        guard
            name == "Action" || type.simpleName == "Action"
                || index.enclosing(type).map(isReducer) == true && type.keyword == .enum
                || pairs.contains(where: { $0.action === type })
        else { return }
        if type.keyword == .enum {
            let child = feature(ofAction: type, reducer: nil)
            parent.children.append(Feature.Link(feature: child, wrappers: wrappers))
            child.parents.append(Feature.Link(feature: parent, wrappers: wrappers))
        } else if let outer = written.name.beforeLastDot.map({ stage.machine.resolve($0, in: frame) }),
            outer.keyword == .enum, let file = outer.file, wrappers.count < 8
        {
            // The macro gives an enum of reducers an action with the same cases.
            for item in outer.declaration?.cases ?? [] {
                guard let reducer = item.parameters.first?.type, reducer.arguments.isEmpty else { continue }
                // An enum of reducers inside another is written as its `Body`.
                let name = reducer.simpleName == "Body" ? reducer.name.beforeLastDot ?? reducer.name : reducer.name
                link(
                    parent, through: wrappers + [Feature.Wrapper(name: item.name)],
                    to: TypeReference(name: name + ".Action"),
                    in: Frame(receiver: nil, owner: outer, file: file))
            }
        }
    }
}
