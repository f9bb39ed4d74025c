/// SwiftState: an event that is tried runs the handlers that were added for it.
final class StateMachines: LibraryModel {
    private struct Handler {
        let automaton: Instance
        let events: Value?
        let states: Value
        /// The route mapping that it was added with. It runs only where that gives a state.
        let mapping: Callable?
        let closure: Callable
    }

    private struct Attempt: Hashable {
        let automaton: Instance
        let event: String
        let cause: Int
        let route: String?
    }

    static let vocabulary: Vocabulary = Vocabulary(moves: ["tryEvent", "tryState"])

    let stage: Stage
    private var handlers: [Handler] = []
    private var attempts: Set<Attempt> = []
    private var mappings: [(automaton: Instance, closure: Callable)] = []
    private var routes: [(automaton: Instance, event: Value, to: Value)] = []

    init(_ stage: Stage) { self.stage = stage }

    func respond(to call: Invocation) -> Value? {
        if call.name == "=>" { return Value(tuple: [(nil, call.receivers), (nil, call.first)]) }
        guard let automaton = call.objects.first(where: { $0.type.name == "StateMachine" }) else {
            return nil
        }
        let transitions = call.arguments["transitions"] ?? (call.name.hasSuffix("Handler") ? call.first : [])
        let targets: Value = transitions.tags.flatMap {
            $0.payload.last?.value.elements.filter { [$0].tags.first?.name != "any" } ?? []
        }
        switch call.name {
        case "addRouteMapping", "addRoutes", "addHandler", "addAnyHandler":
            var closures = call.arguments.filter { $0.label != "condition" }.values.functions
            let mapping = call.name == "addRouteMapping" && !closures.isEmpty ? closures.removeFirst() : nil
            if let mapping { mappings.append((automaton, mapping)) }
            if let events = call.arguments["event"] { routes.append((automaton, events, targets)) }
            for closure in closures { stage.noteSubscription(closure) }
            handlers += closures.map {
                Handler(
                    automaton: automaton, events: call.arguments["event"], states: targets, mapping: mapping,
                    closure: $0)
            }
        case "tryEvent": for event in call.first { attempt(event, on: automaton) }
        case "tryState": run(on: automaton, event: [.nothing], to: call.first)
        default: break
        }
        return [.unknown]
    }

    private func attempt(_ event: Atom, on automaton: Instance) {
        guard let name = [event].tags.first?.name else { return }
        // Trying an event again shows nothing new, unless it has a cause of its own.
        let attempt = Attempt(
            automaton: automaton, event: name, cause: machine.context.event,
            route: machine.context.cause.trigger)
        guard attempts.insert(attempt).inserted else { return }
        let results = mappings.filter { $0.automaton === automaton }.map {
            (
                mapping: $0.closure,
                states: machine.call($0.closure, [Actual(value: [event]), Actual(value: [.unknown])])
            )
        }
        let mapped = results.flatMap(\.states)
        let listed: Value = routes.filter { $0.automaton === automaton && $0.event.tags.contains { $0.name == name } }
            .flatMap(\.to)
        run(
            on: automaton, event: [event], to: (mapped + listed).filter { $0 != .nothing }.nonEmpty ?? [.unknown],
            declined: results.filter { $0.states == [.nothing] }.map(\.mapping))
    }

    private func run(on automaton: Instance, event: Value, to states: Value, declined: [Callable] = []) {
        let transition: Value = [
            .tagged(
                Tagged(
                    name: "", payload: [Actual(label: "event", value: event), Actual(label: "toState", value: states)]))
        ]
        for handler in handlers
        where handler.automaton === automaton && !declined.contains(where: { $0 === handler.mapping }) {
            let isForEvent = handler.events.map { machine.equality($0, event) != .no } ?? true
            let isForState = handler.states.isEmpty || machine.equality(handler.states, states) != .no
            if isForEvent && isForState { _ = machine.call(handler.closure, [Actual(value: transition)]) }
        }
    }
}
