import FlowSupport

/// A frame shows another screen when state that its body has read changes, as between signing in and the home screen.
final class ScreenSwitches {
    struct Branch {
        let slots: [Slot]
        let shown: [Instance]
        let context: Context
        let rerun: () -> Value
    }

    private unowned let views: SwiftUIViews
    /// The branches of each view, until it turns out to be a frame.
    private var branches: [Instance: [Branch]] = [:]
    /// The properties that each view's body has read, and that hold something to show.
    private var contents: [Instance: [Slot]] = [:]
    /// Those of other objects that hold a case.
    private var cases: [Instance: [Slot]] = [:]
    private var columns: Set<NamedType> = []

    init(views: SwiftUIViews) { self.views = views }

    private var stage: Stage { views.stage }

    /// Where the switch is in a function that is given the case, the whole body is read again.
    func add(_ branch: Branch, to view: Instance, subject: Value) {
        guard view.homes.isEmpty else { return }
        guard branch.slots.isEmpty else { return branches[view, default: []].append(branch) }
        guard let type = subject.firstResult(stage.machine.type(of:)),
            let slot = cases[view]?.last(where: { CaseBindings(stage: stage).enumType(of: $0) === type })
        else { return }
        let (types, maker) = (Set(branch.shown.map(\.type)), branch.shown.first?.birth.trace?.function)
        let whole = Branch(slots: [slot], shown: branch.shown, context: branch.context) { [unowned views] in
            let seen = Set(views.flattened(view.body).map(\.type))
            return views.flattened(views.renderAnew(view)).filter {
                types.contains($0.type)
                    || !$0.type.isExternal && !seen.contains($0.type) && $0.birth.trace?.function === maker
            }.map(Atom.object)
        }
        branches[view, default: []].append(whole)
    }

    /// Says whether it is a property that the app fills with something to show.
    func noteContent(_ slot: Slot, readBy view: Instance) -> Bool {
        if view.homes.isEmpty && stage.role(of: slot.owner) == .other && slot.value.contains(where: \.isTagged) {
            cases[view, default: []].append(slot)
        }
        guard holdsContent(slot) else { return false }
        if view.homes.isEmpty && contents[view]?.contains(slot) != true { contents[view, default: []].append(slot) }
        return true
    }

    func note(_ screen: Instance, shownAs manner: Manner) {
        if manner.kind == .detail { columns.insert(screen.type) }
    }

    func waitsForContent(_ view: Instance) -> Bool { contents[view] != nil }

    func watch(_ frame: Instance) {
        let contents = contents.removeValue(forKey: frame) ?? []
        for slot in contents { watch(content: slot, of: frame) }
        for branch in branches.removeValue(forKey: frame) ?? [] {
            for slot in branch.slots.uniqued()
            where !contents.contains(slot)
                && (slot.value.objects.allSatisfy(\.slots.isEmpty) || slot === branch.slots.last)
            {
                watch(slot, for: branch, of: frame)
            }
        }
    }

    private func holdsContent(_ slot: Slot) -> Bool {
        guard slot.owner.isOwn, !slot.isWeak, !slot.isConstant, stage.role(of: slot.owner) == .other,
            let field = slot.field,
            let written = field.declaration.type, written.isOptional, written.form == .named, !written.isCollection,
            slot.owner.type.isObservable || slot.isWrapped
        else { return false }
        let type = stage.machine.resolve(written.name, in: Frame(of: field))
        return type.name == "AnyView"
            || type.keyword != .enum && type.declaration?.kind != .struct
                && !stage.index.reach(of: type).isDisjoint(with: .navigation)
    }

    /// The body is read again, and what comes of the new value is shown.
    private func watch(content slot: Slot, of frame: Instance) {
        stage.listen(to: slot, isFromNow: true) { [unowned self] change in
            let given = change.value.objects + change.value.objects.flatMap(\.held.objects)
            guard !given.isEmpty else { return }
            func show(_ value: Value, isDetail: Bool) {
                for view in value.objects where view.type.libraryName != "TabView" {
                    let isDetail = isDetail || views.details.contains(view)
                    let isGiven =
                        given.contains(view) || view.arguments.values.objects.contains(where: given.contains)
                        || view.birth.calls.contains { $0.receiver.map(given.contains) == true }
                    guard isGiven else {
                        if SwiftUIViews.layouts.contains(view.type.libraryName) {
                            show(view.contents, isDetail: isDetail)
                        }
                        continue
                    }
                    _ = stage.place(view, Manner(isDetail ? .detail : .root), on: frame.steers ? nil : frame)
                }
            }
            stage.acting(as: slot.owner) { show(views.renderAnew(frame), isDetail: false) }
        }
    }

    /// In a chain of `if let`, a view that is given another of the optionals appears when that one is set.
    private func awaitsOwnState(_ view: Instance, in branch: Branch, written: Slot) -> Bool {
        let given = view.arguments.values.bindings
        return !given.contains(written)
            && given.contains { own in
                guard branch.slots.contains(own), let property = own.field?.declaration else { return false }
                return property.type?.isOptional == true && (property.initializer == nil || !own.changes.isEmpty)
            }
    }

    /// Only what a user, a link or an agent does to the state counts.
    private func watch(_ slot: Slot, for branch: Branch, of frame: Instance) {
        stage.noteBinding(to: slot)
        stage.listen(to: slot) { [unowned self] change in
            let (machine, cause) = (stage.machine, change.context.cause)
            guard cause.origin != .entry, !frame.isOverlay,
                slot.owner.steers && slot.owner.birth.event != change.context.event || change.context.link != nil
                    || cause.screen != nil && (slot.owner.birth.event != change.context.event || cause.control != nil)
            else { return }
            (machine.context.actor, machine.context.isRendering) = (branch.context.actor, false)
            machine.acting(as: slot.owner) {
                let body = branch.rerun()
                let now = views.flattened(body).filter { !$0.type.isExternal }
                let (before, after) = (Set(branch.shown.map(\.type)), Set(now.map(\.type)))
                // Where the first case was known, the body has yet to show the views of the others.
                let isNew =
                    !after.isSubset(of: before) && after.count <= change.value.tags.count
                    && branch.shown.contains { stage.isPlaced($0) }
                guard
                    isNew || after.count < before.count
                        || branch.shown.count == 1 && slot.owner.steers
                else { return }
                for view in body.objects {
                    let leaves = views.flattened([.object(view)])
                    guard
                        leaves.contains(where: { leaf in
                            isNew && !leaf.type.isExternal
                                || branch.shown.contains { $0.type === leaf.type && stage.isPlaced($0) }
                        }),
                        !leaves.contains(where: {
                            $0.type === cause.screen?.type || awaitsOwnState($0, in: branch, written: slot)
                        })
                    else { continue }
                    machine.acting(as: frame) {
                        stage.place(
                            [.object(view)], Manner(leaves.contains { columns.contains($0.type) } ? .detail : .root))
                    }
                }
            }
        }
    }
}
