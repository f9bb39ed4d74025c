/// Tells work that can show nothing new. A model that recomputes on each change of its publishers is mostly that.
struct Repeats {
    /// The same for as long as one event does nothing that navigation could depend on.
    struct Moment: Equatable {
        let event: Int
        let trigger: String?
        let changes: Int
    }

    /// A change that only says that something happened.
    struct Signal: Equatable {
        let moment: Moment
        let manner: Slot.Change.Manner
        let value: Value
    }

    struct Run {
        let moment: Moment
        let receiver: Atom?
        let inputs: [Value]
        let result: Value
    }

    /// Counts the writes of anything but data.
    var changes: Int = 0
    /// For each function, its last run that changed nothing.
    var runs: [ObjectIdentifier: Run] = [:]
    /// For each function, the steps that it has taken since it last showed or made anything.
    var fruitlessSteps: [ObjectIdentifier: Int] = [:]
}

extension Simulation {
    /// A call that changed nothing gives the same again, until something changes or the event ends.
    func unlessRepeated(_ function: Function, in scope: Scope, _ run: () -> Value) -> Value {
        guard function.name != "init", reads == nil else { return run() }
        let inputs = scope.variables.map { essence($0.value) }
        let before = moment
        if let last = repeats.runs[ObjectIdentifier(function)], last.moment == before,
            last.receiver == scope.frame.receiver, last.inputs == inputs
        {
            return last.result
        }
        if repeats.fruitlessSteps[ObjectIdentifier(function), default: 0] > Limit.fruitlessSteps,
            !inputs.contains(where: { $0.objects.contains(where: isShowable) })
        {
            cutOff("a function has taken over \(Limit.fruitlessSteps) steps that led to no screen")
            return function.result == nil ? [] : [.unknown]
        }
        let (steps, noted) = (calls.steps, record.count)
        let result = run()
        // Each call of a factory makes an object of its own.
        let isShared =
            function.result == nil || result.functions.isEmpty && !result.carriedObjects.contains(where: \.isCreated)
        if isShared && record.count == noted {
            repeats.fruitlessSteps[ObjectIdentifier(function), default: 0] += calls.steps - steps
        } else {
            repeats.fruitlessSteps[ObjectIdentifier(function)] = nil
        }
        if isShared && moment == before {
            repeats.runs[ObjectIdentifier(function)] = Repeats.Run(
                moment: before, receiver: scope.frame.receiver, inputs: inputs, result: result)
        }
        return result
    }

    func signal(of change: Slot.Change) -> Repeats.Signal? {
        isMessage(change.value)
            ? nil : Repeats.Signal(moment: moment, manner: change.manner, value: essence(change.value))
    }

    /// Whether a listener may act on what the value is, and not only on its arrival.
    func isMessage(_ value: Value) -> Bool {
        value.contains { atom in
            guard let object = atom.object else { return atom != .unknown && atom != .nothing }
            return isShowable(object) || [atom].carriesRoutes
        }
    }

    private func essence(_ value: Value) -> Value { isData(value) && !value.objects.isEmpty ? [.unknown] : value }

    /// Whether the value holds no route, closure, flag, screen or way to the coordinator.
    private func isData(_ value: Value) -> Bool {
        value.allSatisfy { atom in
            guard let object = atom.object else { return atom == .unknown || atom == .nothing }
            return !object.isWired && !object.type.isScreenLogic && !isShowable(object) && ![atom].carriesRoutes
        }
    }

    func isNews(_ value: Value, beside earlier: Value) -> Bool {
        value.contains { !isData([$0]) && !earlier.contains($0) && !($0.object == nil && earlier.holdsOne(like: $0)) }
    }

    private var moment: Repeats.Moment {
        Repeats.Moment(
            event: context.event, trigger: context.cause.trigger,
            changes: repeats.changes + record.count + ownership.reports.count + ownership.removals.count)
    }
}
