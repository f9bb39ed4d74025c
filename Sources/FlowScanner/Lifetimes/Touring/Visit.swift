/// One coordinator, from the event that made it.
struct Visit {
    /// Starts that agree in this are toured once.
    struct Key: Hashable {
        let type: NamedType
        /// Where it is made, and the call that led there.
        let places: [CodeLine]
        let firstScreen: NamedType?
    }

    let coordinator: Thing
    let key: Key
    /// The events from the beginning of the rehearsal to its start, which is the last.
    let trail: [Occasion]
    /// The turns that its start took.
    let turns: [Decisions.Site: Int]
    let before: Memory.Checkpoint
    /// Things with a higher serial were made for this visit.
    let firstSerial: Int
    /// Screens that its parent made and showed for it.
    let lent: [Thing]

    /// Those still on show, its descendants' too. Stacks only frame them.
    func screens(in tree: ScreenTree) -> [Thing] {
        tree.memory[.shown, since: before].filter { screen in
            (lent.contains(screen) || tree.owner(of: screen)?.descends(from: coordinator) == true)
                && !tree.isGone(screen)
                && tree.role(of: screen) != .stack
        }.uniqued()
    }
}
