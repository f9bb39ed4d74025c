/// Plays an app's events on one heap: into each coordinator that an event makes, through its screens, and out again.
final class Tour {
    /// How many events in a row a coordinator's own screens are followed.
    private static let mostEvents: Int = 7
    private static let mostCallbacksInARow: Int = 3

    /// Where the tour stands.
    private struct Position {
        /// Each with the screens that it has now.
        var visits: [(visit: Visit, screens: [Thing])] = []
        var trail: [Occasion] = []
        /// Events since the last coordinator began.
        var depth: Int = 0
        var seen: Itinerary.Leg = Itinerary.Leg()
    }

    private let runner: Runner
    /// Whether it only looks for leaks of the object that it begins with.
    private let staysPut: Bool
    private let empty: Memory.Checkpoint
    private var isLaunching: Bool = false
    /// The class of its host.
    private var subject: NamedType?
    private var itinerary: Itinerary = Itinerary()
    private var exits: ExitJudge
    private var holds: HoldJudge
    private var loops: LoopJudge
    private var keepers: KeeperJudge
    private var found: Verdicts = Verdicts()

    init(_ runner: Runner, staysPut: Bool) {
        (self.runner, self.staysPut) = (runner, staysPut)
        keepers = KeeperJudge(runner: runner)
        empty = runner.memory.checkpoint
        (exits, holds, loops) = (ExitJudge(runner: runner), HoldJudge(runner: runner), LoopJudge(runner: runner))
    }

    var verdicts: Verdicts {
        var all = found
        (all.loops, all.keptAlive) = (loops.loops, keepers.found)
        exits.report(to: &all)
        holds.report(to: &all)
        return all
    }

    private var memory: Memory { runner.memory }
    private var occasions: Occasions { Occasions(runner: runner) }

    func begin(with opening: Opening) {
        let occasion = opening.occasion(in: runner)
        (runner.entered, isLaunching) = ([], opening.isLaunch)
        if staysPut, case .alone(let type) = opening { subject = type }
        itinerary.begin(with: occasion)
        play(occasion, from: Position())
        memory.restore(empty)
    }

    /// Returns whether the event, or one that it led to, had to do with screens or coordinators.
    @discardableResult
    private func play(_ occasion: Occasion, from position: Position) -> Bool {
        if let known = itinerary.outcome(of: occasion), !known || position.visits.isEmpty && occasion.kind != .guess {
            return known
        }
        var plan = PathPlan(combines: staysPut)
        var outcomes: [ExitJudge.Outcome] = []
        var (matters, isSpent) = (false, false)
        while let decisions = plan.next() {
            isSpent = itinerary.hasUsedItsSteps(occasion) && !plan.isDoubting
            guard !isSpent else { break }
            let (before, serial) = (memory.checkpoint, memory.serial)
            let run = runner.play(occasion, deciding: decisions)
            let first = position.visits.last?.visit.firstSerial ?? .max
            itinerary.note(run, of: occasion, in: position.seen)
            plan.note(run.decisions) { fork, turn in
                // A turn that another event has taken may close a loop with this one's objects.
                guard !staysPut else { return true }
                // What the event itself made cannot be what releases an older coordinator.
                guard fork.receiver <= serial else { return itinerary.turns.contains(turn) ? nil : true }
                return !(fork.receiver > first ? position.seen.turns : itinerary.turns).contains(turn)
            }
            defer { memory.restore(before) }
            let aftermath = Aftermath(run: run, trail: position.trail + [occasion], before: before, serial: serial)
            if isLaunching && position.trail.isEmpty { found.launched.formUnion(memory[.objects].map(\.type)) }
            note(aftermath, from: position)
            matters = matters || run.happenings.concernsFlows
            guard !run.happenings.isCut else { continue }
            let ended = occasion.kind == .guess ? [] : judge(aftermath, from: position)
            outcomes += ended
            if ended.contains(where: { $0.kept != nil }) { plan.isDoubting = true }
            // What follows a flow is toured from its parent.
            let over = ended.filter { !$0.isWaiting }
            guard over.isEmpty || !run.happenings.births.isEmpty else { continue }
            var next = position
            next.trail = aftermath.trail
            // A coordinator that begins to show screens only later is one that its parent keeps for reuse.
            next.visits.removeAll { visit, screens in
                screens.isEmpty && occasion.kind != .callback
                    || over.contains { $0.visit.coordinator === visit.coordinator }
            }
            matters = goOn(from: next, after: aftermath) || matters
        }
        if isSpent, let visit = position.visits.last?.visit { found.doubts[visit.coordinator.type] = .limit }
        if isSpent || plan.leavesCodeOut { giveUp(at: .branches, in: occasion) }
        exits.settle(outcomes, isCutShort: plan.isCutShort)
        itinerary.note(occasion, matters: matters)
        return matters
    }

    private func note(_ aftermath: Aftermath, from position: Position) {
        let (happenings, gestures) = (aftermath.run.happenings, Gestures(screens: runner.screens))
        let written = memory.holders(writtenSince: aftermath.before)
        loops.search(from: written)
        if let host, !happenings.isCut { keepers.judge(host, written: written, since: aftermath.before) }
        if happenings.isCut || happenings.isShortened { giveUp(at: .steps, in: aftermath.trail.last) }
        found.dismissible.formUnion(memory[.shown, since: aftermath.before].filter(gestures.hasOwnWayOut).map(\.type))
        guard happenings.isCut else { return }
        for coordinator in position.visits.suffix(1).map(\.visit.coordinator) + happenings.births.keys {
            found.doubts[coordinator.type] = .limit
        }
    }

    /// What a tour that stays put is about.
    private var host: Thing? { staysPut ? memory[.roots].first(where: \.isAppObject) : nil }

    private func leaveOut(_ events: [Occasion]) {
        if let event = events.first(where: { itinerary.outcome(of: $0) == nil }) { giveUp(at: .events, in: event) }
    }

    private func giveUp(at limit: Verdicts.Limit, in occasion: Occasion?) {
        guard let subject, found.unfinished.isEmpty else { return }
        found.unfinished = [
            Verdicts.Unfinished(type: subject, limit: limit, source: occasion?.place?.position ?? subject.position)
        ]
    }

    private func judge(_ aftermath: Aftermath, from position: Position) -> [ExitJudge.Outcome] {
        let ended = exits.judge(position.visits, at: aftermath)
        loops.searchGarbage(of: ended.map(\.visit), after: aftermath)
        holds.judgeRelease(of: position.visits.map(\.visit), at: aftermath)
        return ended
    }

    private func goOn(from start: Position, after aftermath: Aftermath) -> Bool {
        var position = start
        let isFirst = position.trail.count == 1
        let born = staysPut ? [] : aftermath.visits(in: runner)
        for visit in born { holds.judgeStart(of: visit, at: aftermath) }
        let fresh = born.filter { itinerary.admits($0.key) }
        runner.touredPlaces.formUnion(fresh.compactMap(\.coordinator.origin))
        for visit in born where !itinerary.hasToured(visit.key) { found.doubts[visit.key.type] = .limit }
        guard fresh.isEmpty == born.isEmpty || isFirst else { return true }
        if aftermath.run.happenings.movedScreens || !fresh.isEmpty {
            position.visits = (position.visits.map(\.visit) + fresh).map { ($0, $0.screens(in: runner.screens)) }
            found.made.formUnion(fresh.map(\.coordinator.type))
            found.shown.formUnion(position.visits.filter { !$0.screens.isEmpty }.map(\.visit.coordinator.type))
        }
        (position.depth, position.seen) = fresh.isEmpty ? (position.depth + 1, position.seen) : (0, Itinerary.Leg())
        guard position.depth <= Self.mostEvents else {
            leaveOut(next(from: position, after: aftermath))
            return true
        }
        let results = next(from: position, after: aftermath).map { play($0, from: position) }
        let hosts = isFirst && !isLaunching ? memory[.roots, since: aftermath.before].filter(\.isAppObject) : []
        let parents = fresh.map(\.coordinator).filter { !$0.marks.contains(.freed) && itinerary.opens($0.type) }
        for parent in hosts + parents {
            for method in hosts.contains(parent) ? occasions.allMethods(of: parent) : occasions.waysOn(from: parent)
            where !runner.entered.contains(ObjectIdentifier(method.declaration)) {
                play(occasions.occasion(.guess, calling: method, on: parent), from: position)
            }
        }
        return results.contains(true)
    }

    /// Only what the last event brought about, since the rest was played from where the tour stood before.
    private func next(from position: Position, after aftermath: Aftermath) -> [Occasion] {
        let shown = memory[.shown, since: aftermath.before].uniqued().filter { !runner.screens.isGone($0) }
        let follows =
            position.trail.count == 1 || !position.visits.isEmpty
            || memory[.roots].contains(where: runner.isCoordinator)
        let hasMovedOn = shown.contains { $0.isAppObject || staysPut && runner.screens.role(of: $0) == .hosting }
        guard follows || !hasMovedOn else { return [] }
        let new = shown.filter { $0.isAppObject && position.seen.screens.insert($0.type).inserted }
        var next =
            position.visits.isEmpty ? [] : occasions.gestures(on: shown.filter { new.contains($0) || !$0.isAppObject })
        next += new.flatMap(occasions.actions)
        let callbacks = occasions.callbacks(memory[.handlers, since: aftermath.before])
        guard position.trail.reversed().prefix(while: { $0.kind == .callback }).count < Self.mostCallbacksInARow else {
            leaveOut(callbacks.filter { !position.seen.callbacks.contains($0.identity) })
            return next
        }
        // One helper may set up the controls of many screens.
        return next + callbacks.filter { position.seen.callbacks.insert($0.identity).inserted || !new.isEmpty }
    }
}
