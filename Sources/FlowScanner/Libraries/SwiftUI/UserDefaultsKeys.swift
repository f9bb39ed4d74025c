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
    private var properties: [Key: [Slot]] = [:]
    /// The keys whose new value is being passed on.
    private var changing: Set<Key> = []

    init(_ stage: Stage) { self.stage = stage }

    func initialValue(of property: Property, in frame: Frame) -> Value? {
        if let key = Self.key(of: property), let owner = frame.receiver?.object {
            properties[key, default: []].append(owner.slot(property.name))
        }
        return nil
    }

    func didWrite(_ change: Slot.Change, toWrapped slot: Slot) {
        if let key = slot.field.flatMap({ Self.key(of: $0.declaration) }) {
            set(key, to: change.value, apartFrom: slot)
        }
    }

    func respond(to call: Invocation) -> Value? {
        guard !properties.isEmpty, call.name == "set" || call.name == "setValue", call.arguments.count == 2,
            call.arguments[1].label == "forKey", let written = call.arguments[1].firstWritten?.expression
        else { return nil }
        set(Key(written), to: call.first, apartFrom: nil)
        return nil
    }

    private static func key(of property: Property) -> Key? {
        property.wrapper("AppStorage")?.first { $0.label == nil }.map { Key($0.value) }
    }

    private func set(_ key: Key, to value: Value, apartFrom written: Slot?) {
        // A value that is not known would set off all that it could.
        guard value.count == 1, value[0] != .unknown, changing.insert(key).inserted else { return }
        defer { changing.remove(key) }
        for slot in properties[key] ?? [] where slot !== written && !slot.listeners.isEmpty {
            machine.write(value, manner: .replace, to: slot)
        }
    }
}
