import FlowGraph

extension Simulation {
    /// Records that each screen or child in `value` is put on screen, or else that the call could not be followed.
    func place(_ value: Value, _ manner: Manner, on container: Instance? = nil) {
        guard context.actor.child == nil else { return }
        let placed = expandingViews(in: value).objects.filter { place($0, manner, on: container) }
        guard !manner.isHint, !value.isEmpty, value != [.nothing] else { return }
        record.noteCall(at: context.position, isResolved: !placed.isEmpty)
        // What a screen embeds is a part of it, and what it roots a hosting controller with may be.
        guard placed.isEmpty, context.actor.isCoordinator || [.push, .present].contains(manner.kind) else { return }
        noteGap("cannot tell what this \(manner.kind == .root ? "sets as the root" : manner.kind.verb)")
    }

    /// An enum that is a view stands for what its body gives.
    func expandingViews(in value: Value) -> Value {
        value.gathering { atom in
            guard let type = type(of: atom), type.keyword == .enum, atom != .type(type),
                index.inherits(type, from: "View"),
                let body = index.members(named: "body", of: type).field,
                let getter = body.declaration.getter
            else { return [atom] }
            return invoke(body.accessor(getter), on: atom, [])
        }
    }

    func goBack(_ kind: Transition.Kind) {
        if context.actor.child == nil { record.backMoves.append((kind, context)) }
    }

    func noteGap(_ message: String) {
        if !context.isRerun { record.gaps.append((message, context)) }
    }

    func isShowable(_ instance: Instance) -> Bool {
        guard instance !== subject else { return false }
        if face(of: .object(instance)) != nil || instance.type.isExternal {
            return face(of: .object(instance)) != nil || role(of: instance) != .other
        }
        return !index.topics(of: instance.type).isEmpty && (role(of: instance) != .other || containerLike(instance))
    }

    /// The child coordinator that the value is, or belongs to.
    func face(of atom: Atom) -> Instance? {
        guard let object = atom.object else { return nil }
        for whole in object.wholes {
            if let child = whole.represents ?? (isOtherCoordinator(whole) ? whole : nil) { return child }
        }
        return object.birth.actor.child
    }

    /// Whether the coordinator, and not a screen by itself, is behind a placement.
    func isCoordinated(_ placement: Placement) -> Bool {
        placement.context.actor.isCoordinator || placement.manner.via != nil
            || (placement.content.isCreated && placement.content.birth.actor.isCoordinator)
    }

    /// Whether the object was something that can be shown.
    func place(_ object: Instance, _ manner: Manner, on container: Instance?) -> Bool {
        guard object !== subject, object !== container else { return true }
        if let child = face(of: .object(object)) ?? childBuilt(into: object) {
            // A parent or a sibling that was handed in is not started by being shown.
            guard child.isCreated || manner.isHint == false || object === child else { return true }
            add(child, manner, on: container)
            return true
        }
        if let answer = frameworks.lazy.compactMap({ $0.place(object, manner, on: container) }).first {
            return answer
        }
        if let content = wrappedContent(of: object) {
            record.parts.insert(object.type)
            content.contents.formUnion(object.arguments.values.known.filter { $0.object !== content })
            return place(content, manner, on: container)
        }
        let role = role(of: object)
        if role.isFrame || (role == .other && containerLike(object)) {
            add(object, manner, on: container)
            return object.isCreated || record.isContainer(object)
                || subject.holds(object)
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

    func add(_ content: Instance, _ manner: Manner, on container: Instance?) {
        let placement = Placement(content: content, container: container, manner: manner, context: context)
        record.add(placement)
        content.stateWhenShown = context.cause.screen?.stateWhenShown ?? [:]
        for slot in subject.slots {
            guard let last = slot.changes.last, last.context.event == context.event else { continue }
            let isState =
                last.manner == .replace && last.value.count == 1 && last.value.types.count + last.value.tags.count == 1
            content.stateWhenShown[slot] =
                isState && slot.field?.declaration.type?.isCollection != true ? last.value : nil
        }
        guard role(of: content).isInteractive && !isOtherCoordinator(content) else { return }
        if isCoordinated(placement) { agenda.screens.append(content) } else { agenda.selfShown.append(placement) }
    }

    /// A generic controller such as `Container<Content, Footer>` stands for the first screen that it is made with.
    func wrappedContent(of object: Instance) -> Instance? {
        guard role(of: object) == .page, object.type.declaration?.generics.isEmpty == false else { return nil }
        return object.arguments.values.objects.first { $0.isCreated && [.page, .view].contains(role(of: $0)) }
    }

    /// An object of the app's that screens or children have been put into, such as a router.
    private func containerLike(_ instance: Instance) -> Bool {
        instance.isCreated && record.isContainer(instance)
    }

    /// The new coordinator that a factory wired into a screen, which makes the screen that coordinator's.
    private func childBuilt(into screen: Instance) -> Instance? {
        let fresh = record.children.filter {
            $0.birth.event == screen.birth.event && $0.type !== subject.type
        }
        guard screen.isCreated, role(of: screen) == .page, !fresh.isEmpty, screen.birth.position != screen.birth.ownLine
        else { return nil }
        let near = screen.held.objects.filter { $0 !== subject }
        let child = fresh.first { child in near.contains { $0 === child || $0.holds(child) }
        }
        screen.represents = child
        return child
    }
}

extension Transition.Kind {
    fileprivate var verb: String {
        self == .push ? "pushes" : self == .present ? "presents" : self == .embed ? "embeds" : "shows"
    }
}
