/// ReactorKit: what is sent to a reactor's `action` reaches its `mutate(action:)`.
final class ReactorKitActions: LibraryModel {
    let stage: Stage
    private var subjects: [Instance: Instance] = [:]

    init(_ stage: Stage) { self.stage = stage }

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
