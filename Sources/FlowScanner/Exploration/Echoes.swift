/// Remembers what long calls did, so that a call which is made again from another control need not run again.
///
/// Many taps end in one method, such as one that signs out or reloads. Its moves are then copied for each new cause.
struct Echoes: SimulationPart {
    /// The same for calls that do the same.
    fileprivate struct Call: Hashable {
        let function: ObjectIdentifier
        let receiver: Likeness
        let inputs: Likeness
        let generics: [String: NamedType]
        let link: LinkPattern?
    }

    fileprivate struct Outcome {
        /// The cases that the event had written, and the state of its screen.
        let state: Likeness
        /// The type of that screen, where the call left closures that run on its behalf.
        let screen: NamedType??
        /// The types that it showed, and how.
        let shown: Set<Likeness>
        let context: Context
        let from: Record.Mark
        let to: Record.Mark
        let result: Value
    }

    final class History {
        fileprivate var steps: QuickTable<ObjectIdentifier, Int> = QuickTable()
        fileprivate var outcomes: [Call: [Outcome]] = [:]
        fileprivate var written: (event: Int, cases: Likeness) = (0, .none)
    }

    /// A function is remembered once it has taken this many steps in all.
    private static let costly: Int = 2_000
    /// A shorter call may be what writes the state that a later one reads.
    private static let longCall: Int = 400

    unowned let simulation: Simulation

    func unlessKnown(_ function: Function, in scope: Scope, _ run: () -> Value) -> Value {
        let (identity, start) = (ObjectIdentifier(function), machine.calls.steps)
        defer { history.steps[identity, default: 0] += machine.calls.steps - start }
        guard history.steps[identity] ?? 0 > Self.costly, context.cause.origin != .entry, !context.isRendering
        else { return run() }
        let call = Call(
            function: identity, receiver: scope.frame.receiver.map(key) ?? .none,
            inputs: Likeness(scope.variables.map { Likeness($0.value.map(key)) }), generics: scope.frame.generics,
            link: context.link)
        let (state, screen) = (state, context.cause.screen?.type)
        let known = history.outcomes[call, default: []].filter { $0.screen ?? screen === screen }
        if let outcome = known.first(where: { $0.state == state }) ?? settled(known, of: function, in: scope) {
            record.echo(from: outcome.from, to: outcome.to, of: outcome.context, showing: outcome.shown, in: context)
            return outcome.result
        }
        let (mark, moment, waiting, changes) = (record.mark, context, agenda.waiting, simulation.history.changes)
        let result = run()
        let isLong = machine.calls.steps - start > Self.longCall
        if isLong || record.mark == mark && simulation.history.changes == changes && agenda.waiting == waiting,
            function.result == nil
                || result.contains(.unknown) && !result.holds(where: { $0.isFunction || $0.object?.isCreated == true })
                || result.allSatisfy({ $0.object?.isCreated == false }),
            !context.isRerun, !machine.isExhausted
        {
            let placed = record.placements[mark.placements...]
            // Closures that it leaves beside a new screen are that screen's, but an alert's are the caller's.
            let isCallers =
                agenda.waiting != waiting && (placed.isEmpty || placed.contains { role(of: $0.content) == .alert })
            let shown = Set(
                placed.map { Likeness([Likeness(identityOf: $0.content.type), Likeness(of: $0.manner.kind, 0)]) })
            history.outcomes[call, default: []].append(
                Outcome(
                    state: state, screen: isCallers ? .some(screen) : .none,
                    shown: shown.union(record.echoes[mark.echoes...].flatMap(\.shown)), context: moment, from: mark,
                    to: record.mark,
                    result: result))
        }
        return result
    }

    /// The same for routes that give the same views. `nil` for one that carries a closure.
    func likeness(ofRoute route: Atom) -> Likeness? {
        guard let parts = route.tagged?.payload ?? route.object?.arguments, route.carriesRoute else {
            return route.isFunction ? nil : key(of: route)
        }
        let inner = parts.values.map(likeness(ofRoute:))
        guard !inner.contains(nil) else { return nil }
        return Likeness([Likeness(of: route.tagged?.name ?? route.object?.type.name, 0)] + inner.compactMap(\.self))
    }

    func noteWrite(of value: Value) {
        guard value.carriesRoutes else { return }
        let earlier = history.written.event == context.event ? history.written.cases : .none
        history.written = (context.event, Likeness([earlier, Likeness(of: value.caseNames(), 0)]))
    }

    /// A call that has done the same in several states does not depend on them, unless it is there to read one.
    private func settled(_ outcomes: [Outcome], of function: Function, in scope: Scope) -> Outcome? {
        guard let last = outcomes.last, outcomes.count > (simulation.isHurried ? 0 : 2),
            outcomes.allSatisfy({ $0.shown == last.shown })
        else { return nil }
        let isBlind =
            function.parameters.isEmpty && index.reach(ofMember: function.name, in: scope.frame.owner).contains(.moves)
        return isBlind && (last.shown.isEmpty || outcomes.count < 4) ? nil : last
    }

    private var history: History { simulation.echoes }

    private var state: Likeness {
        Likeness([
            history.written.event == context.event ? history.written.cases : .none,
            context.cause.screen?.likenessOfState ?? .none,
        ])
    }

    /// What can be changed or shown counts by its identity, and data by what the code can tell of it.
    private func key(of atom: Atom) -> Likeness {
        switch atom {
        case .object(let object):
            let isOne =
                role(of: object) != .other || object.isWired || object.steers || object.isRouter
                || !object.homes.isEmpty && object.isCreated
            return isOne
                ? Likeness(identityOf: object)
                : atom.carriesRoute || object.isValue ? object.likeness : Likeness(identityOf: object.type)
        case .function(let closure):
            return Likeness([atom.likeness, closure.likeness, closure.receiver.map { key(of: .object($0)) } ?? .none])
        case .binding(let slot): return Likeness(identityOf: slot)
        default: return atom.likeness
        }
    }
}
