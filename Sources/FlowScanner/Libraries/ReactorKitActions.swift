/// ReactorKit: an action reaches `mutate`, its mutations reach `reduce`, and what that sets reaches each `pulse`.
final class ReactorKitActions: LibraryModel {
    let stage: Stage
    private var subjects: [Instance: Instance] = [:]

    init(_ stage: Stage) { self.stage = stage }

    func respond(to call: Invocation) -> Value? {
        if call.name == "pulse", let reactor = call.objects.first, case .keyPath(_, let path) = call.first.first {
            return pulse(String(path.drop { $0 == "$" }), of: reactor)
        }
        return call.receivers.types.first.flatMap { action(call.name, of: $0, call.arguments) }
    }

    private func pulse(_ property: String, of reactor: Instance) -> Value {
        let stream = machine.makeInstance(of: index.external("Observable"), .part(of: reactor, name: property))
        // A wrapped property is changed in place, so all copies of the state share it.
        for state in machine.read("initialState", of: [.object(reactor)]).objects {
            for slot in machine.bindings(to: property, of: state) {
                stage.listen(to: slot, isFromNow: true) { [unowned self] in
                    machine.write($0.value, manner: .add, to: stream.slot(""))
                }
            }
        }
        atLast(for: reactor, named: property) { [unowned self] in
            machine.write([.unknown], manner: .add, to: stream.slot(""))
        }
        return [.object(stream)]
    }

    /// Services send mutations too, which are not seen and may be any.
    private func atLast(for reactor: Instance, named name: String, _ work: @escaping () -> Void) {
        let unseen = Callable(
            .builtIn { _ in
                work()
                return []
            }, birth: machine.context)
        stage.escape(unseen, into: machine.runningObject ?? reactor, name: name)
    }

    private func reduce(_ mutations: Value, in reactor: Instance) {
        for mutation in mutations.tags {
            guard mutation.type?.isExternal == true || ["just", "of", "concat", "merge"].contains(mutation.name) else {
                reduce(mutation, in: reactor)
                continue
            }
            reduce(mutation.payload.values, in: reactor)
        }
    }

    private func reduce(_ mutation: Tagged, in reactor: Instance) {
        let old = machine.read("initialState", of: [.object(reactor)])
        let arguments = [Actual(label: "state", value: old), Actual(label: "mutation", value: [.tagged(mutation)])]
        _ = machine.atAnyTime { machine.send("reduce", to: [.object(reactor)], arguments) }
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
            reduce(
                machine.send("mutate", to: [.object(reactor)], [Actual(label: "action", value: change.value)]),
                in: reactor)
        }
        if let method = index.members(named: "reduce", of: reactor.type).methods.first(where: \.declaration.hasBody) {
            atLast(for: reactor, named: "reduce") { [unowned self] in
                if !machine.hasRunWhole(method.declaration) { _ = machine.invoke(method, on: .object(reactor), nil) }
            }
        }
        return [.object(actions)]
    }
}
