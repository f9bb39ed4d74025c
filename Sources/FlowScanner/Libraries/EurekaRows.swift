/// Eureka: a row with a presentation mode shows the controller that its provider makes.
final class EurekaRows: LibraryModel {
    private static let manners: [String: Manner] = [
        "show": Manner(.push), "presentModally": Manner(.present), "popover": Manner(.present, style: .popover),
    ]

    static let vocabulary: Vocabulary = Vocabulary(sign: "Eureka", moves: ["presentationMode"])

    let stage: Stage

    init(_ stage: Stage) { self.stage = stage }

    func respond(to call: Invocation) -> Value? {
        call.name == "callback" && call.receivers.types.contains { $0.name == "ControllerProvider" } ? call.first : nil
    }

    func handle(_ change: Slot.Change, to name: String, of row: Instance) -> Bool {
        guard name == "presentationMode" else { return false }
        var isHandled = false
        for mode in change.value.tags {
            guard let manner = Self.manners[mode.name], let provider = mode.payload["controllerProvider"] else {
                continue
            }
            let builders = provider.functions + provider.tags.flatMap(\.payload.values.functions)
            stage.place(machine.call(builders.map(Atom.function), []), manner)
            isHandled = true
        }
        return isHandled
    }
}
