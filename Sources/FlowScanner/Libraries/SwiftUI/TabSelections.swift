import FlowGraph

/// The tabs of a `TabView`, and the writes to its selection that switch among them.
final class TabSelections {
    private let stage: Stage
    private var tags: [Instance: Actual] = [:]

    init(stage: Stage) { self.stage = stage }

    func note(_ tag: Actual, of views: [Instance]) { for view in views { tags[view] = tag } }

    func fill(_ tabView: Instance, with tabs: [Instance], via: Transition.Via?) {
        let machine = stage.machine
        var screens: [(screen: Instance, tag: Actual?)] = []
        for tab in tabs {
            let placed = stage.placements {
                machine.scoped {
                    machine.context.cause.control = Control(.tab(tab))
                    _ = stage.place(tab, Manner(.tab, via: via), on: tabView)
                }
            }
            let tag = tags[tab] ?? tab.arguments.first { $0.label == "value" }
            screens += placed.filter { $0.container == tabView && $0.manner.kind == .tab }.map { ($0.content, tag) }
        }
        for slot in selection(of: tabView) {
            stage.noteBinding(to: slot)
            stage.listen(to: slot) { [unowned self] change in
                guard change.context.cause.origin != .entry, slot.owner.birth.event != change.context.event else {
                    return
                }
                func select(_ value: Value) {
                    stage.select(
                        screens.filter { isChosen($0.screen, tag: $0.tag, by: value) }.map { .object($0.screen) })
                }
                guard change.value.count > 1, let opened = change.context.link, opened.play == nil else {
                    return select(change.value)
                }
                // Each case that a link may be parsed into stands for links of its own.
                for tagged in change.value.tags {
                    guard let link = tagged.circumstances.link, link.length > 0 else { continue }
                    machine.scoped {
                        machine.context.link = link
                        select([.tagged(tagged)])
                    }
                }
            }
        }
    }

    private func selection(of tabView: Instance) -> [Slot] {
        guard let given = tabView.arguments["selection"] else { return [] }
        let custom = given.tags.first { $0.name == "init" }
        return custom.map { stage.machine.construct(stage.index.external("Binding"), $0.payload).bindings }
            ?? given.bindings
    }

    private func isChosen(_ screen: Instance, tag: Actual?, by value: Value) -> Bool {
        guard let tag, value.count == 1 else { return false }
        // Tabs that are made for all cases of an enum each come from one branch of a switch.
        if let type = tag.value.objects.first?.type ?? (tag.value.count > 1 ? tag.value.tags.first?.type : nil) {
            return value.tags.contains { $0.name == screen.birth.assumptions.onlyCase(of: type) }
        }
        return stage.machine.equality(tag.value, value) == .yes
    }
}
