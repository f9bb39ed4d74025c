/// SwiftState: an event that is tried runs the handlers that were added for it.
final class StateMachines: Framework {
    private struct Handler {
        let machine: Instance
        let events: Value?
        let states: Value
        /// The route mapping that it was added with. It runs only where that gives a state.
        let mapping: Callable?
        let closure: Callable
    }

    private struct Attempt: Hashable {
        let machine: Instance.Origin
        let event: String
        let cause: Int
        let route: String?
    }

    private unowned let simulation: Simulation
    private var handlers: [Handler] = []
    private var attempts: Set<Attempt> = []
    private var mappings: [(machine: Instance, closure: Callable)] = []
    private var routes: [(event: Value, to: Value)] = []

    init(_ simulation: Simulation) { self.simulation = simulation }

    func respond(to call: Invocation) -> Value? {
        guard let machine = call.objects.first(where: { $0.type.name == "StateMachine" }) else {
            return nil
        }
        let transitions = call.arguments["transitions"] ?? (call.name.hasSuffix("Handler") ? call.first : [])
        let targets: Value = transitions.tags.flatMap {
            $0.payload.last?.value.filter { [$0].tags.first?.name != "any" } ?? []
        }
        switch call.name {
        case "addRouteMapping", "addRoutes", "addHandler", "addAnyHandler":
            var closures = call.arguments.filter { $0.label != "condition" }.values.functions
            let mapping = call.name == "addRouteMapping" && !closures.isEmpty ? closures.removeFirst() : nil
            if let mapping { mappings.append((machine, mapping)) }
            if let events = call.arguments["event"] { routes.append((events, targets)) }
            handlers += closures.map {
                Handler(
                    machine: machine, events: call.arguments["event"], states: targets, mapping: mapping, closure: $0)
            }
        case "tryEvent": for event in call.first { attempt(event, on: machine) }
        case "tryState": run(on: machine, event: [.nothing], to: call.first)
        default: break
        }
        return [.unknown]
    }

    func sweep() {
        for handler in handlers {
            // The names of its states are not those of routes that a parent could ask for.
            var cause = Cause(.unknown)
            cause.method = "tryEvent"
            simulation.event(cause, as: .coordinator, isRerun: true) {
                _ = simulation.call(handler.closure, [])
            }
        }
    }

    private func attempt(_ event: Atom, on machine: Instance) {
        guard let name = [event].tags.first?.name else { return }
        // Trying an event again shows nothing new, unless it has a cause of its own.
        let attempt = Attempt(
            machine: machine.origin, event: name, cause: simulation.context.event,
            route: simulation.context.cause.trigger)
        guard attempts.insert(attempt).inserted else { return }
        let results = mappings.filter { $0.machine === machine }.map {
            (
                mapping: $0.closure,
                states: simulation.call($0.closure, [Actual(value: [event]), Actual(value: [.unknown])])
            )
        }
        let mapped = results.flatMap(\.states)
        let listed: Value = routes.filter { $0.event.tags.contains { $0.name == name } }.flatMap(\.to)
        run(
            on: machine, event: [event], to: (mapped + listed).filter { $0 != .nothing }.nonEmpty ?? [.unknown],
            declined: results.filter { $0.states == [.nothing] }.map(\.mapping))
    }

    private func run(on machine: Instance, event: Value, to states: Value, declined: [Callable] = []) {
        let transition: Value = [
            .tagged(
                Tagged(
                    name: "", payload: [Actual(label: "event", value: event), Actual(label: "toState", value: states)]))
        ]
        for handler in handlers
        where handler.machine === machine && !declined.contains(where: { $0 === handler.mapping }) {
            let isForEvent = handler.events.map { simulation.equality($0, event) != .no } ?? true
            let isForState = handler.states.isEmpty || simulation.equality(handler.states, states) != .no
            if isForEvent && isForState { _ = simulation.call(handler.closure, [Actual(value: transition)]) }
        }
    }
}
