/// A link that is only stored as it arrives, and taken up when a screen next appears or the app becomes active.
struct KeptLinks: SimulationPart {
    struct Reader {
        let function: Function
        /// The type whose other methods it may call.
        let owner: NamedType?
        let run: () -> Void
    }

    private static let occasions: Set<String?> = [
        "onAppear", "task", "viewDidLoad", "viewWillAppear", "viewDidAppear",
    ]

    unowned let simulation: Simulation

    func note(_ callable: Callable, named name: String?) {
        guard Self.occasions.contains(name), case .closure(let function, _) = callable.target else { return }
        agenda.linkReaders.append(
            Reader(function: function, owner: callable.receiver?.type) { _ = machine.call(callable.copy(), []) })
    }

    func note(_ method: Method, of object: Instance) {
        let name = method.declaration.name
        guard Self.occasions.contains(name) || name.hasSuffix("DidBecomeActive") else { return }
        agenda.linkReaders.append(
            Reader(function: method.declaration, owner: object.type) {
                _ = machine.invoke(method, on: .object(object), nil)
            })
    }

    func note(_ change: Slot.Change, to slot: Slot) {
        guard let link = context.link, link.isEntry, change.manner == .replace, !slot.owner.type.isExternal,
            !slot.owner.isBeingMade, slot.field?.declaration.type?.isOptional == true,
            change.value.tags.contains(where: { $0.circumstances.link?.length ?? 0 > 0 })
                || change.value.objects.contains(where: { $0.isOfLink && $0.type.name == "URL" })
        else { return }
        agenda.delegateCalls.append {
            guard slot.listeners.isEmpty else { return }
            for reader in readers(of: slot) {
                // What the reader does besides is not the link's doing, so only a test of the value brings it back.
                simulation.event(Cause(.unknown), as: .app) {
                    context.link = LinkPattern(channel: link.channel, isEntry: false)
                    machine.pinning(slot, to: change, reader.run)
                }
            }
        }
    }

    private func readers(of slot: Slot) -> [Reader] {
        func names(behind function: Function, in type: NamedType?) -> Set<String> {
            simulation.history.names(behind: function) { type.map(index.methods(declaredIn:)) ?? [] }
        }
        let takers = index.methods(declaredIn: slot.owner.type).map(\.declaration).filter {
            names(behind: $0, in: slot.owner.type).contains(slot.name)
        }
        return agenda.linkReaders.uniqued { ObjectIdentifier($0.function) }.filter {
            !names(behind: $0.function, in: $0.owner).isDisjoint(with: takers.map(\.name) + [slot.name])
        }
    }
}
