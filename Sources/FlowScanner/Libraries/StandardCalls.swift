/// The standard library's calls on objects from outside, which stand for the elements that they hold.
final class StandardCalls: LibraryModel {
    let stage: Stage

    init(_ stage: Stage) { self.stage = stage }

    static func handles(_ name: String) -> Bool { Machine.isCollectionMethod(name) || name == "then" }

    func construct(_ type: NamedType, _ arguments: [Actual]) -> Value? {
        guard type.isExternal, type.name == "Task" else { return nil }
        machine.runClosures(in: arguments, with: [])
        return [.unknown]
    }

    func respond(to call: Invocation) -> Value? {
        if ["hasPrefix", "hasSuffix", "starts", "contains"].contains(call.name) {
            stage.links.noteComparison(of: call.receivers, with: call.first)
            stage.links.noteComparison(of: call.first, with: call.receivers)
        }
        if call.name == "difference", call.arguments["from"] != nil {
            let insertions = call.receivers.known.map { element -> Value in
                let payload = [[.unknown], [element], [.unknown]].map { Actual(value: $0) }
                return [.tagged(Tagged(name: "insert", payload: payload))]
            }
            return insertions.isEmpty ? nil : Value(Items(others: insertions))
        }
        guard call.configuresReceiver else { return machine.callOnElements(call) }
        machine.runClosures(in: call.arguments, with: call.receivers)
        return call.receivers.nonEmpty ?? [.unknown]
    }
}

extension Invocation {
    /// `Label().then { … }`, or a library's operator before a closure.
    var configuresReceiver: Bool { (name == "then" || name.isOperator) && !closures.isEmpty }
}
