import FlowGraph

/// One run of an event.
struct Run {
    let happenings: Happenings
    let decisions: Decisions
}

/// The heap just after an event.
struct Aftermath {
    let run: Run
    /// The events that led here, this one last.
    let trail: [Occasion]
    let before: Memory.Checkpoint
    /// Things with a higher one were made by this event.
    let serial: Int

    /// The way out that the event is, if it ends a flow.
    var exit: Lifetime.Exit {
        if case .gesture(let exit) = trail.last?.kind, !run.happenings.isGestureRefused { exit } else { .finish }
    }

    /// One for each coordinator that the event made. A property's initial value is part of its holder.
    func visits(in runner: Runner) -> [Visit] {
        let tree = runner.screens
        let shown = runner.memory[.shown, since: before].filter { tree.role(of: $0) != .stack }
        return runner.memory[.coordinators, since: before].filter { !$0.marks.contains(.unwired) }.map { coordinator in
            let own = shown.first { tree.owner(of: $0)?.descends(from: coordinator) == true }
            let lent = own == nil ? shown.filter { $0.cells.contains { $0.value.thing === coordinator } } : []
            let places = Array((run.happenings.births[coordinator] ?? []).prefix(2))
            return Visit(
                coordinator: coordinator,
                key: Visit.Key(type: coordinator.type, places: places, firstScreen: (own ?? lent.first)?.type),
                trail: trail, turns: run.decisions.forced, before: before, firstSerial: serial, lent: lent)
        }
    }
}

extension Runner {
    func play(_ occasion: Occasion, deciding chosen: Decisions = Decisions()) -> Run {
        (decisions, happenings, sponsor) = (chosen, Happenings(), nil)
        occasion.perform()
        settle()
        defer { happenings = Happenings() }
        return Run(happenings: happenings, decisions: decisions)
    }

    /// All that is surely alive.
    var living: StrongWays { StrongWays(from: (memory[.roots] + screens.unplacedTops).uniqued()) }
}
