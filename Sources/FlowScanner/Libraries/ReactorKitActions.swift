/// ReactorKit: what is sent to a reactor's `action` reaches its `mutate(action:)`.
final class ReactorKitActions: LibraryModel {
    let stage: Stage
    private var subjects: [Instance: Instance] = [:]

    init(_ stage: Stage) { self.stage = stage }

    func respond(to call: Invocation) -> Value? {
        call.receivers.types.first.flatMap { action(call.name, of: $0, call.arguments) }
    }

    func read(_ name: String, ofValue atom: Atom) -> Value? {
        [atom].types.first.flatMap { action(name, of: $0, []) }
    }

    /// In a view, `Reactor.Action` is that of the reactor which its `bind(reactor:)` takes.
    private func action(_ name: String, of type: NamedType, _ payload: [Actual]) -> Value? {
        guard type.isExternal, type.name == "Action", let view = machine.runningObject,
            let bind = index.members(named: "bind", of: view.type).methods.first(where: {
                $0.declaration.parameters.first?.label == "reactor"
            }),
            let reactor = bind.declaration.parameters.first?.type
        else { return nil }
        let actions = index.nested("Action", in: machine.resolve(reactor.name, in: Frame(of: bind))).map(
            index.unaliased)
        return [.tagged(Tagged(name: name, type: actions, payload: payload))]
    }

    func read(_ name: String, of reactor: Instance) -> Value? {
        guard name == "action", !reactor.type.isExternal, index.inherits(reactor.type, from: "Reactor")
        else { return nil }
        if let known = subjects[reactor] { return [.object(known)] }
        let actions = machine.makeInstance(
            of: index.external("ActionSubject"), .part(of: reactor, name: name))
        subjects[reactor] = actions
        stage.listen(to: actions.slot("")) { [unowned self] change in
            _ = machine.send("mutate", to: [.object(reactor)], [Actual(label: "action", value: change.value)])
        }
        return [.object(actions)]
    }
}
