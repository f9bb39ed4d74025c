/// The standard library's collections and optionals, which stand for the elements that they hold.
final class CollectionCalls: LibraryModel {
    private static let transforms: QuickSet<String> = ["map", "flatMap", "compactMap", "mapValues"]
    private static let selections: QuickSet<String> = [
        "filter", "first", "last", "sorted", "reversed", "enumerated", "randomElement", "shuffled", "dropFirst",
        "dropLast",
        "prefix", "suffix", "forEach", "joined", "then",
    ]
    private static let tests: QuickSet<String> = ["contains", "firstIndex", "lastIndex", "index", "allSatisfy"]

    let stage: Stage

    init(_ stage: Stage) { self.stage = stage }

    static func handles(_ name: String) -> Bool {
        transforms.contains(name) || selections.contains(name) || tests.contains(name)
    }

    func construct(_ type: NamedType, _ arguments: [Actual]) -> Value? {
        guard type.isExternal else { return nil }
        switch type.name {
        case "Array", "Set", "Optional": return arguments.values
        case "String": return arguments.values.types.map { .text($0.simpleName) }.nonEmpty ?? [.unknown]
        case "Task": return machine.runClosures(in: arguments, with: []).prefix(0) + [.unknown]
        default: return nil
        }
    }

    func respond(to call: Invocation) -> Value? {
        if ["hasPrefix", "hasSuffix", "starts", "contains"].contains(call.name) {
            stage.links.noteComparison(of: call.receivers, with: call.first)
            stage.links.noteComparison(of: call.first, with: call.receivers)
        }
        guard Self.handles(call.name) else { return nil }
        let element = [Actual(value: call.receivers.nonEmpty ?? [.unknown])]
        let results = call.arguments.values.gathering { atom in
            switch atom {
            // The second parameter is the element too, after `enumerated()`, in a dictionary and in a comparison.
            case .function(let closure)
            where closure.parameterCount != nil && !call.receivers.tags.contains(where: \.name.isEmpty):
                machine.call([atom], element + element)
            case .function, .keyPath: machine.call([atom], element)
            default: []
            }
        }
        if Self.transforms.contains(call.name) { return results }
        return Self.tests.contains(call.name) || call.receivers.isEmpty
            ? [.unknown] : call.name == "forEach" ? [] : call.receivers
    }
}
