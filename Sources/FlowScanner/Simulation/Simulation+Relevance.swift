/// Which code is worth running. Most of an app never touches navigation, and leaving it unparsed makes a scan quick.
extension Simulation {
    func mayEnter(_ instance: Instance, with arguments: [Actual] = []) -> Bool {
        if instance.isWired || instance.isInitialized || instance.type.isExternal { return true }
        if context.actor == .coordinator && instance.isCreated && instance.birth.actor == .coordinator { return true }
        return mayEnter(instance.type, with: arguments)
    }

    func mayEnter(_ type: NamedType, with arguments: [Actual]) -> Bool {
        if type.isExternal { return index.listings[type.name] != nil }
        if isWired(arguments.values) { return true }
        guard context.actor.child == nil else { return false }
        let topics: WordIndex.Topics = index.topics(of: type)
        return context.actor.isCoordinator ? !topics.isEmpty : !topics.isDisjoint(with: [.navigation, .presenting])
    }

    /// Whether the coordinator can be reached through the value.
    func isWired(_ value: Value, depth: Int = 3) -> Bool {
        value.contains { atom in
            switch atom {
            case .object(let instance): instance.isWired && (instance === subject || !isScreenOnItsOwnBehalf(instance))
            case .function(let callable): callable.birth.actor.isCoordinator
            case .tagged(let tagged): depth > 0 && isWired(tagged.payload.values, depth: depth - 1)
            case .binding(let slot): slot.owner.isWired
            default: false
            }
        }
    }

    /// A screen hands itself to its subviews as their delegate, but its delegate methods are run anyway.
    private func isScreenOnItsOwnBehalf(_ instance: Instance) -> Bool {
        context.actor == .screen(instance) && role(of: instance) == .page
    }
}
