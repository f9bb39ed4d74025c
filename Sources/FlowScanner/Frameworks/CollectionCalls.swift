/// The standard library's collections and optionals, which stand for the elements that they hold.
final class CollectionCalls: Framework {
    static let elementProperties: Set<String> = ["first", "last", "values", "lazy", "element", "wrappedValue"]

    private static let transforms: Set<String> = ["map", "flatMap", "compactMap", "mapValues"]
    private static let selections: Set<String> = [
        "filter", "first", "last", "sorted", "reversed", "enumerated", "randomElement", "shuffled", "dropFirst",
        "dropLast",
        "prefix", "suffix", "forEach", "joined", "then",
    ]
    private static let tests: Set<String> = ["contains", "firstIndex", "lastIndex", "index", "allSatisfy"]

    private unowned let simulation: Simulation

    init(_ simulation: Simulation) { self.simulation = simulation }

    static func handles(_ name: String) -> Bool {
        transforms.contains(name) || selections.contains(name) || tests.contains(name)
    }

    /// What a mutating method does to its receiver.
    static func manner(of name: String, _ arguments: [Actual]) -> Slot.Change.Manner? {
        switch name {
        case "append", "insert", "updateValue": .add
        case "toggle": .replace
        case "removeAll": arguments.isEmpty ? .removeAll : .removeOne
        case "removeLast":
            // Removing as many as there are empties it.
            arguments.first?.written?.expression.lastName == "count" ? .removeAll : .removeOne
        case "remove", "removeFirst", "popLast", "removeValue", "removeSubrange", "removeObject": .removeOne
        default: nil
        }
    }

    func construct(_ type: NamedType, _ arguments: [Actual]) -> Value? {
        guard type.isExternal else { return nil }
        switch type.name {
        case "Array", "Set", "Optional": return arguments.values
        case "String": return arguments.values.types.map { .text($0.simpleName) }.nonEmpty ?? [.unknown]
        case "Task": return simulation.runClosures(in: arguments, with: []).prefix(0) + [.unknown]
        default: return nil
        }
    }

    func respond(to call: Invocation) -> Value? {
        if call.name == "hasPrefix" || call.name == "contains", !call.first.texts.isEmpty {
            simulation.noteLink(call.receivers, equals: call.first)
        }
        guard Self.handles(call.name) else { return nil }
        let element = [Actual(value: call.receivers.nonEmpty ?? [.unknown])]
        let results = call.arguments.values.gathering { atom in
            switch atom {
            case .function, .keyPath: simulation.call([atom], element)
            default: []
            }
        }
        if Self.transforms.contains(call.name) { return results }
        return Self.tests.contains(call.name) || call.receivers.isEmpty
            ? [.unknown] : call.name == "forEach" ? [] : call.receivers
    }
}
