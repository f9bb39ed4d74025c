import FlowGraph

extension Simulation {
    /// Starts the coordinator, uses every screen that appears, then runs whatever of its code is left.
    func run() {
        enter()
        offerRoot()
        settle()
        for framework in frameworks {
            framework.launch()
            settle()
        }
        for method in uncalledMethods(of: subject.type) where !calls.hasRun(method.declaration) { sweep(method) }
        for framework in frameworks {
            framework.sweep()
            settle()
        }
        for method in index.methods(declaredIn: subject.type)
        where method.declaration.name != "init" && !calls.hasRunWhole(method.declaration) {
            sweep(method)
        }
        sweepCallbacks()
        sweepProperties()
        if isExhausted { noteGap("\(subject.type.name) reaches too much code to follow all of it") }
    }

    /// Works through the agenda, surest evidence first.
    func settle() {
        while !isExhausted {
            if !agenda.replays.isEmpty {
                calls.countsInEvent.removeAll(keepingCapacity: true)
                agenda.replays.removeFirst()()
            } else if !agenda.screens.isEmpty {
                explore(agenda.screens.removeFirst())
            } else if !agenda.created.isEmpty {
                let created: [Instance] = agenda.created
                agenda.created = []
                for instance in created { notice(instance) }
            } else if let next: Int = agenda.callbacks.firstIndex(where: {
                !$0.isStored && !$0.callable.birth.actor.isCoordinator
            }) {
                fire(agenda.callbacks.remove(at: next))
            } else if !agenda.helpers.isEmpty {
                exploreRest(of: agenda.helpers.removeFirst())
            } else if !agenda.children.isEmpty {
                hearFrom(child: agenda.children.removeFirst())
            } else if !agenda.callbacks.isEmpty {
                fire(agenda.callbacks.removeFirst())
            } else {
                return
            }
        }
    }

    /// Shows what a method of the coordinator's returned, unless it has been shown already.
    func placeReturned(_ result: Value, kind: Transition.Kind) {
        let fresh: Value = result.filter { atom in
            guard let object: Instance = atom.object, object.isCreated, object.birth.actor.isCoordinator else {
                return false
            }
            return !record.placements.contains { $0.content === object }
        }
        place(fresh, Manner(kind, isHint: true))
    }

    private func enter() {
        event(Cause(.entry), as: .coordinator) {
            subject.isInitialized = true
            for field in index.classChain(of: subject.type).flatMap(index.fields(declaredIn:))
            where field.declaration.getter == nil && field.declaration.modifiers.isDisjoint(with: [.lazy, .static]) {
                _ = slot(for: field, of: subject)
            }
            runInitializers(of: subject)
            for method in entryMethods() where !calls.hasRunWhole(method.declaration) {
                scoped {
                    move(to: method.declaration.line, in: Frame(receiver: nil, owner: method.owner, file: method.file))
                    placeReturned(invoke(method, on: .object(subject), plainArguments(for: method)), kind: .root)
                }
            }
        }
    }

    /// A coordinator that shows nothing as it starts leaves that to its parent, through a property.
    private func offerRoot() {
        guard record.placements.isEmpty, !agenda.created.contains(where: { role(of: $0) == .page }) else { return }
        for field in index.fields(declaredIn: subject.type) where !field.declaration.modifiers.contains(.static) {
            let words: [String] = field.declaration.name.words
            guard words.contains(where: ["root", "presented", "initial"].contains),
                !field.declaration.modifiers.contains(.weak)
            else { continue }
            event(Cause(.entry), as: .coordinator, isRerun: true) {
                move(to: field.declaration.line, in: Frame(receiver: nil, owner: field.owner, file: field.file))
                placeReturned(
                    read(field, of: subject).filter { $0.object.map { !role(of: $0).isFrame } ?? false }, kind: .root)
            }
        }
    }

    /// The methods that a parent calls to begin: `start` in any form, or where there is none, one of its synonyms.
    private func entryMethods() -> [Method] {
        let groups: [[String]] = [
            ["start", "toPresentable", "viewDidLoad", "application", "scene"],
            ["begin", "run", "launch", "activate", "coordinate"],
        ]
        for names in groups {
            let found: [Method] = names.flatMap { index.members(named: $0, of: subject.type).methods }.filter {
                method in
                let function: Function = method.declaration
                let isLaunch: Bool = function.parameters.contains {
                    $0.label?.contains("Launching") == true || $0.label == "willConnectTo"
                }
                return function.body != nil && !function.modifiers.contains(.static)
                    && (isLaunch || !["application", "scene"].contains(function.name))
            }
            let nearest: [Method] = found.filter { method in
                method.owner === found.first { $0.declaration.name == method.declaration.name }?.owner
            }
            if !nearest.isEmpty { return nearest }
        }
        return []
    }

    /// An ordinary start brings no route or deep link. Those that do are found by the sweep.
    private func plainArguments(for method: Method) -> [Actual] {
        let frame: Frame = Frame(receiver: nil, owner: method.owner, file: method.file)
        return method.declaration.parameters.map { parameter in
            let isRoute: Bool =
                parameter.type.map {
                    $0.isOptional && $0.form == .named && resolve($0.name, in: frame).keyword == .enum
                } ?? false
            return Actual(label: parameter.label, value: isRoute ? [.nothing] : [.unknown])
        }
    }

    private func sweep(_ method: Method) {
        let function: Function = method.declaration
        let isRerun: Bool = calls.hasRun(function)
        let isStatic: Bool = function.modifiers.contains(.static)
        var cause: Cause = isRerun ? Cause(.unknown) : cause(ofUncalled: method)
        cause.exit = function.reportedExit
        event(cause, as: .coordinator, isRerun: isRerun) {
            agenda.isSubjectBeingMade = isStatic
            move(to: function.line, in: Frame(receiver: nil, owner: method.owner, file: method.file))
            let receiver: Atom = isStatic ? .type(subject.type) : .object(subject)
            if let links: [Actual] = linkArguments(for: method) { _ = invoke(method, on: receiver, links) }
            let result: Value = invoke(method, on: receiver, nil)
            agenda.isSubjectBeingMade = false
            if !isRerun { placeReturned(result, kind: .show) }
        }
        settle()
    }

    /// A delegate method that names one of the screens or children as its sender was sent by it.
    private func cause(ofUncalled method: Method) -> Cause {
        let function: Function = method.declaration
        if function.modifiers.contains(.static) { return Cause(.entry) }
        let senders: [String] = function.parameters.compactMap(\.type?.simpleName)
        let contracts: [NamedType] = index.lineage(of: subject.type).filter { type in
            type.keyword == .protocol
                && index.members(named: function.name, of: type).methods.contains {
                    $0.owner === type && $0.declaration.signature == function.signature
                }
        }
        let holders: [Instance] = instances.filter { object in
            object.slots.contains { slot in
                slot.value.contains(.object(subject))
                    && contracts.contains { $0.simpleName == slot.field?.declaration.type?.simpleName }
            }
        }
        let screens: [Instance] =
            record.placements.map(\.content).filter { senders.contains($0.type.simpleName) }.nonEmpty
            ?? holders.map { home(of: $0) ?? $0 }
        if let first: Instance = screens.first, screens.allSatisfy({ $0.type === first.type }), !contracts.isEmpty {
            if isOtherCoordinator(first) {
                return Cause(.child(first), trigger: function.triggerName, quality: .channel)
            }
            if first.homes.contains(first) {
                return Cause(.screen(first), trigger: function.triggerName, quality: .channel)
            }
        }
        return function.isCalledBySystem && !function.modifiers.contains(.override)
            ? Cause(.event, trigger: function.triggerName) : Cause(.unknown)
    }

    /// Where a method takes an enum that is parsed from a URL, the cases that parsing can give.
    private func linkArguments(for method: Method) -> [Actual]? {
        let frame: Frame = Frame(receiver: nil, owner: method.owner, file: method.file)
        var hasLinks: Bool = false
        let arguments: [Actual] = method.declaration.parameters.map { parameter in
            guard let reference: TypeReference = parameter.type, reference.form == .named,
                case let type = resolve(reference.name, in: frame),
                type.keyword == .enum, type.file?.words.mentions("URL") == true
            else { return Actual(label: parameter.label, value: [.unknown]) }
            let parsers: [Method] = index.methods(declaredIn: type).filter {
                $0.declaration.parameters.contains { $0.type?.name == "URL" }
            }
            let cases: Value = parsers.flatMap { coerce(invoke($0, on: .type(type), nil), to: reference, in: frame) }
            let linked: Value = cases.tags.filter { $0.link?.text != nil }.map(Atom.tagged)
            hasLinks = hasLinks || !linked.isEmpty
            return Actual(label: parameter.label, value: linked.nonEmpty ?? [.unknown])
        }
        return hasLinks ? arguments : nil
    }

    /// Runs the branches of the coordinator's closures that no screen was seen to take.
    private func sweepCallbacks() {
        var seen: Set<String> = []
        for callback in agenda.ownCallbacks where seen.insert(callback.callable.identity).inserted {
            guard case .closure(let function, _) = callback.callable.target, !calls.hasRunWhole(function) else {
                continue
            }
            event(Cause(.unknown), as: .coordinator, isRerun: true) { _ = call(callback.callable, []) }
            settle()
        }
    }

    /// A screen that the coordinator only offers in a property is its root, for a parent to show.
    private func sweepProperties() {
        for field in index.fields(declaredIn: subject.type) where !field.declaration.modifiers.contains(.static) {
            let property: Property = field.declaration
            guard property.getter.map({ !calls.hasRun($0) }) ?? (property.initializer != nil) else { continue }
            event(Cause(.entry), as: .coordinator, isRerun: true) {
                move(to: property.line, in: Frame(receiver: nil, owner: field.owner, file: field.file))
                let value: Value = read(field, of: subject).filter {
                    $0.object.map { !isOtherCoordinator($0) && role(of: $0) != .other } ?? true
                }
                if property.getter != nil { placeReturned(value, kind: .root) }
            }
        }
        settle()
    }

    /// A view controller that the coordinator makes is its screen, even where the scan never sees it shown.
    private func notice(_ instance: Instance) {
        for framework in frameworks { framework.notice(instance) }
        guard instance.birth.actor == .coordinator,
            !instance.type.isExternal || instance.type.name.hasSuffix("Controller"),
            instance.type.isExternal || index.topics(of: instance.type).contains(.controllers),
            !isOtherCoordinator(instance), instance.represents == nil,
            [.page, .system].contains(role(of: instance)), instance.type.name != "UIViewController"
        else { return }
        record.madeScreens.append(instance)
        if role(of: instance) == .page { agenda.screens.append(instance) }
    }
}
