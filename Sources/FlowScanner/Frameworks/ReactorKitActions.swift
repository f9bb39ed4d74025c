/// ReactorKit: what is sent to a reactor's `action` reaches its `mutate(action:)`.
final class ReactorKitActions: Framework {
    private unowned let simulation: Simulation
    private var subjects: [Instance: Instance] = [:]

    init(_ simulation: Simulation) { self.simulation = simulation }

    func read(_ name: String, of reactor: Instance) -> Value? {
        guard name == "action", !reactor.type.isExternal, simulation.index.inherits(reactor.type, from: "Reactor")
        else { return nil }
        if let known = subjects[reactor] { return [.object(known)] }
        let actions = simulation.makeInstance(
            of: simulation.index.external("ActionSubject"), .part(of: reactor, name: name))
        subjects[reactor] = actions
        simulation.listen(to: actions.slot("")) { [unowned simulation] change in
            _ = simulation.send("mutate", to: [.object(reactor)], [Actual(label: "action", value: change.value)])
        }
        return [.object(actions)]
    }
}
