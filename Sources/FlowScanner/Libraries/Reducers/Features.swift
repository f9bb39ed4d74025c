/// Finds an app's features, and how their actions nest, from the declarations of the actions.
final class Features {
    private static let elementCases: [String: String] = [
        "StackAction": "element", "IdentifiedAction": "element", "RouterAction": "routeAction",
        "IndexedRouterAction": "routeAction", "IdentifiedRouterAction": "routeAction",
    ]

    private let stage: Stage
    private var byAction: [NamedType: Feature] = [:]
    private var byState: [Instance: Feature] = [:]

    init(stage: Stage) { self.stage = stage }

    private var index: SymbolIndex { stage.index }

    func feature(withState state: Instance) -> Feature? { byState[state] }

    func feature(ofReducer type: NamedType) -> Feature? {
        member("Action", of: type).map { feature(ofAction: $0, reducer: type) }
    }

    /// `Home.State` goes with `Home.Action`, and `HomeState` with `HomeAction`.
    func feature(ofState type: NamedType) -> Feature? {
        guard !type.isExternal, type.keyword == .type, type.simpleName.hasSuffix("State") else { return nil }
        let feature =
            type.simpleName == "State"
            ? index.enclosing(type).flatMap(feature(ofReducer:))
            : index.topLevel(type.name.dropLast(5) + "Action", near: type.file).map {
                self.feature(ofAction: $0, reducer: nil)
            }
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

    private func member(_ name: String, of type: NamedType) -> NamedType? {
        type.isExternal ? nil : index.nested(name, in: type).map(index.unaliased).flatMap { $0.isExternal ? nil : $0 }
    }

    private func feature(ofAction action: NamedType, reducer: NamedType?) -> Feature {
        if let known = byAction[action] { return known }
        let owner = action.simpleName == "Action" ? index.enclosing(action) : reducer
        let feature = Feature(action: action, reducer: owner)
        byAction[action] = feature
        if let state = owner.flatMap({ member("State", of: $0) })
            ?? index.topLevel(action.name.dropLast(6) + "State", near: action.file)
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
        guard name.hasSuffix("Action") else { return }
        let type = stage.machine.resolve(written.name, in: frame)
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
