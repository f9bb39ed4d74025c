import FlowDescription
import FlowGraph
import FlowSupport
import SwiftSyntax

extension FlowEvaluator {
    /// Builds the same value that the compiled call would.
    func value(of call: FunctionCallExprSyntax, in file: ParsedFile) -> Value {
        if let name = call.calledExpression.as(MemberAccessExprSyntax.self)?.declName.baseName.name,
            let function: FlowVocabulary.TargetFunction = .init(rawValue: name), isTarget(call.calledExpression)
        {
            return target(
                function, CallArguments(call, word: ".\(name)", labels: function.labels, in: file, evaluator: self))
        }
        let name = wordName(of: call, in: file) ?? ""
        guard let word = FlowVocabulary.words[name] else { return refuseCall(call, of: name, in: file) }
        return value(of: word, named: name, call, in: file)
    }

    private func value(
        of word: FlowVocabulary.Word, named name: String, _ call: FunctionCallExprSyntax, in file: ParsedFile
    )
        -> Value
    {
        let labels = word.labels
        let arguments = CallArguments(call, word: name, labels: labels, in: file, evaluator: self)
        let content: Declaration.Content?
        switch word {
        case .flow: return .flow(flow(arguments))
        case .coordinator: content = coordinator(arguments).map { .coordinator($0) }
        case .screen: content = screen(arguments).map { .screen($0) }
        case .deepLink: content = deepLink(arguments).map { .deepLink($0) }
        case .reference(let strength): content = reference(strength, arguments).map { .reference($0) }
        case .remove: content = .removal(Remove(declarations: arguments.body, place: arguments.place))
        case .start: content = move(nil, needsTarget: true, arguments).map { .move($0) }
        case .move(let kind):
            content = move(kind, needsTarget: labels.first == FlowVocabulary.unlabelled, arguments).map { .move($0) }
        }
        return content.map { .word(Declaration($0)) } ?? (labels.contains("body") ? .invalid : .invalidLeaf)
    }

    private func refuseCall(_ call: FunctionCallExprSyntax, of word: String, in file: ParsedFile) -> Value {
        let place = file.place(of: call)
        if let name = call.calledExpression.dottedNames?.joined(separator: "."), FlowVocabulary.words[name] != nil {
            let advice = "write \(ParsedFile.module).\(name)"
            return skip("unknown-word", "the flow files' own '\(name)' hides the DSL's; \(advice)", at: place)
        }
        if let replacement = FlowVocabulary.replacements[word] {
            report(Finding("unknown-word", "the DSL has no word '\(word)'; write \(replacement)", at: place))
            guard let closure = call.trailingClosure else { return .invalidLeaf }
            _ = body(of: closure, in: file)
            return .invalid
        }
        let words = word.first?.isUppercase == true ? FlowVocabulary.words.keys.sorted() : []
        guard let meant = Suggestion.closest(to: word, among: words), let known = FlowVocabulary.words[meant] else {
            return refuse(word.isEmpty ? "a function call" : "the call of '\(word)'", at: call, in: file)
        }
        report(Finding("unknown-word", "the DSL has no word '\(word)'; did you mean \(meant.quoted)?", at: place))
        // Read as the word that was meant, it shows the mistakes inside it too.
        return value(of: known, named: meant, call, in: file)
    }

    private func isTarget(_ callee: ExprSyntax) -> Bool {
        callee.as(MemberAccessExprSyntax.self)?.base.map {
            $0.dottedNames?.suffix(2) == ["StatedReference", "Target"] || $0.dottedNames?.last == "ScreenMention"
        }
            ?? true
    }

    private func flow(_ call: CallArguments) -> Flow {
        Flow(
            name: call.require(FlowVocabulary.unlabelled, call.text) ?? "", summary: call.text("summary"),
            body: call.body,
            place: call.place)
    }

    private func identity(_ call: CallArguments) -> (name: String, type: String?)? {
        let before = findings.count
        let type = call.mention("type")?.text
        // A move may name it by its type.
        if findings.count > before { markIncomplete() }
        return call.require(FlowVocabulary.unlabelled, call.mention).map {
            ($0.text, $0 == .type($0.text) ? $0.text : type)
        }
    }

    private func coordinator(_ call: CallArguments) -> Coordinator? {
        let identity = identity(call)
        let coordinator = Coordinator(
            name: identity?.name ?? "", type: identity?.type, scope: call.choice("scope"), router: call.text("router"),
            hasUnknownEntry: call.flag("hasUnknownEntry"), isStartedElsewhere: call.flag("isStartedElsewhere"),
            implied: call.flag("implied"),
            ownership: call.ownership, summary: call.text("summary"), body: call.body, place: call.place)
        // The id of each screen repeats that of its coordinator.
        let idBytes = (coordinator.name.utf8.count + (coordinator.type?.utf8.count ?? 0)) * coordinator.body.count
        return identity != nil && count(bytes: idBytes, at: call.place) ? coordinator : nil
    }

    private func screen(_ call: CallArguments) -> Screen? {
        let identity = identity(call)
        let role: Screen.Role? = call.choice("role")
        var screen = Screen(
            name: identity?.name ?? "", type: identity?.type, title: call.text("title"),
            role: role ?? .page,
            reporting: call.choice("reporting"), closures: call.texts("closures"), viewModel: call.text("viewModel"),
            image: call.path("image"), summary: call.text("summary"), body: call.body, place: call.place)
        screen.statesRole = role != nil
        return identity == nil ? nil : screen
    }

    private func deepLink(_ call: CallArguments) -> DeepLink? {
        let pattern = call.require(FlowVocabulary.unlabelled, call.text)
        guard let target = call.require("to", call.mention), let pattern else { return nil }
        return DeepLink(
            pattern: pattern, target: target, coordinator: call.mention("in"), lands: call.screen("lands"),
            guessed: call.flag("guessed"), summary: call.text("summary"), place: call.place)
    }

    /// A start has no `kind` of its own.
    private func move(_ kind: Move.Kind?, needsTarget: Bool, _ call: CallArguments) -> Move? {
        let target = needsTarget ? call.require(FlowVocabulary.unlabelled, call.mention) : nil
        let startsChild = kind == nil
        let manner: Start.Manner? = startsChild ? call.choice("as") : nil
        let move = Move(
            kind ?? manner?.kind ?? .show, style: startsChild ? manner?.style : call.choice("as"),
            startsChild: startsChild, target: target, coordinator: call.mention("in"), trigger: call.text("on"),
            control: call.text("control"),
            after: call.mention("after"), condition: call.text("when"), passing: call.text("passing"),
            via: call.choice("via"),
            origin: call.choice("origin"), sender: call.screen("sender"), lands: call.screen("lands"),
            ownership: call.ownership, guessed: call.flag("guessed"), summary: call.text("summary"), place: call.place)
        return needsTarget && target == nil ? nil : move
    }

    private func reference(_ strength: StatedReference.Strength, _ call: CallArguments) -> StatedReference? {
        call.require("to", call.target).map { target in
            StatedReference(
                strength: strength, from: call.choice("from") ?? .itself, to: target,
                via: call.text("via"), place: call.place)
        }
    }

    private func target(_ function: FlowVocabulary.TargetFunction, _ call: CallArguments) -> Value {
        guard let label = function.labels.first, let name = call.require(label, call.text) else {
            return .invalid
        }
        switch function {
        case .coordinator: return .target(.coordinator(name))
        case .presenter: return .target(.presenter(of: name))
        case .screen: return .target(.screen(name, in: call.text("in")))
        case .viewModel: return .target(.viewModel(of: name, in: call.text("in")))
        }
    }
}
