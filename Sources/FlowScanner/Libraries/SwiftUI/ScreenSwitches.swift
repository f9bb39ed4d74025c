import FlowSupport

/// A body that picks a screen by some state, as between signing in and the home screen, or for a detail column.
final class ScreenSwitches {
    struct Branch {
        let slots: [Slot]
        let shown: [Instance]

        let context: Context
        let rerun: () -> Value
    }

    private unowned let views: SwiftUIViews
    /// The branches of each view, until it turns out to be a frame.
    private var waiting: [Instance: [Branch]] = [:]
    private var columns: Set<NamedType> = []

    init(views: SwiftUIViews) { self.views = views }

    private var stage: Stage { views.stage }

    func add(_ branch: Branch) {
        let view = if case .screen(let view) = branch.context.actor { view } else { stage.subject }
        guard !branch.context.isInContainer, let slot = branch.slots.last, stage.isCoordinatorState(slot) else {

            return waiting[view, default: []].append(branch)
        }
        if view !== stage.subject { view.watchesCoordinator = true }
        watch(slot, for: branch, as: branch.context.actor)
    }

    func watch(branchesOf frame: Instance) {
        for branch in waiting.removeValue(forKey: frame) ?? [] {
            for slot in branch.slots.uniqued()
            where slot.value.objects.allSatisfy({ $0.slots.isEmpty }) || slot === branch.slots.last {
                watch(slot, for: branch, as: nil)
            }
        }
    }

    func note(_ screen: Instance, shownAs manner: Manner) {
        if manner.kind == .detail { columns.insert(screen.type) }
    }

    /// With no `actor`, the state is no coordinator's, and only what a user or a link does to it counts.
    private func watch(_ slot: Slot, for branch: Branch, as actor: Actor?) {
        stage.listen(to: slot) { [unowned self] change in
            let (machine, cause) = (stage.machine, change.context.cause)
            guard cause.origin != .entry,
                actor != nil
                    || cause.screen != nil && (slot.owner.birth.event != change.context.event || cause.control != nil)
                    || change.context.link != nil
            else { return }
            (machine.context.actor, machine.context.isRendering) = (actor ?? branch.context.actor, false)
            let body = branch.rerun()
            let now = views.flattened(body).filter { !$0.type.isExternal }
            guard
                Set(now.map(\.type)).count < Set(branch.shown.map(\.type)).count
                    || branch.shown.count == 1 && actor != nil
            else {
                return
            }
            let screens = Set(views.placed.map(\.type))
            for view in body.objects {
                let leaves = views.flattened([.object(view)])
                guard
                    leaves.contains(where: {
                        !$0.type.isExternal && screens.contains($0.type) || stage.isOtherCoordinator($0)
                    }),
                    actor != nil || !leaves.contains(where: { $0.type === cause.screen?.type })
                else { continue }
                stage.place([.object(view)], Manner(leaves.contains { columns.contains($0.type) } ? .detail : .root))
            }
        }
    }
}
