import FlowGraph

/// Asks, after each way out of a flow, whether its coordinator can still be reached.
struct ExitJudge {
    /// What one run of one event did to a visit that it ended.
    struct Outcome {
        let visit: Visit
        /// The cases of outside values that the run assumed. Runs that differ only in other tests are one way out.
        let cases: Set<Decisions.Turn>
        /// `nil` where it was released, or may have been.
        let kept: Verdicts.KeptChild?
        /// It has no screen for now, and waits for a callback.
        var isWaiting: Bool = false
    }

    private struct Hold {
        /// From the keeper.
        let link: Link
        let via: [String]
    }

    let runner: Runner
    private var kept: [Verdicts.KeptChild] = []
    private var finishing: Set<NamedType> = []
    private var doubts: [NamedType: Verdicts.Doubt] = [:]

    init(runner: Runner) { self.runner = runner }

    private var memory: Memory { runner.memory }

    /// `open` has each visit with the screens that it had before the event.
    mutating func judge(_ open: [(Visit, [Thing])], at aftermath: Aftermath) -> [Outcome] {
        let happenings = aftermath.run.happenings
        guard happenings.movedScreens || !happenings.removals.isEmpty else {
            return []
        }
        let ended = open.filter { visit, screens in
            screens.isEmpty ? isDismissedByItsKeeper(visit, happenings) : visit.screens(in: runner.screens).isEmpty
        }.map(\.0)
        guard !ended.isEmpty else { return [] }
        let cases = Set(aftermath.run.decisions.forks.filter(\.isSwitch).map(\.taken))
        let living = runner.living
        return ended.map { visit in
            guard let way = living.way(to: visit.coordinator) else {
                if aftermath.exit == .finish { finishing.insert(visit.coordinator.type) }
                return Outcome(visit: visit, cases: cases, kept: nil)
            }
            guard let keeper = keeper(of: visit, on: way, among: ended),
                !isInDoubt(visit, keptBy: keeper, at: aftermath)
            else {
                return Outcome(visit: visit, cases: cases, kept: nil)
            }
            let isWaiting = mayStillGoOn(visit, at: aftermath)
            return Outcome(
                visit: visit, cases: cases, kept: isWaiting ? nil : leak(of: visit, held: keeper, at: aftermath),
                isWaiting: isWaiting)
        }
    }

    /// A way out leaks only if it does on every run that ends the flow.
    mutating func settle(_ outcomes: [Outcome], isCutShort: Bool) {
        for outcome in outcomes {
            guard let leak = outcome.kept else { continue }
            let alike = outcomes.filter { other in
                other.visit.coordinator === outcome.visit.coordinator
                    && !other.cases.contains { turn in outcome.cases.contains { $0.site == turn.site && $0 != turn } }
            }
            guard alike.allSatisfy({ $0.kept != nil }) else { continue }
            if isCutShort { doubts[leak.start.child] = .limit } else { kept.append(leak) }
        }
    }

    func report(to verdicts: inout Verdicts) {
        (verdicts.kept, verdicts.finishing) = (kept, finishing)
        verdicts.doubts.merge(doubts) { first, _ in first }
    }

    /// A coordinator without screens has ended when its keeper, on its word, takes something out of where it is kept.
    private func isDismissedByItsKeeper(_ visit: Visit, _ happenings: Happenings) -> Bool {
        visit.screens(in: runner.screens).isEmpty
            && happenings.removals.contains { removal in
                removal.holder.serial < visit.coordinator.serial && removal.callers.contains(visit.coordinator)
                    && removal.holder[removal.name]?.things.contains(visit.coordinator) == true
            }
    }

    /// The last part of the way to a coordinator, from the object that was there before it and still holds it.
    private func keeper(of visit: Visit, on way: [Link], among ended: [Visit]) -> Hold? {
        let (coordinator, screens) = (visit.coordinator, runner.screens)
        guard !coordinator.marks.contains(.fixture),
            let position = way.lastIndex(where: {
                $0.from.isAppObject && $0.from.serial < coordinator.serial || $0.from === runner.globals
            }),
            way[position].cell.field != nil
        else { return nil }
        // What ended with it, or what is still in use and was made after it, answers for it.
        let isCovered =
            way.contains { link in
                ended.contains { $0.coordinator === link.from }
                    || screens.isGone(link.from) && link.from.serial < coordinator.serial
            } || way[(position + 1)...].contains { screens.isShown($0.from) || runner.isCoordinator($0.from) }
        return isCovered
            ? nil : Hold(link: way[position], via: way[position...].compactMap(\.cell.field?.declaration.name))
    }

    private func leak(of visit: Visit, held hold: Hold, at aftermath: Aftermath) -> Verdicts.KeptChild {
        let (coordinator, keeper, cell) = (visit.coordinator, hold.link.from, hold.link.cell)
        let calls = aftermath.run.happenings.calls.filter { !$0.method.isGetter }
        let heard = calls.first { $0.receiver === keeper && $0.caller !== keeper }
        let named = ([heard].compactMap(\.self) + calls).map(\.method.declaration.triggerName).filter { !$0.isEmpty }
        let keeperName = keeper === runner.globals ? cell.name : keeper.type.name
        // A helper that stores every child is not the line to change.
        let isOwnLine = cell.place?.file === coordinator.origin?.file && cell.place?.file === keeper.type.file
        let store = (isOwnLine ? cell.place : coordinator.origin)?.position
        let held = "\(keeperName) still holds \(coordinator.type.name) through \(hold.via.joined(separator: "."))"
        return Verdicts.KeptChild(
            start: visit.start, exit: aftermath.exit,
            callbacks: (named + aftermath.trail.suffix(1).map(\.name)).uniqued(),
            keeper: keeperName, store: store,
            callback: heard.map { $0.method.file.position($0.method.declaration.line) },
            repetition: repetition(of: visit, in: hold.link),
            proof: aftermath.trail.dropFirst(visit.trail.count).map(\.step) + [
                Audit.Step(held, at: hold.link.place?.position)
            ])
    }

    /// Notes the reason, where code that the rehearsal does not run may release it.
    private mutating func isInDoubt(_ visit: Visit, keptBy hold: Hold, at aftermath: Aftermath) -> Bool {
        let coordinator = visit.coordinator
        if [coordinator, coordinator.maker].contains(where: {
            $0.map { runner.index.hasUnseenSuperclass($0.type) } == true
        }) {
            doubts[coordinator.type] = .unseenSuperclass
        } else if memory[.escaped].contains(coordinator) {
            doubts[coordinator.type] = .escape
        } else if aftermath.run.happenings.wentOutward || hold.link.from.marks.contains(.outward) {
            doubts[coordinator.type] = .outward
        } else if mayBeReachedByWhatWasLost([coordinator, hold.link.from], at: aftermath) {
            doubts[coordinator.type] = .lostTrack
        } else {
            return false
        }
        return true
    }

    /// What the way out lost may have run. So may all that was lost before, where it called something unknown.
    private func mayBeReachedByWhatWasLost(_ targets: [Thing], at aftermath: Aftermath) -> Bool {
        var pending =
            aftermath.run.happenings.calledUnknownClosure
            ? memory[.lost] : Array(memory[.lost, since: aftermath.before])
        var seen = Set(pending)
        while let thing = pending.popLast() {
            if targets.contains(thing) { return true }
            for cell in thing.cells { cell.forEachThing { if seen.insert($0).inserted { pending.append($0) } } }
        }
        return false
    }

    /// Whether something that is yet to run releases it or shows it again: a callback that the way out set up, one that
    /// watches from before, or the `deinit` of an object that unseen code may or may not hold.
    private func mayStillGoOn(_ visit: Visit, at aftermath: Aftermath) -> Bool {
        let occasions = Occasions(runner: runner)
        let mayShowMore = !isDismissedByItsKeeper(visit, aftermath.run.happenings)
        var tried: Set<Occasion.Identity> = []
        let recent = memory[.handlers, since: aftermath.before]
        let living = runner.living
        let endings = memory[.objects, since: visit.before].filter {
            !$0.marks.contains(.freed) && !living.contains($0)
        }.flatMap { thing in
            runner.index.members(named: "deinit", of: thing.type).methods.map {
                occasions.occasion(.callback, calling: $0, on: thing)
            }
        }
        let watching = memory[.handlers, since: visit.before].dropLast(recent.count).filter {
            Handler($0).watchesScreens || aftermath.run.happenings.keptPromise && Handler($0).isPlainClosure
        }
        return (occasions.callbacks(recent + watching) + endings).contains {
            goesOn(visit, after: $0, depth: 0, mayShowMore: mayShowMore, tried: &tried)
        }
    }

    private func goesOn(
        _ visit: Visit, after occasion: Occasion, depth: Int, mayShowMore: Bool, tried: inout Set<Occasion.Identity>
    ) -> Bool {
        var plan = PathPlan()
        while let decisions = plan.next() {
            let before = memory.checkpoint
            defer { memory.restore(before) }
            let run = runner.play(occasion, deciding: decisions)
            plan.note(run.decisions)
            if mayShowMore && run.happenings.movedScreens && !visit.screens(in: runner.screens).isEmpty { return true }
            if !run.happenings.removals.isEmpty && !runner.living.contains(visit.coordinator) { return true }
            guard depth < 2 else { continue }
            let next = Occasions(runner: runner).callbacks(memory[.handlers, since: before]).filter {
                $0.kind == .callback && tried.insert($0.identity).inserted
            }
            if !run.happenings.movedScreens
                && next.contains(where: {
                    goesOn(visit, after: $0, depth: depth + 1, mayShowMore: mayShowMore, tried: &tried)
                })
            {
                return true
            }
        }
        return false
    }

    /// Takes the same way in again, and looks whether the keeper's property then has both.
    private func repetition(of visit: Visit, in link: Link) -> Verdicts.Repetition {
        guard let way = visit.trail.last,
            visit.trail.contains(where: { $0.kind != .beginning && $0.kind != .callback }),
            way.actor.map({ !runner.screens.isGone($0) && !$0.marks.contains(.freed) }) ?? true
        else { return .once }
        let before = memory.checkpoint
        defer { memory.restore(before) }
        _ = runner.play(way, deciding: Decisions(forced: visit.turns))
        let held = StrongWays(from: link.from[link.cell.name]?.things ?? []) {
            !runner.screens.isController($0.to) && !runner.isCoordinator($0.from)
        }
        guard
            memory[.coordinators, since: before].contains(where: {
                $0.type === visit.coordinator.type && held.contains($0)
            })
        else {
            return .once
        }
        return held.contains(visit.coordinator) ? .pilesUp : .replaced
    }
}
