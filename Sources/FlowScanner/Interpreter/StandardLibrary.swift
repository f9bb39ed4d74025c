/// Collections and optionals, which stand for the elements that they hold.
enum StandardLibrary {
    static let elementProperties: QuickSet<String> = ["first", "last", "values", "lazy", "element", "wrappedValue"]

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
}
