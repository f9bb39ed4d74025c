/// The standard library's calls on objects from outside, which stand for the elements that they hold.
final class StandardCalls: LibraryModel {
    private static let comparisons: QuickSet<String> = [
        "hasPrefix", "hasSuffix", "starts", "contains", "caseInsensitiveCompare", "firstIndex", "range",
    ]

    let stage: Stage

    init(_ stage: Stage) { self.stage = stage }

    static func handles(_ name: String) -> Bool {
        Machine.isCollectionMethod(name) || name == "then" || name == "withAnimation"
    }

    func construct(_ type: NamedType, _ arguments: [Actual]) -> Value? {
        guard type.isExternal, type.name == "Task" else { return nil }
        machine.runClosures(in: arguments, with: [])
        return [.unknown]
    }

    func respond(to call: Invocation) -> Value? {
        if call.name == "withAnimation" {
            return machine.runClosures(in: call.arguments, with: []).nonEmpty ?? [.unknown]
        }
        if let answer = answer(onText: call) { return answer }
        if Self.comparisons.contains(call.name)
            && call.arguments["options"]?.tags.contains(where: { $0.name == "regularExpression" }) != true
        {
            stage.links.noteComparison(of: call.receivers, with: call.first)
            stage.links.noteComparison(of: call.first, with: call.receivers)
        }
        if let answer = stage.links.respond(to: call) { return answer }
        if call.name == "difference", call.arguments["from"] != nil {
            let insertions = call.receivers.known.map { element -> Value in
                let payload = [[.unknown], [element], [.unknown]].map { Actual(value: $0) }
                return [.tagged(Tagged(name: "insert", payload: payload))]
            }
            return insertions.isEmpty ? nil : Value(Items(others: insertions))
        }
        guard call.configuresReceiver(in: index) else { return machine.callOnElements(call) }
        machine.runClosures(in: call.arguments, with: call.receivers)
        // The methods of the app's own views are left out here, and their texts need them.
        for view in call.objects where !view.type.isExternal && !view.isInitialized && index.isUIKitView(view.type) {
            view.captions += call.arguments.map { Control.Caption(role: .setUp, argument: $0) }
        }
        return call.receivers.nonEmpty ?? [.unknown]
    }

    /// Foundation's methods of a known text that take or give what is no plain data.
    private func answer(onText call: Invocation) -> Value? {
        guard call.receivers.count == 1, case .text(let text) = call.receivers[0], call.arguments.count == 1,
            call.first.count == 1
        else { return nil }
        switch (call.name, call.first[0]) {
        case ("caseInsensitiveCompare", .text(let other)), ("localizedCaseInsensitiveCompare", .text(let other)):
            let (own, theirs) = (text.lowercased(), other.lowercased())
            let order =
                machine.equality([.text(own)], [.text(theirs)]) == .yes
                ? "Same" : own < theirs ? "Ascending" : "Descending"
            return [.tagged(Tagged(name: "ordered" + order))]
        case ("trimmingCharacters", let set):
            let characters = (set.tagged?.payload ?? set.object?.arguments)?["charactersIn"]?.plain
            return characters.flatMap { Plain.text(text).call(call.name, [(nil, $0)]) }.map(Value.init)
        case ("range", .text(let part)) where !text.contains(part): return [.nothing]
        default: return nil
        }
    }
}

extension Invocation {
    /// `Label().then { … }`, a library's operator before a closure, or any such call on a UIKit view that is being made.
    func configuresReceiver(in index: SymbolIndex) -> Bool {
        guard !closures.isEmpty else { return false }
        guard name != "then" && !name.isOperator else { return true }
        guard arguments.count == 1, arguments[0].isTrailing, !UnknownCode.isRegistration(name), let view = objects.first
        else { return false }
        return name == "do" && view.whole == nil
            || view.isCreated && view.keptAs == nil
                && (index.isUIKitView(view.type) || SymbolIndex.namesUIKitView(view.type.name))
                && !name.hasPrefix("animate")
    }
}
