/// Modifiers, and the environment that they fill.
extension SwiftUIViews {
    func initialValue(of property: Property, in frame: Frame) -> Value? {
        if property.wrapper("EnvironmentObject") != nil, let type = property.type {
            return objects.provided(machine.resolve(type.name, in: frame), to: frame.receiver?.object)
        }
        if let named = property.wrapper("UIApplicationDelegateAdaptor")?.first {
            return machine.evaluate(named.value, in: Scope(frame: frame)).types.flatMap { machine.assume($0) }
        }
        guard let key = property.wrapper("Environment")?.first?.value else { return nil }
        guard case .keyPath(_, let name) = key else {
            return machine.evaluate(key, in: Scope(frame: frame)).types.flatMap {
                environment[$0.name] ?? objects.provided($0, to: frame.receiver?.object) ?? objects.existing($0)
                    ?? machine.assume($0)
            }
        }
        return name == "self" ? machine.assume(index.external("EnvironmentValues")) : environmentValue(name)
    }

    func read(_ name: String, of instance: Instance) -> Value? {
        if instance.type.name == "EnvironmentValues" { return environmentValue(name) }
        // A binding that comes from the environment is still a binding.
        guard providesBindings, stage.role(of: instance) == .view, let field = machine.field(named: name, of: instance),
            field.declaration.wrappers.count == 1, field.declaration.wrapper("Environment") != nil
        else { return nil }
        return machine.slot(for: field, of: instance).value.bindings.map(Atom.binding).nonEmpty
    }

    private func environmentValue(_ name: String) -> Value? {
        if name == "dismiss" || name == "presentationMode" {
            return machine.assume(index.external("DismissAction"))
        }
        if let given = environment[name] { return given }
        guard
            let field = index.members(named: name, of: index.external("EnvironmentValues"))
                .field
        else { return nil }
        return field.declaration.type.map {
            machine.assume($0, in: Frame(receiver: nil, owner: nil, file: field.file))
        }
    }

    /// A modifier gives back the view that it is applied to.
    func respond(to call: Invocation) -> Value? {
        if call.objects.contains(where: { $0.wholes.contains { $0.type.name == "DismissAction" } }) {
            stage.goBack(.dismiss)
            return []
        }
        if call.name == "callAsFunction", let action = call.objects.first(where: { $0.type.name == "OpenURLAction" }) {
            return machine.call(action.arguments.values, call.arguments)
        }
        if call.receivers.tags.contains(where: { $0.type.map { index.inherits($0, from: "View") } ?? false }) {
            return machine.send(
                call.name, to: stage.expandingViews(in: call.receivers).objects.map(Atom.object), call.arguments)
        }
        if call.objects.contains(where: bundles.contains) {
            return machine.send(call.name, to: unbundled(call.receivers), call.arguments)
        }
        if machine.context.isRendering, case let whole = Self.modified(call.receivers), whole != call.receivers,
            call.objects.allSatisfy({
                $0.whole.map { machine.field(named: call.objects[0].partName ?? "", of: $0) == nil } ?? false
            })
        {
            return respond(to: Invocation(name: call.name, receivers: whole, arguments: call.arguments))
        }
        if ["onOpenURL", "onContinueUserActivity"].contains(call.name), !call.objects.contains(where: isView) {
            attachActions(of: call, to: [])
            return call.receivers.nonEmpty ?? [.unknown]
        }
        let views = call.objects.filter { isView($0) || $0.birth.isRendering && builder(of: $0) != nil }
        guard !views.isEmpty, !["onReceive", "onChange"].contains(call.name), !StandardCalls.handles(call.name) else {
            return nil
        }
        if call.name == "tabViewStyle",
            call.first.tags.contains(where: { $0.name == "page" })
                || call.first.objects.contains(where: { $0.type.name == "PageTabViewStyle" })
        {
            pagers.formUnion(views)
        } else if call.name == "tag", let tag = call.arguments.first {
            tabs.note(tag, of: views)
        } else if call.name == "modifier" {
            for modifier in call.first.objects where stage.mayEnter(modifier) {
                _ = machine.send("body", to: [.object(modifier)], [Actual(label: "content", value: call.receivers)])
            }
        } else if call.name == "environmentObject" || call.name == "environment" {
            if case .keyPath(_, let name) = call.first.first {
                let field = index.members(named: name, of: index.external("EnvironmentValues")).field
                let given = call.arguments.last?.value ?? []
                providesBindings = providesBindings || !given.bindings.isEmpty
                environment[name] =
                    field.map { machine.coerce(given, to: $0.declaration.type, in: Frame(of: $0)) } ?? given
            }
            // The app's own objects are found by their type in any case.
            for object in call.first.objects where object.type.isExternal && object.isCreated {
                environment[object.type.name] = [.object(object)]
            }
            let takers = flattened(views.map(Atom.object)) + rendering.suffix(1)
            objects.provide(call.first.objects, to: takers)
            shared.noteSupply(of: call.arguments.flatMap(\.value), to: takers)
        } else if let method = customModifier(call) {
            return unbundled(machine.invoke(method, on: .object(bundled(views)), call.arguments)).known.nonEmpty
                ?? call.receivers
        } else {
            attachActions(of: call, to: views)
        }
        return call.receivers
    }

    /// Looking a modifier up among the app's own extensions would parse its whole design system.
    func intercept(_ call: Invocation) -> Interception? {
        guard let view = call.objects.first, !view.type.isExternal, !view.steers,
            isView(view), !declares(call.name, view.type), machine.runningObject !== view
        else { return nil }
        // The app's own modifier runs once for all the views that a `switch` can give.
        return call.name == "modifier" || customModifier(call) != nil ? .outside : .answered(machine.sendOutside(call))
    }

    /// An extension of `View` in the same file does not count.
    private func declares(_ name: String, _ view: NamedType) -> Bool {
        let hash = WordSet.hash(name)
        guard index.files(of: view).contains(where: { $0.words.mayDeclareMember(hash) }) else { return false }
        let members = index.members(named: name, of: view)
        return members.field != nil || members.methods.contains { $0.owner?.isExternal == false }
    }

    /// One object to be `self` for several views.
    private func bundled(_ views: [Instance]) -> Instance {
        guard views.count > 1 else { return views[0] }
        let bundle = machine.makeInstance(of: index.external("Group"), .created)
        (bundle.contents, bundle.isInitialized) = (views.map(Atom.object), true)
        bundles.insert(bundle)
        return bundle
    }

    private func unbundled(_ value: Value) -> Value {
        value.gathering { atom in atom.object.flatMap { bundles.contains($0) ? $0.contents : nil } ?? [atom] }
    }

    /// One of the app's own modifiers, where it may present something.
    private func customModifier(_ call: Invocation) -> Method? {
        let view = index.external("View")
        guard
            !index.reach(ofMember: call.name, in: view).isDisjoint(with: .moves) || own.addsMovingView(call.name)
                || !call.arguments.values.bindings.isEmpty
                    && (stage.isWired(call.arguments.values)
                        || call.arguments.values.bindings.contains {
                            !$0.listeners.isEmpty || stage.role(of: $0.owner) == .view
                        })
        else { return nil }
        return machine.select(
            from: index.members(named: call.name, of: view).methods, for: call.arguments
        ).first
    }

    /// `onTapGesture`, or a modifier of the app's that is made of it or of a button.
    private func isTap(_ call: Invocation) -> Bool {
        guard call.name != "onTapGesture", call.closures.count == 1, call.arguments.values.bindings.isEmpty,
            call.closures[0].parameterCount ?? 0 == 0 || call.arguments.count == 1
        else { return call.name == "onTapGesture" }
        return !own.words(behind: call.name).isDisjoint(with: ["Button", "onTapGesture"])
            && (call.arguments.count == 1 || own.takesAction(call.name))
    }

    /// A closure runs once, so each further view that it is attached to gets a copy.
    private func unshared(_ argument: Actual) -> Actual {
        var own = argument
        own.value = argument.value.map { atom in
            guard case .function(let closure) = atom, !attached.insert(closure).inserted else { return atom }
            return .function(closure.copy())
        }
        return own
    }

    /// A toolbar or a gesture that an agent adds belongs to the screen that it is added to.
    private func attachActions(of call: Invocation, to views: [Instance]) {
        let pages = views.filter { !$0.type.isExternal }
        if call.name == "onOpenURL" || call.name == "onContinueUserActivity" {
            for closure in call.closures
            where stage.begin(.callback(closure.source, name: call.name, trigger: nil, sender: nil, captures: .none)) {
                stage.later { [unowned self] in
                    stage.linkEntries.open(
                        call.name == "onOpenURL" ? .url : .activity, trigger: call.name, named: call.first.texts.first,
                        takesURL: call.name == "onOpenURL"
                    ) { [unowned self] link in
                        machine.context.position = closure.birth.position
                        _ = machine.call(closure, [Actual(value: link)])
                    }
                }
            }
        } else if ["background", "overlay"].contains(call.name), views.count == 1, let builder = call.closures.first,
            case .closure(let function, _) = builder.target, function.body.count == 1,
            function.body.mentionedNames.contains("NavigationLink"), machine.context.isRendering
        {
            for link in machine.call(builder, []).objects { link.button = views[0] }
        } else if call.name != "tabItem" {
            let holder = pages.count == 1 ? pages[0] : nil
            stage.escapeActions(
                in: holder == nil ? call.arguments : call.arguments.map(unshared), into: holder, name: call.name,
                tapping: views.count == 1 && isTap(call) ? views[0] : nil)
            if let holder, ["overlay", "background"].contains(call.name),
                holder.birth.actor.screen?.homes.isEmpty != false
            {
                for part in flattened(call.arguments.values) where !part.type.isExternal { hosts[part] = holder }
            }
            holder?.contents.formUnion(call.arguments.values.objects.filter { $0.type.isExternal }.map(Atom.object))
        }
    }
}
