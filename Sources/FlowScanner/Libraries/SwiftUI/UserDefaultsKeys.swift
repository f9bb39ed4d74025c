/// All `@AppStorage` properties with one key are one value, which `UserDefaults` can set too.
final class UserDefaultsKeys: LibraryModel {
    private enum Key: Hashable {
        case text(String)
        /// A constant goes by the names that lead to it.
        case constant(Set<String>)

        init(_ written: Expression) {
            self = if case .text(let text) = written { .text(text) } else { .constant([written].mentionedNames) }
        }
    }

    let stage: Stage
    /// The properties by which a body picks what it shows.
    private var deciding: [Key: [Slot]] = [:]

    init(_ stage: Stage) { self.stage = stage }

    func didBranch(on slots: [Slot], giving result: Value, switchingOn subject: Value?, rerun: @escaping () -> Value) {
        for slot in slots {
            guard let key = key(of: slot), deciding[key]?.contains(slot) != true else { continue }
            deciding[key, default: []].append(slot)
        }
    }

    func didWrite(_ change: Slot.Change, toWrapped slot: Slot) {
        if let key = key(of: slot) { set(key, to: change.value, apartFrom: slot) }
    }

    func respond(to call: Invocation) -> Value? {
        guard !deciding.isEmpty, call.name == "set" || call.name == "setValue", call.arguments.count == 2,
            call.arguments[1].label == "forKey", let written = call.arguments[1].firstWritten?.expression
        else { return nil }
        set(Key(written), to: call.first, apartFrom: nil)
        return nil
    }

    private func key(of slot: Slot) -> Key? {
        slot.field?.declaration.wrapper("AppStorage")?.first { $0.label == nil }.map { Key($0.value) }
    }

    private func set(_ key: Key, to value: Value, apartFrom written: Slot?) {
        // Taken out meanwhile, so that these writes are not passed on in turn.
        guard let slots = deciding.removeValue(forKey: key) else { return }
        for slot in slots where slot !== written && !slot.listeners.isEmpty {
            machine.write(value, manner: .replace, to: slot)
        }
        deciding[key] = (slots + deciding[key, default: []]).uniqued()
    }
}
