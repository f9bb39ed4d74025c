/// Eureka: a row with a presentation mode shows the controller that its provider makes.
final class EurekaRows: LibraryModel {
    private static let manners: [String: Manner] = [
        "show": Manner(.push), "presentModally": Manner(.present), "popover": Manner(.present, style: .popover),
    ]

    static let vocabulary: Vocabulary = Vocabulary(
        sign: "Eureka", moves: ["presentationMode"], screens: ["ButtonRow", "ButtonRowOf"])

    let stage: Stage

    init(_ stage: Stage) { self.stage = stage }

    func respond(to call: Invocation) -> Value? {
        if ["cellUpdate", "cellSetup"].contains(call.name), let closure = call.arguments.first, !call.objects.isEmpty {
            for row in call.objects { row.captions.append(Control.Caption(role: .setUp, argument: closure)) }
            machine.runClosures(in: call.arguments, with: [])
            return call.receivers
        }
        return call.name == "callback" && call.receivers.types.contains { $0.name == "ControllerProvider" }
            ? call.first : nil
    }

    /// The closure of a row's initializer is handed the row.
    func initialize(_ row: Instance, _ arguments: [Actual]) -> Bool {
        guard row.type.name.hasSuffix(in: ["Row", "RowOf"]), row.type.isExternal, index.isImported("Eureka"),
            let setUp = arguments.last,
            setUp.isTrailing || setUp.label == nil
        else { return false }
        machine.runClosures(in: [setUp], with: [.object(row)])
        return !setUp.value.functions.isEmpty
    }

    func handle(_ change: Slot.Change, to name: String, of row: Instance) -> Bool {
        guard name == "presentationMode" else { return false }
        var isHandled = false
        for mode in change.value.tags {
            guard let manner = Self.manners[mode.name], let provider = mode.payload["controllerProvider"] else {
                continue
            }
            let builders = provider.functions + provider.tags.flatMap(\.payload.values.functions)
            machine.scoped {
                machine.context.cause.control = Control(.object(row))
                stage.place(machine.call(builders.map(Atom.function), []), manner)
            }
            isHandled = true
        }
        return isHandled
    }
}
