/// Which code can bear on navigation: that which refers to it, and that of the objects which are tied to it.
struct Relevance: SimulationPart, CodePolicy {
    private static let stepsOfAMover: Int = 5_000
    private static let stepsOfAModel: Int = 2_000
    private static let stepsOfAService: Int = 400

    unowned let simulation: Simulation

    func mayEnter(_ instance: Instance, with arguments: [Actual] = [], for member: String? = nil) -> Bool {
        let type = instance.type
        if instance.isFollowed || links.carriesLink(arguments.values + [.object(instance)]) { return true }
        if type.isExternal {
            guard let member, member != "init", role(of: instance) == .other else { return true }
            return runsAll || index.reach(ofMember: member, in: type).contains(.moves) || isLive(arguments)
                || arguments.containsAtom {
                    if case .type(let given) = $0 { index.role(of: given) == .page } else { false }
                }
        }
        if instance.isInitialized || runsAll { return true }
        if index.isUIKitView(type) { return wiring.isHandedAgent(instance.held + arguments.values) }
        if role(of: instance) != .other || instance.isOwn { return true }
        let givesStream = member.map { index.reach(ofMember: $0, in: type).contains(.signals) } ?? false
        if givesStream && (!instance.isShared && !instance.homes.isEmpty || instance.isCreated && callbacks.hearsForApp)
        {
            return true
        }
        // What a link fetches has the type that its service declares.
        if context.link != nil && member != nil && member != "init" && (!instance.isCreated || instance.isShared) {
            return true
        }
        return instance.isRouter
            || instance.isCreated && (instance.isWired || type.boxesRoutes || isGoBetween(instance))
            || member.map { picksFirstScreen($0, of: type) } == true
            || bearsOnNavigation(type, with: arguments, for: member)
    }

    /// Published state that is tested or subscribed to at launch, such as whether the user has signed in.
    private func picksFirstScreen(_ name: String, of type: NamedType) -> Bool {
        guard agenda.isLaunching else { return false }
        if name.hasPrefix("$") { return true }
        guard context.isRendering, machine.reads != nil,
            let property = index.members(named: name, of: type).field?.declaration
        else { return false }
        return type.isObservable || !property.wrappers.isEmpty
            || property.getter != nil && index.inherits(type, from: "ObservableObject")
    }

    func mayEnter(_ type: NamedType, with arguments: [Actual], for member: String?) -> Bool {
        bearsOnNavigation(type, with: arguments, for: member) || member.map { isConstant($0, of: type) } == true
            || context.link != nil && member.map { mayFetch($0, of: type) } == true
            || member.map { standsForValue($0, of: type, arguments) } == true
    }

    /// A static member whose result must be the very one that its code makes.
    private func standsForValue(_ name: String, of type: NamedType, _ arguments: [Actual]) -> Bool {
        makesWithCase(name, of: type, arguments) || listsRoutes(name, of: type) || makesItself(name, of: type)
    }

    /// `static var live: Self { … }`, where it sets up an object of the whole app.
    private func makesItself(_ name: String, of type: NamedType) -> Bool {
        guard context.isShared, !type.isExternal, type.keyword == .type, !index.isUIKitView(type),
            let field = index.members(named: name, of: type).field?.declaration, field.getter != nil
        else { return false }
        return [type.simpleName, "Self"].contains(field.type?.simpleName)
    }

    /// A static member that gives a body the cases for its rows, bare or in structs.
    private func listsRoutes(_ name: String, of type: NamedType) -> Bool {
        guard context.isRendering, !type.isExternal, let file = type.file,
            case let members = index.members(named: name, of: type),
            let result = members.methods.first?.declaration.result ?? members.field?.declaration.type,
            result.isCollection
        else { return false }
        let element = machine.resolve(result.name, in: Frame(receiver: nil, owner: type, file: file))
        return element.keyword == .enum
            || element.boxesRoutes
                && index.fields(declaredIn: element).contains { field in
                    field.declaration.type.map { machine.resolve($0.name, in: Frame(of: field)).keyword == .enum }
                        ?? false
                }
    }

    /// A static factory that is given an enum case stands for an initializer.
    private func makesWithCase(_ name: String, of type: NamedType, _ arguments: [Actual]) -> Bool {
        !type.isExternal && type.keyword == .type
            && arguments.containsAtom { $0.tagged?.type?.keyword == .enum || $0.isImplicitMember }
            && !index.isUIKitView(type)
            && index.members(named: name, of: type).methods.contains {
                [type.simpleName, "Self"].contains($0.declaration.result?.simpleName)
            }
    }

    /// What a static method fetches for a link has the type that it declares, which may pick an overload.
    private func mayFetch(_ name: String, of type: NamedType) -> Bool {
        !type.isExternal && index.references.declaresFunction(name) && !index.isUIKitView(type)
            && !index.isSingleton(name, of: type)
    }

    /// One that takes no code to work out, and that may tell two routes apart.
    private func isConstant(_ name: String, of type: NamedType) -> Bool {
        guard index.references.isStored(name, in: type.simpleName), !index.isSingleton(name, of: type),
            let field = index.members(named: name, of: type).field
        else { return false }
        guard field.declaration.modifiers.contains(.constant) else {
            return if case .member(nil, _) = field.declaration.initializer {
                index.rewriting(of: field) == .byLiterals(lines: [])
            } else { false }
        }
        switch field.declaration.initializer?.unmarked {
        case .call(.member(nil, "init"), _, _):
            return field.declaration.type.map { isValueType($0.name, field) } ?? false
        case .call(let callee, _, _): return callee.lastName.map { $0.looksLikeType && isValueType($0, field) } ?? false
        default: return true
        }
    }

    private func isValueType(_ name: String, _ field: Field) -> Bool {
        Plain.isType(name) || machine.resolve(name, in: Frame(of: field)).declaration?.kind == .struct
    }

    private func bearsOnNavigation(_ type: NamedType, with arguments: [Actual], for member: String?) -> Bool {
        if type.isExternal && index.listings[type.name] == nil { return false }
        if type.isExternal && index.role(of: type) != .other { return true }
        guard !index.isUIKitView(type) else { return false }
        if isLive(arguments) || links.carriesLink(arguments.values) { return true }
        if context.link != nil && type.keyword == .enum && member.map({ index.references.declaresFunction($0) }) == true
        {
            return true
        }
        // A link is compared with constants.
        if context.link != nil, let member, !index.isSingleton(member, of: type),
            let constant = index.members(named: member, of: type).field?.declaration.initializer,
            constant.isText || links.isParser(type)
        {
            return true
        }
        let reach = member.map { index.reach(ofMember: $0, in: type) } ?? index.reach(of: type)
        return runsAll || !reach.isDisjoint(with: .navigation)
            || member.map { name in
                index.files(of: type).contains(where: mayWriteBound)
                    && index.members(named: name, of: type).methods.contains(where: writesBound)
            } == true
    }

    private func mayWriteBound(_ file: SourceFile) -> Bool {
        agenda.boundNames.contains(where: file.words.mentions)
    }

    /// Whether it sets, on another object, a property that tabs, a path or a sheet are bound to.
    private func writesBound(_ method: Method) -> Bool {
        mayWriteBound(method.file)
            && !simulation.history.assignedMembers(in: method.declaration).isDisjoint(with: agenda.boundNames)
    }

    func result(ofSkipping method: Method, on receiver: Atom?, _ arguments: [Actual]) -> Value? {
        guard !runsAll, method.declaration.name != "init" else { return nil }
        if method.declaration.givesStyle && method.declaration.name != "body" { return [.unknown] }
        let isAstray =
            machine.calls.steps > simulation.history.endOfDetour && !links.carriesRealURL(arguments.values)
            && receiver?.object.map { !isLeading($0) && !touchesWatched($0, method) } ?? true
        guard isAstray || !isTied(receiver, arguments, method) else { return nil }
        let name = method.declaration.isSubscript ? Function.subscriptGetter : method.declaration.name
        let reach = index.reach(ofMember: name, in: method.owner)
        if isAstray && reach.contains(.moves) && !reach.contains(.screens) && method.declaration.result == nil
            && receiver?.object?.homes.isEmpty == true
        {
            machine.cutOff("a service takes over \(Self.stepsOfAMover) steps for one call")
        } else if !reach.isDisjoint(with: .interface)
            || method.isGetter && reach.contains(.signals) && callbacks.hearsForApp
            || (!isAstray || reach.contains(.means)) && mayGiveMeans(method, on: receiver, reach)
        {
            return nil
        }
        machine.runClosures(in: arguments, with: [])
        let vague = receiver?.object.map { machine.part(method.declaration.name + "()", of: $0) } ?? [.unknown]
        guard reach.contains(.means) || context.link != nil else { return vague }
        let (result, frame) = (method.declaration.result, Frame(of: method, receiver: receiver))
        let outcomes: Value = ["success", "failure"].map {
            .tagged(Tagged(name: $0, payload: [Actual(value: [.unknown])]))
        }
        return machine.coerce(result?.name == "Result" ? outcomes : vague, to: result, in: frame)
    }

    /// A service's properties are what their types allow, unless it is set up with something of the interface.
    func runsInitializer(of instance: Instance) -> Bool {
        guard !["UIImage", "UIColor"].contains(instance.type.name) else { return false }
        return runsAll || !isService(instance) || instance.type.declaration?.kind != .class
            || instance.isCreated && (instance.isWired || index.steers(instance.type))
            || !index.reach(ofMember: "init", in: instance.type).isDisjoint(with: .interface)
            || isLive(instance.arguments)
    }

    func runsSetters(of slot: Slot) -> Bool {
        runsAll || !isService(slot.owner)
            || !index.reach(ofMember: slot.name, in: slot.field?.owner).isDisjoint(with: .navigation)
    }

    func run(_ function: Function, in scope: Scope, _ body: () -> Value) -> Value {
        let (history, start) = (simulation.history, machine.calls.steps)
        let outer = history.endOfDetour
        let own = endOfDetour(for: function, in: scope.frame, within: outer)
        history.endOfDetour = own
        let result = repeats.unlessRepeated(function, in: scope, body)
        // What screens and agents do on the way is no part of the detour.
        let excused = own == .max ? machine.calls.steps - start : history.endOfDetour - own
        history.endOfDetour = outer == .max ? outer : outer + excused
        return result
    }

    func isLoss(skipping function: Function, given values: Value, in frame: Frame) -> Bool {
        if values.objects.contains(where: { $0.isCreated && role(of: $0) != .view && role(of: $0) != .other }) {
            return true
        }
        let isRouted = values.tags.contains { $0.type?.keyword == .enum }
        guard function.name.isEmpty else {
            let reach = index.reach(ofMember: function.name, in: frame.owner)
            return isRouted && reach.contains(.moves) || frame.receiver?.isTagged == true && reach.contains(.screens)
        }
        return isRouted
            && simulation.history.names(in: function).contains { index.references.reach(ofType: $0).contains(.screens) }
    }

    /// An object of the whole app: a singleton, a part of one, one that flows pass on, or one that is injected.
    func isService(_ instance: Instance) -> Bool {
        guard !instance.type.isExternal, !instance.isOwn, role(of: instance) == .other else { return false }
        return instance.isShared || !instance.isAgent && !index.reach(of: instance.type).contains(.moves)
    }

    private var runsAll: Bool { !simulation.options.takesShortcuts || simulation.isSpellingOut }

    /// Whether the objects of a call tie it to navigation, whatever its code refers to.
    private func isTied(_ receiver: Atom?, _ arguments: [Actual], _ method: Method) -> Bool {
        if isLive(arguments) || arguments.containsAtom(where: simulation.isShowable) {
            return true
        }
        if case .type(let type) = receiver, standsForValue(method.declaration.name, of: type, arguments) { return true }
        if links.carriesLink(arguments.values + (receiver.map { [$0] } ?? [])) { return true }
        if posts(method) { return true }
        if context.link != nil && receiver?.tagged?.circumstances.link != nil { return true }
        // What the app adds to collections, and to a struct that is all there, is part of working with values.
        guard let object = receiver?.object else {
            return receiver?.list?.items.elements.isEmpty == false
                || receiver?.list?.contents.contains(where: \.isKnown) == true || writesBound(method)
        }
        if object.isFollowed
            || object.isValue && (method.declaration.isSubscript || method.declaration.modifiers.contains(.mutating))
        {
            return true
        }
        if !isService(object) && (object.isWired || role(of: object) != .other) { return true }
        if method.isGetter
            && (object.isOwn || object.type.isExternal || picksFirstScreen(method.declaration.name, of: object.type))
        {
            return true
        }
        if object.isRouter && method.declaration.result?.simpleName == "Binding" { return true }
        if object.isOwn
            && (arguments.containsAtom { wiring.isWired($0) } || arguments.containsAtom(where: \.carriesRoute)
                || Atom.object(object).carriesRoute)
        {
            return true
        }
        // A generic box that a screen hands a closure is the app's own kind of observable.
        if object.isOwn && object.type.declaration?.generics.isEmpty == false && role(of: object) == .other
            && arguments.values.functions.contains(where: { $0.birth.actor.screen?.isVisited == true })
        {
            return true
        }
        if object.isModel(in: index)
            && (!object.homes.isEmpty
                || object.birth.event == context.event
                    && (object.birth.actor == .app || object.birth.actor.screen?.isVisited == true))
        {
            return true
        }
        return touchesWatched(object, method) || writesBound(method) || callsScreenBack(object, depth: 1)
    }

    /// A view model that keeps a closure of a screen's, by itself or in a box. UIKit calls a table's adapter itself.
    private func callsScreenBack(_ model: Instance, depth: Int) -> Bool {
        guard model.isOwn, !model.homes.isEmpty || depth == 0, role(of: model) == .other,
            !index.possibleAncestors(of: model.type).contains(where: { $0.hasPrefix("UI") })
        else { return false }
        return model.slots.contains { slot in
            slot.value.holds { atom in
                if case .function(let closure) = atom {
                    return closure.birth.actor.screen?.isVisited == true && closure.receiver !== model
                }
                return depth > 0 && atom.object.map { callsScreenBack($0, depth: 0) } == true
            }
        }
    }

    /// Whether it is a short helper through which a tap or a link posts a notification.
    private func posts(_ method: Method) -> Bool {
        (context.link != nil || context.cause.control != nil) && method.file.words.mentions("NotificationCenter")
            && method.declaration.result == nil && method.declaration.body.count <= 2
            && simulation.history.names(in: method.declaration).contains("post")
    }

    private func touchesWatched(_ object: Instance?, _ method: Method) -> Bool {
        guard let object else { return false }
        func isWatched(_ held: Instance) -> Bool {
            held.isRouter || isHeard(held)
                || object.isOwn && held.isShared && held.held.objects.contains(where: isHeard)
        }
        func isCallback(_ slot: Slot) -> Bool { slot.value.contains { $0.isFunction && wiring.isWired($0, depth: 0) } }
        func isWatchedSlot(_ slot: Slot) -> Bool {
            !slot.listeners.isEmpty || slot.pinned != nil || slot.value.holds { $0.object.map(isWatched) ?? false }
                || isCallback(slot)
        }
        let names = simulation.history.names(in: method.declaration)
        if object.slots.contains(where: { names.contains($0.name) && isWatchedSlot($0) }) { return true }
        // A helper may make the write that a sheet or a path is bound to.
        guard object.isRouter else { return false }
        let reached = simulation.history.names(behind: method.declaration) { index.methods(declaredIn: object.type) }
        return object.slots.contains { reached.contains($0.name) && isWatchedSlot($0) }
    }

    private func isHeard(_ stream: Instance) -> Bool { stream.type.isExternal && stream.isWired }

    /// A screen, or an object whose job is to show screens.
    private func isLeading(_ object: Instance) -> Bool {
        role(of: object) != .other || object.isAgent && !object.isShared
            || object.steers && object.birth.event == context.event && context.cause.origin != .entry
    }

    /// The code of models and services runs for the little of it that can lead to a move, and so only for a while.
    private func endOfDetour(for function: Function, in frame: Frame, within outer: Int) -> Int {
        guard let object = frame.receiver?.object, !object.type.isExternal else { return outer }
        guard !isLeading(object) else { return .max }
        let reach = index.reach(ofMember: function.name, in: frame.owner)
        let isScreens = !object.isShared && (!object.homes.isEmpty || object.isFollowed)
        guard !isScreens || reach.isDisjoint(with: .interface) else { return .max }
        let isFresh = object.isOwn && object.birth.event == context.event && context.cause.origin != .entry
        let steps =
            !reach.isDisjoint(with: .interface)
            ? Self.stepsOfAMover : isScreens || isFresh ? Self.stepsOfAModel : Self.stepsOfAService
        return min(outer, machine.calls.steps + steps)
    }

    /// Whether the result could be a route or a tool that its declared type does not tell.
    private func mayGiveMeans(_ method: Method, on receiver: Atom?, _ reach: Reach) -> Bool {
        guard let result = method.declaration.result else { return false }
        if case .tagged = receiver {
            return result.form != .named || result.name == "Bool" || !machine.plainTypes.contains(result.name)
        }
        if !method.declaration.generics.isEmpty { return true }
        // All calls that are skipped give one object, and each bar button has a title of its own.
        if result.name == "UIBarButtonItem" { return true }
        if receiver?.object?.typeArguments.contains(where: { index.role(of: $0) != .other || index.hasInterface($0) })
            == true
        {
            return true
        }
        guard reach.contains(.means) else { return false }
        let type = machine.resolve(result.name, in: Frame(of: method))
        if type.isExternal { return !machine.plainTypes.contains(type.name) }
        return receiver?.object?.isOwn == true || type.keyword != .type || index.hasInterface(type)
    }

    /// An agent can be reached through it, or it is a screen.
    private func isLive(_ arguments: [Actual]) -> Bool {
        arguments.containsAtom { atom in
            if case .function = atom { return false }
            return wiring.isWired(atom)
                || atom.object.map { $0.isCreated && !$0.type.isExternal && role(of: $0) != .other } == true
        }
    }

    /// It was made with a controller or a view model, so a call on it may well go on to that.
    private func isGoBetween(_ instance: Instance) -> Bool {
        instance.arguments.values.objects.contains {
            role(of: $0) != .other || $0.isInitialized && $0.isModel(in: index)
        }
    }
}
