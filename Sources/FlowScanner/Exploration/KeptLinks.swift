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

    private static let mostKept: Int = 2
    private static let mostReaders: Int = 8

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
            !slot.owner.isBeingMade, slot.field?.declaration.type?.isOptional == true
        else { return }
        guard link.play == nil else {
            if change.value.contains(where: { $0.plain?.typeNames.first == "URL" || $0.tagged?.type?.keyword == .enum }
            ),
                change.value.count == 1, agenda.linkRun?.kept.count ?? 0 < Self.mostKept
            {
                agenda.linkRun?.kept.append((slot, change))
            }
            return
        }
        guard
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

    /// With a real URL it is safe to try more: each method that takes and gives nothing, and reads the property or
    /// calls what gives it out.
    func allReaders(of slot: Slot) -> [Reader] {
        if let known = agenda.keptLinkReaders[slot] { return known }
        func methods(of type: NamedType, naming names: [String]) -> [Method] {
            index.methods(declaredIn: type).filter {
                $0.declaration.parameters.isEmpty && $0.declaration.name != "init"
                    && !simulation.history.names(in: $0.declaration).isDisjoint(with: names)
            }
        }
        let names =
            [slot.name]
            + methods(of: slot.owner.type, naming: [slot.name]).map(\.declaration).filter { $0.result != nil }
            .map(\.name)
        let files = Set(names.flatMap(index.files(mentioning:)).map(ObjectIdentifier.init))
        let types = Set(
            simulation.latest.keys.filter { index.files(of: $0).contains { files.contains(ObjectIdentifier($0)) } })
        let objects = machine.instances.filter { $0.isCreated && types.contains($0.type) && !$0.isStruct }
        // Of several objects of a type, the one that has been given the most is the one that leads on.
        let richest = Dictionary(grouping: objects, by: \.type).values.compactMap {
            $0.max { $0.held.functions.count < $1.held.functions.count }
        }
        let callers =
            ([slot.owner]
            + richest.filter { $0.type !== slot.owner.type }.sorted {
                ($0.birthTime, $0.type.name) < ($1.birthTime, $1.type.name)
            })
            .flatMap { object in
                methods(of: object.type, naming: names).filter { $0.declaration.result == nil }.map { method in
                    Reader(function: method.declaration, owner: object.type) {
                        _ = machine.invoke(method, on: .object(object), [])
                    }
                }
            }
        let all = Array((callers.nonEmpty ?? readers(of: slot)).prefix(Self.mostReaders))
        agenda.keptLinkReaders[slot] = all
        return all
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
