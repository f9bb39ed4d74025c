import FlowGraph

/// Tells work that can show nothing new. A model that recomputes on each change of its publishers is mostly that.
struct Repeats: SimulationPart {
    /// The same for as long as one event does nothing that navigation could depend on.
    struct Moment: Equatable {
        let event: Int
        let trigger: String?
        let changes: Int
    }

    struct Run {
        let moment: Moment
        let receiver: Atom?
        let inputs: [Value]
        let generics: [String: NamedType]
        let result: Value
        /// Any write may change a result that is exact data, and so may any other code.
        let writes: Int
        let region: Region
    }

    fileprivate enum Worker: QuickKey {
        case function(ObjectIdentifier)
        case listener(SourcePosition)
        /// It passes one change on to every screen that watches, and so shows the same again and again.
        case servicesListener(SourcePosition)

        var quickHash: UInt {
            switch self {
            case .function(let function): function.quickHash
            case .listener(let position), .servicesListener(let position):
                position.file.quickHash ^ position.line.quickHash
            }
        }
    }

    final class History {
        /// Counts the writes of anything but data.
        fileprivate(set) var changes: Int = 0
        fileprivate var writes: Int = 0
        /// The step after which code that refers to nothing of the interface is left out.
        var endOfDetour: Int = .max
        /// For each function, its last run that changed nothing.
        fileprivate var runs: QuickTable<ObjectIdentifier, Run?> = QuickTable()
        /// The steps that each has taken since it last showed or made anything.
        fileprivate var fruitlessSteps: QuickTable<Worker, Int> = QuickTable()
        /// The object that each function last ran for.
        fileprivate var receivers: QuickTable<ObjectIdentifier, Instance?> = QuickTable()
        private var assigned: QuickTable<ObjectIdentifier, Set<String>> = QuickTable()
        private var deepNames: QuickTable<ObjectIdentifier, Set<String>> = QuickTable()
        private var names: QuickTable<ObjectIdentifier, Set<String>> = QuickTable()

        func assignedMembers(in function: Function) -> Set<String> {
            if let known = assigned[ObjectIdentifier(function)] { return known }
            var found: Set<String> = []
            for statement in function.body {
                statement.forEachPart { part in
                    switch part {
                    case .assign(.member(.member?, let name), _, _),
                        .call(.member(.member(.member?, let name)?, "append"), _, _):
                        found.insert(name)
                    case .assign(.member(.name(let base)?, let name), _, _) where base != "self": found.insert(name)
                    default: break
                    }
                }
            }
            assigned.insert(found, for: ObjectIdentifier(function))
            return found
        }

        /// With those in the helpers that it calls, however deep.
        func names(behind function: Function, helpers: () -> [Method]) -> Set<String> {
            if let known = deepNames[ObjectIdentifier(function)] { return known }
            var (found, rest) = (names(in: function), helpers())
            while let next = rest.firstIndex(where: { found.contains($0.declaration.name) }) {
                found.formUnion(names(in: rest.remove(at: next).declaration))
            }
            deepNames.insert(found, for: ObjectIdentifier(function))
            return found
        }

        func names(in function: Function) -> Set<String> {
            if let known = names[ObjectIdentifier(function)] { return known }
            let found = function.body.mentionedNames
            names.insert(found, for: ObjectIdentifier(function))
            return found
        }
    }

    /// A change that only says that something happened.
    private struct Signal: Equatable {
        let moment: Moment
        let manner: WriteManner
        let value: Value
    }

    private static let mostFruitlessSteps: Int = 30_000

    unowned let simulation: Simulation

    /// A call that changed nothing gives the same again, until something changes or the event ends.
    /// What a service is asked about mere data, it answers the same in every event.
    func unlessRepeated(_ function: Function, in scope: Scope, _ run: () -> Value) -> Value {
        guard function.name != "init", machine.reads == nil, simulation.options.takesShortcuts else { return run() }
        let (inputs, receiver, before) = (scope.variables.map { essence($0.value) }, scope.frame.receiver, moment)
        if let last = history.runs[ObjectIdentifier(function), default: nil], last.receiver == receiver,
            last.inputs == inputs, last.generics == scope.frame.generics,
            !isExactData(last.result) || last.writes == history.writes && last.region === machine.region,
            last.moment == before
                || receiver?.object.map({ relevance.isService($0) && !$0.isFollowed }) ?? true
                    && inputs.allSatisfy(isData)
        {
            return last.result
        }
        let isHandedScreen = inputs.contains { $0.holds(where: simulation.isShowable) }
        // Code that many screens share, such as a base class's, may wire each of them.
        let isNew =
            receiver?.object.map { $0.isOwn && history.receivers[ObjectIdentifier(function), default: nil] !== $0 }
            ?? false
        if isNew { history.receivers[ObjectIdentifier(function), default: nil] = receiver?.object }
        let waiting = agenda.waiting
        func runOnce() -> Value { echoes.unlessKnown(function, in: scope, run) }
        func isFruit(_ result: Value) -> Bool { !makesNothing(function, result) || isNew && agenda.waiting > waiting }
        guard
            let result = isHandedScreen || agenda.linkRun != nil
                ? runOnce() : unlessFruitless(.function(ObjectIdentifier(function)), isFruit: isFruit, runOnce)
        else {
            machine.runClosures(in: scope.variables.map { Actual(value: $0.value) }, with: [])
            return function.result == nil ? [] : [.unknown]
        }
        if makesNothing(function, result) && moment == before {
            history.runs[ObjectIdentifier(function), default: nil] = Run(
                moment: before, receiver: receiver, inputs: inputs, generics: scope.frame.generics, result: result,
                writes: history.writes,
                region: machine.region)
        }
        return result
    }

    /// A listener that passes over a change which says no more than the one before.
    func withoutEchoes(_ work: @escaping (Slot.Change) -> Void) -> (Slot.Change) -> Void {
        guard simulation.options.takesShortcuts else { return work }
        var last: Signal?
        let place = machine.context.position
        let owner = context.trace?.receiver
        return { change in
            let signal =
                isMessage(change.value)
                ? nil : Signal(moment: moment, manner: change.manner, value: essence(change.value))
            guard signal == nil || signal != last else { return }
            last = signal
            listening(at: place, for: owner, isSignal: signal != nil) { work(change) }
        }
    }

    /// Runs a listener or a callback, unless it has long had nothing to show.
    func listening(at place: SourcePosition, for owner: Instance?, isSignal: Bool = false, _ work: () -> Void) {
        let isServices = owner.map { relevance.isService($0) && !$0.isAgent } ?? false
        guard isSignal || isServices, simulation.options.takesShortcuts else { return work() }
        func run() -> Value {
            work()
            return []
        }
        _ = unlessFruitless(isServices ? .servicesListener(place) : .listener(place), isFruit: { _ in false }, run)
    }

    func noteWrite(of value: Value, after earlier: Value) {
        echoes.noteWrite(of: value)
        history.writes += 1
        let before = earlier.elements
        let isNews = value.holds {
            !isData([$0]) && !before.contains($0) && !($0.object == nil && before.holdsOne(like: $0))
        }
        if isNews { history.changes += 1 }
    }

    func noteRemoval() { (history.changes, history.writes) = (history.changes + 1, history.writes + 1) }

    func notePin(of value: Value) {
        guard isMessage(value) else { return }
        history.changes += 1
        echoes.noteWrite(of: value)
    }

    private var history: History { simulation.history }

    private var moment: Moment {
        Moment(
            event: machine.context.event, trigger: machine.context.cause.trigger,
            changes: history.changes + record.count)
    }

    private func unlessFruitless(_ worker: Worker, isFruit: (Value) -> Bool, _ run: () -> Value) -> Value? {
        guard history.fruitlessSteps[worker, default: 0] <= Self.mostFruitlessSteps else {
            machine.cutOff("a function has taken over \(Self.mostFruitlessSteps) steps that led to no screen")
            return nil
        }
        var fruits: Int { if case .servicesListener = worker { record.variety } else { record.count } }
        let (steps, noted) = (machine.calls.steps, fruits)
        let result = run()
        let spent = history.fruitlessSteps[worker, default: 0] + machine.calls.steps - steps
        history.fruitlessSteps[worker, default: 0] = fruits > noted || isFruit(result) ? 0 : spent
        return result
    }

    /// Each call of a factory makes an object of its own.
    private func makesNothing(_ function: Function, _ result: Value) -> Bool {
        function.result == nil || result.functions.isEmpty && !result.carriedObjects.contains(where: \.isCreated)
    }

    /// Whether a listener may act on what the value is, and not only on its arrival.
    private func isMessage(_ value: Value) -> Bool {
        value.holds { atom in
            if atom.isMeasure { return false }
            guard let object = atom.object else { return atom.isKnown }
            return role(of: object) != .other || atom.carriesRoute
        }
    }

    /// Whether it is no message, and no way to an agent either.
    private func isData(_ value: Value) -> Bool {
        !isMessage(value) && !value.holds { $0.object.map { $0.isWired || $0.isModel(in: index) } ?? false }
    }

    private func essence(_ value: Value) -> Value {
        let isExact = value.contains { $0.object?.isValue == true || $0.list?.items.isExact == true }
        guard !isExact && value.contains(where: { $0.object != nil || $0.list != nil }) && isData(value) else {
            return value
        }
        // A path goes by the type of what it is given.
        return value.compactMap(\.object?.type).filter { $0.declaration?.kind == .struct }.map(Atom.type).nonEmpty ?? [
            .unknown
        ]
    }

    private func isExactData(_ value: Value) -> Bool {
        !value.contains(.unknown) && value.contains { $0.isData || $0 == .nothing }
    }
}
