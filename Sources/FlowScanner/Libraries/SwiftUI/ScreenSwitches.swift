import FlowSupport

/// A frame shows another screen when state that its body has read changes, as between signing in and the home screen.
final class ScreenSwitches {
    struct Branch {
        let slots: [Slot]
        let shown: [Instance]
        let context: Context
        let rerun: () -> Value
    }

    /// How far back the screens that led to a tap are followed.
    private static let longestWay: Int = 8
    private static let mostSteps: Int = 10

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

    /// The screen's own flag puts another view in its place.
    func watch(_ screen: Instance, givingWayTo next: Instance) {
        var isShown = false
        func place() {
            isShown = true
            stage.machine.acting(as: screen) { stage.place([.object(next)], Manner(.root)) }
        }
        for view in views.flattened([.object(next)]) { view.isDestination = true }
        stage.atLast { [stage] in if !isShown { stage.event(Cause(.screen(screen)), as: .screen(screen), place) } }
        for branch in branches.removeValue(forKey: screen) ?? [] {
            guard let slot = branch.slots.last else { continue }
            stage.listen(to: slot) { [unowned self] change in
                guard change.context.cause.screen?.type === screen.type else { return }
                if views.flattened(branch.rerun()).contains(where: { branch.shown.map(\.type).contains($0.type) }) {
                    place()
                }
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
        noteSteps(of: branch, pickedBy: slot)
        let initial = Self.initialValue(of: slot)
        stage.listen(to: slot) { [unowned self] change in
            let (machine, cause) = (stage.machine, change.context.cause)
            guard cause.origin != .entry, !frame.isOverlay,
                slot.owner.steers && slot.owner.birth.event != change.context.event || change.context.link != nil
                    || cause.screen != nil && (slot.owner.birth.event != change.context.event || cause.control != nil)
            else { return }
            (machine.context.actor, machine.context.isRendering) = (branch.context.actor, false)
            machine.acting(as: slot.owner) {
                let first = initial.map { screens(of: branch, with: $0, in: slot) } ?? []
                // A splash is left as its frame's own work ends.
                if first.count == 1, ["onAppear", "task"].contains(cause.trigger), cause.screen?.isFrame != false,
                    change.context.link == nil, first[0].isVisited
                {
                    machine.context.cause = Cause(.screen(first[0]), trigger: cause.trigger)
                }
                show(branch, of: frame, after: change, to: slot, beginningWith: first)
            }
        }
    }

    private func show(
        _ branch: Branch, of frame: Instance, after change: Slot.Change, to slot: Slot, beginningWith first: [Instance]
    ) {
        let (body, sender) = (branch.rerun(), stage.machine.context.cause.screen)
        let now = views.flattened(body).filter { !$0.type.isExternal }
        let (before, after) = (Set(branch.shown.map(\.type)), Set(now.map(\.type)))
        // Where the first case was known, the body has yet to show the views of the others.
        let isNew =
            !after.isSubset(of: before) && after.count <= change.value.tags.count
            && branch.shown.contains { stage.isPlaced($0) }
        // What is stored, such as a user, may not be known. From the first branch it can only lead to the others.
        let isOpen = after.contains { type in first.contains { $0.type === type } } && after.count > first.count
        let way = sequence(first: sender) { $0?.birth.cause.screen }.prefix(Self.longestWay)
        let leavesFirst =
            isOpen && (change.context.cause.control == nil || steps(of: slot).isEmpty)
            && way.contains { step in first.contains { $0.type === step?.type } }
        let isFilled = change.value.allSatisfy { $0.object.map { $0.isCreated || !$0.type.isExternal } == true }
        guard
            isNew || leavesFirst || after.count < before.count && (!isOpen || isFilled)
                || branch.shown.count == 1 && slot.owner.steers
        else { return }
        for view in body.objects {
            let leaves = views.flattened([.object(view)])
            guard
                leaves.contains(where: { leaf in
                    isNew && !leaf.type.isExternal
                        || branch.shown.contains { $0.type === leaf.type && stage.isPlaced($0) }
                }),
                !leaves.contains(where: { leaf in
                    leaf.type === sender?.type || awaitsOwnState(leaf, in: branch, written: slot)
                        || (leavesFirst || isOpen && isFilled) && first.contains { $0.type === leaf.type }
                })
            else { continue }
            stage.machine.acting(as: frame) {
                stage.place([.object(view)], Manner(leaves.contains { columns.contains($0.type) } ? .detail : .root))
            }
        }
    }

    /// A flag's, a case's or an optional's, before anything is written.
    private static func initialValue(of slot: Slot) -> Value? {
        guard let property = slot.field?.declaration else { return nil }
        switch property.initializer {
        case nil, .nothing: return property.type?.isOptional == true ? [.nothing] : nil
        default: return slot.value.first.flatMap { $0.isTagged || $0.plain?.typeNames.first == "Bool" ? [$0] : nil }
        }
    }

    /// The values of a property that counts the steps of a flow, or names them.
    private func steps(of slot: Slot) -> [Atom] {
        guard let first = slot.value.first else { return [] }
        if let start = first.plain?.number, abs(start) < Self.mostSteps {
            return (start..<start + Self.mostSteps).map(Atom.number)
        }
        guard let type = first.tagged?.type, let cases = type.declaration?.cases, cases.count <= Self.mostSteps,
            cases.allSatisfy(\.parameters.isEmpty)
        else { return [] }
        return cases.map { .tagged(Tagged(name: $0.name, type: type)) }
    }

    /// A screen that one step shows goes on from that step, as by `step += 1`.
    private func noteSteps(of branch: Branch, pickedBy slot: Slot) {
        let picks = stage.machine.scoped {
            (stage.machine.context.actor, stage.machine.context.isRendering) = (branch.context.actor, false)
            return steps(of: slot).map { (step: $0, screens: screens(of: branch, with: [$0], in: slot)) }
        }
        for screen in branch.shown {
            let own = picks.filter { $0.screens == [screen] }.map(\.step)
            // The last branch takes all numbers that are left, and is reached with the first of them.
            guard let step = own.first, own.count == 1 || step.plain != nil && own.last == picks.last?.step else {
                continue
            }
            screen.stateWhenShown[slot] = [step]
        }
    }

    /// The screens of the branch that a value of the property picks.
    private func screens(of branch: Branch, with value: Value, in slot: Slot) -> [Instance] {
        let written = slot.pinned
        slot.pinned = value
        defer { slot.pinned = written }
        let types = Set(views.flattened(stage.supposing(branch.rerun)).map(\.type))
        return branch.shown.filter { types.contains($0.type) && stage.isPlaced($0) }.uniqued(by: \.type)
    }
}
