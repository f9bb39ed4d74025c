import FlowGraph

/// Finds coordinators that are freed while their screens still need them.
struct HoldJudge {
    /// One line that makes a coordinator, as one event reaches it.
    private struct Way: Hashable {
        let type: NamedType
        let made: CodeLine?
        let event: CodeLine?
    }

    let runner: Runner
    /// `nil` for a way on which some run keeps it.
    private var unheld: [(way: Way, child: Verdicts.FreedChild?)] = []
    private var releasedEarly: [Verdicts.FreedChild] = []
    private var isOwnedByScreens: [NamedType: Bool] = [:]

    init(runner: Runner) { self.runner = runner }

    mutating func judgeStart(of visit: Visit, at aftermath: Aftermath) {
        let coordinator = visit.coordinator
        let way = Way(
            type: coordinator.type, made: coordinator.origin, event: visit.trail.last { $0.kind != .callback }?.place)
        let screens = visit.screens(in: runner.screens)
        guard !screens.isEmpty else { return }
        // One that goes with its maker is no fault of its own, and one that asked to be let go had been stored.
        let isFreed = coordinator.marks.contains(.freed) && coordinator.maker?.marks.contains(.freed) != true
        let hasEnded = aftermath.run.happenings.removals.contains {
            $0.holder.serial < coordinator.serial && $0.callers.contains(coordinator) && $0.callers.last !== coordinator
        }
        guard !isFreed || !hasEnded else { return }
        let child =
            isFreed && !runner.index.hasUnseenSuperclass(coordinator.type)
            ? needs(
                coordinator,
                screens
                    + runner.memory[.objects, since: visit.before].filter {
                        runner.screens.isController($0) && !$0.marks.contains(.freed)
                    }) : nil
        let found = child.map { need in
            let made = Audit.Step("nothing stores \(coordinator.type.name)", at: coordinator.origin?.position)
            return Verdicts.FreedChild(start: visit.start, source: made.source, proof: [made, need])
        }
        if let position = unheld.firstIndex(where: { $0.way == way }) {
            if found == nil { unheld[position].child = nil }
        } else {
            unheld.append((way, found))
        }
        guard !isFreed, isOwnedByScreens[coordinator.type] != false else { return }
        let apart = StrongWays(from: runner.memory[.roots]) {
            !screens.contains($0.to) && !($0.to.serial > visit.firstSerial && runner.screens.isShown($0.to))
        }
        isOwnedByScreens[coordinator.type] = !apart.contains(coordinator) && runner.living.contains(coordinator)
    }

    /// A release in `viewDidDisappear` also happens when another screen of the flow covers that one.
    mutating func judgeRelease(of visits: [Visit], at aftermath: Aftermath) {
        for removal in aftermath.run.happenings.removals {
            guard let first = removal.disappearing, !runner.screens.isGone(first) else { continue }
            for visit in visits
            where visit.coordinator.marks.contains(.freed)
                && removal.callers.contains(where: { $0.serial <= visit.coordinator.serial })
            {
                let screens = visit.screens(in: runner.screens)
                guard screens.contains(first), let second = screens.last, second !== first else { continue }
                let source =
                    runner.index.members(named: "viewDidDisappear", of: first.type).methods.first
                    ?? runner.index.members(named: "viewWillDisappear", of: first.type).methods.first
                let release = Audit.Step(
                    "\(first.type.name) disappears, and \(removal.holder.type.name) releases \(visit.coordinator.type.name)",
                    at: removal.place.position)
                releasedEarly.append(
                    Verdicts.FreedChild(
                        start: visit.start, source: source.map { $0.file.position($0.declaration.line) },
                        proof: aftermath.trail.dropFirst(visit.trail.count).map(\.step) + [release],
                        screens: (first.type.name, second.type.name)))
            }
        }
    }

    func report(to verdicts: inout Verdicts) {
        verdicts.unheld = unheld.compactMap(\.child)
        (verdicts.releasedEarly, verdicts.isOwnedByScreens) = (releasedEarly, isOwnedByScreens)
    }

    /// A weak reference to it from one of the screens. Without one, it has done its work and may go.
    private func needs(_ coordinator: Thing, _ screens: [Thing]) -> Audit.Step? {
        for holder in StrongWays(from: screens, following: { !runner.isCoordinator($0.to) }).reached {
            for cell in holder.cells
            where cell.strength == .weak && cell.value.thing === coordinator && (cell.field != nil || holder.isVariable)
            {
                let place = Link(from: holder, cell: cell, to: coordinator).place
                let name = holder.isVariable ? "a closure" : holder.type.name
                return Audit.Step(
                    "\(name) holds \(coordinator.type.name) weakly"
                        + (holder.isVariable ? "" : " through \(cell.name)"), at: place?.position)
            }
        }
        return nil
    }
}
