import FlowDescription
import FlowSupport
import SwiftSyntax

extension Evaluator {
    /// Builds the same value that the compiled call would.
    func value(of call: FunctionCallExprSyntax, in file: ParsedFile) -> Value {
        if let function: String = call.calledExpression.as(MemberAccessExprSyntax.self)?.declName.baseName.name,
            let labels: [String] = Vocabulary.targetLabels[function], isTarget(call.calledExpression)
        {
            return target(
                function, CallArguments(call, word: ".\(function)", labels: labels, in: file, evaluator: self))
        }
        let word: String = wordName(of: call, in: file) ?? ""
        guard let labels: [String] = Vocabulary.labels[word] else { return refuseCall(call, of: word, in: file) }
        let arguments: CallArguments = CallArguments(call, word: word, labels: labels, in: file, evaluator: self)
        let content: Declaration.Content?
        switch word {
        case "Flow": return .flow(flow(arguments))
        case "Coordinator": content = coordinator(arguments).map(Declaration.Content.coordinator)
        case "Screen": content = screen(arguments).map(Declaration.Content.screen)
        case "DeepLink": content = deepLink(arguments).map(Declaration.Content.deepLink)
        case _ where Vocabulary.references[word] != nil:
            content = reference(word, arguments).map(Declaration.Content.reference)
        default:
            content = move(word, needsTarget: labels.first == Vocabulary.unlabelled, arguments).map(
                Declaration.Content.move)
        }
        if content == nil && labels.contains("body") { markIncomplete() }
        return content.map { .word(Declaration($0)) } ?? .invalid
    }

    private func refuseCall(_ call: FunctionCallExprSyntax, of word: String, in file: ParsedFile) -> Value {
        let place: Place = file.place(of: call)
        if let name: String = call.calledExpression.dottedNames?.joined(separator: "."), Vocabulary.labels[name] != nil
        {
            let advice: String = "write \(ParsedFile.module).\(name)"
            return skip("unknown-word", "the flow files' own '\(name)' hides the DSL's; \(advice)", at: place)
        }
        let words: [String] = word.first?.isUppercase == true ? Vocabulary.labels.keys.sorted() : []
        let hint: String = Suggestion.hint(for: word, among: words)
        if hint.isEmpty {
            return refuse(word.isEmpty ? "a function call" : "the call of '\(word)'", at: call, in: file)
        }
        return skip("unknown-word", "the DSL has no word '\(word)'\(hint)", at: place)
    }

    private func isTarget(_ callee: ExprSyntax) -> Bool {
        callee.as(MemberAccessExprSyntax.self)?.base.map { $0.dottedNames?.suffix(2) == ["StatedReference", "Target"] }
            ?? true
    }

    private func flow(_ call: CallArguments) -> Flow {
        Flow(
            name: call.require(Vocabulary.unlabelled, call.text) ?? "", summary: call.text("summary"), body: call.body,
            place: call.place)
    }

    private func identity(_ call: CallArguments) -> (name: String, type: String?)? {
        let type: String? = call.mention("type")?.text
        return call.require(Vocabulary.unlabelled, call.mention).map {
            ($0.text, $0 == .type($0.text) ? $0.text : type)
        }
    }

    private func coordinator(_ call: CallArguments) -> Coordinator? {
        let identity: (name: String, type: String?)? = identity(call)
        let coordinator: Coordinator = Coordinator(
            name: identity?.name ?? "", type: identity?.type, scope: call.choice("scope"), router: call.text("router"),
            hasUnknownEntry: call.flag("hasUnknownEntry"), isStartedElsewhere: call.flag("isStartedElsewhere"),
            ownership: call.ownership, summary: call.text("summary"), body: call.body, place: call.place)
        // The id of each screen repeats that of its coordinator.
        let idBytes: Int = (coordinator.name.utf8.count + (coordinator.type?.utf8.count ?? 0)) * coordinator.body.count
        return identity != nil && count(bytes: idBytes, at: call.place) ? coordinator : nil
    }

    private func screen(_ call: CallArguments) -> Screen? {
        let identity: (name: String, type: String?)? = identity(call)
        let screen: Screen = Screen(
            name: identity?.name ?? "", type: identity?.type, role: call.choice("role") ?? .page,
            reporting: call.choice("reporting"), closures: call.texts("closures"), viewModel: call.text("viewModel"),
            image: call.path("image"), summary: call.text("summary"), body: call.body, place: call.place)
        return identity == nil ? nil : screen
    }

    private func deepLink(_ call: CallArguments) -> DeepLink? {
        let pattern: String? = call.require(Vocabulary.unlabelled, call.text)
        guard let target: Mention = call.require("to", call.mention), let pattern else { return nil }
        return DeepLink(
            pattern: pattern, target: target, coordinator: call.mention("in"), summary: call.text("summary"),
            place: call.place)
    }

    private func move(_ word: String, needsTarget: Bool, _ call: CallArguments) -> Move? {
        let target: Mention? = needsTarget ? call.require(Vocabulary.unlabelled, call.mention) : nil
        let startsChild: Bool = word == "Start"
        let manner: Start.Manner? = startsChild ? call.choice("as") : nil
        let move: Move = Move(
            Vocabulary.moves[word] ?? manner?.kind ?? .show, style: startsChild ? manner?.style : call.choice("as"),
            startsChild: startsChild, target: target, coordinator: call.mention("in"), trigger: call.text("on"),
            after: call.mention("after"), condition: call.text("when"), passing: call.text("passing"),
            via: call.choice("via"),
            origin: call.choice("origin"), ownership: call.ownership, summary: call.text("summary"), place: call.place)
        return needsTarget && target == nil ? nil : move
    }

    private func reference(_ word: String, _ call: CallArguments) -> StatedReference? {
        call.require("to", call.target).map { target in
            StatedReference(
                strength: Vocabulary.references[word] ?? .unknown, from: call.choice("from") ?? .itself, to: target,
                via: call.text("via"), place: call.place)
        }
    }

    private func target(_ function: String, _ call: CallArguments) -> Value {
        guard let label: String = Vocabulary.targetLabels[function]?.first,
            let name: String = call.require(label, call.text)
        else { return .invalid }
        switch function {
        case "coordinator": return .target(.coordinator(name))
        case "presenter": return .target(.presenter(of: name))
        case "screen": return .target(.screen(name, in: call.text("in")))
        default: return .target(.viewModel(of: name, in: call.text("in")))
        }
    }
}
