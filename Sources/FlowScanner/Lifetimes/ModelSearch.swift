import FlowSupport

/// Finds the classes that a screen owns, whatever they are called: it keeps them in properties, and they are made anew
/// for it.
struct ModelSearch: Sendable {
    /// One type keeping an object of another.
    struct Holding: Sendable {
        let owner: NamedType
        /// The owner, or the superclass that has the property.
        let declarer: NamedType
        let model: NamedType
        let isMadeByOwner: Bool
    }

    let index: SymbolIndex
    let launchTypes: Set<NamedType>
    let coordinators: Set<NamedType>

    /// Whether it is a screen, a view or a coordinator.
    func isVisited(_ type: NamedType) -> Bool {
        index.role(of: type) != .other || index.isUIKitView(type) || coordinators.contains(type)
    }

    func holdings(of owner: NamedType) -> [Holding] {
        let fields = index.classChain(of: owner).flatMap(index.fields(declaredIn:)).filter { field in
            let property = field.declaration
            return property.getter == nil && property.modifiers.isDisjoint(with: [.static, .weak])
                && !property.wrappers.contains { $0.lastName?.hasPrefix("Environment") == true }
        }
        let generic = index.inheritedArguments(of: owner).compactMap { holding(of: $0, by: owner, in: nil) }
        return generic
            + fields.flatMap { field in types(in: field).compactMap { holding(of: $0, by: owner, in: field) } }
    }

    /// Adds what models own in their turn.
    func owners(startingFrom direct: [Holding]) -> [NamedType: Set<NamedType>] {
        var (owners, inner): ([NamedType: Set<NamedType>], [NamedType: [NamedType]]) = ([:], [:])
        var pending = direct.map { ($0.model, $0.owner) }
        while let (model, owner) = pending.popLast() {
            guard owners[model, default: []].insert(owner).inserted else { continue }
            let held = inner[model] ?? holdings(of: model).map(\.model)
            inner[model] = held
            pending += held.map { ($0, owner) }
        }
        return owners
    }

    private func types(in field: Field) -> [NamedType] {
        let property = field.declaration
        guard let written = property.type ?? index.evidentTypeName(of: field).map({ TypeReference(name: $0) }),
            written.form != .function, written.form != .metatype
        else { return [] }
        return ([written] + written.arguments).filter { $0.form == .named }.map {
            index.meaning(of: $0.name, from: field.owner, in: field.file)
        }.filter { !$0.isExternal }.flatMap {
            $0.keyword == .protocol ? index.adopters(of: $0) : [$0] + index.descendants(of: $0)
        }
    }

    private func holding(of model: NamedType, by owner: NamedType, in field: Field?) -> Holding? {
        guard !model.isExternal, model !== owner, model.keyword == .type, !isVisited(model),
            model.declaration?.kind == .class, !launchTypes.contains(model), !index.hasSingleton(model)
        else { return nil }
        let declarer = field?.owner ?? owner
        let isOwn =
            field?.declaration.isMadeInPlace(as: model.simpleName) == true || index.enclosing(model) === declarer
            || index.makers(of: model).contains { $0 === owner || $0 === declarer }
        guard isOwn || isMadeAnew(model, for: owner) else { return nil }
        return Holding(owner: owner, declarer: declarer, model: model, isMadeByOwner: isOwn)
    }

    /// What a container makes once, as the initial value of a property, serves the whole app.
    private func isMadeAnew(_ model: NamedType, for owner: NamedType) -> Bool {
        guard !coordinators.contains(owner) else { return false }
        let makers = index.makers(of: model)
        let methods = makers.filter { !launchTypes.contains($0) }.flatMap { maker in
            index.functions(of: maker, making: model).filter { !$0.name.isEmpty && $0.name != "init" }
        }
        guard isVisited(owner) else { return methods.contains { $0.body.mentionedNames.contains(owner.simpleName) } }
        // With no maker in sight, it is written `.init(…)`, or made from its type.
        return makers.isEmpty || !methods.isEmpty || makers.contains { isVisited($0) && !launchTypes.contains($0) }
    }
}

extension Property {
    fileprivate func isMadeInPlace(as name: String) -> Bool {
        guard case .call(let callee, _, _) = initializer?.unmarked else { return false }
        return callee.lastName == name || callee.lastName == "init" && evidentTypeName == name
    }
}
