import FlowDescription
import FlowGraph
import FlowSupport
import Foundation
import SwiftSyntax

/// The arguments of one word. A wrong one is reported and counts as absent, so that reading goes on.
struct CallArguments {
    let place: Place
    private let word: String
    private let file: ParsedFile
    private let evaluator: FlowEvaluator
    private var expressions: [String: ExprSyntax] = [:]

    init(_ call: FunctionCallExprSyntax, word: String, labels: [String], in file: ParsedFile, evaluator: FlowEvaluator)
    {
        self.place = file.place(of: call)
        self.word = word
        self.file = file
        self.evaluator = evaluator
        var latest = 0
        for argument in call.arguments {
            let label = argument.label?.name ?? FlowVocabulary.unlabelled
            guard let position = labels.firstIndex(of: label), expressions[label] == nil else {
                reportUnexpected(label, labels: labels, at: argument)
                continue
            }
            if position < latest {
                let message =
                    "to compile, \(Self.describe(label)) must come before \(Self.describe(labels[latest]))"
                evaluator.report(Finding("argument-order", message, at: file.place(of: argument), severity: .warning))
            }
            latest = max(latest, position)
            expressions[label] = argument.expression
        }
        if let closure = call.trailingClosure {
            if labels.contains("body") && expressions["body"] == nil && call.additionalTrailingClosures.isEmpty {
                expressions["body"] = ExprSyntax(closure)
            } else {
                evaluator.skip("invalid-argument", "\(word) takes no such body in braces", at: file.place(of: closure))
                // Without the word's own body, any name may be missing.
                if labels.contains("body") { evaluator.markIncomplete() }
            }
        }
    }

    var body: [Declaration] {
        guard let expression = expressions["body"] else { return [] }
        if let closure = expression.as(ClosureExprSyntax.self) {
            return evaluator.body(of: closure, in: file)
        }
        evaluator.refuse("a body that is not in braces", at: expression, in: file)
        evaluator.markIncomplete()
        return []
    }

    var ownership: Ownership? {
        let exits: [Ownership.Exit]? = list("releasedOn", of: Self.spell(Ownership.Exit.allCases), Self.choice)
        return Ownership(owner: choice("ownedBy"), releasedOn: exits.map(Set.init), keptAfter: texts("keptAfter"))
    }

    /// Reads an argument that must be there, with one of the other methods.
    func require<Result>(_ label: String, _ read: (String) -> Result?) -> Result? {
        if expressions[label]?.is(NilLiteralExprSyntax.self) == false { return read(label) }
        let what = label == FlowVocabulary.unlabelled ? "a name in quotes first" : "\(label):"
        evaluator.report(Finding("invalid-argument", "\(word) needs \(what)", at: place))
        return nil
    }

    func text(_ label: String) -> String? { read(label, "text in quotes", Self.text) }

    /// Text as it is written, since a file's name must match byte for byte.
    func path(_ label: String) -> String? {
        read(label, "a path in quotes") { if case .text(let text) = $0 { text } else { nil } }
    }

    func texts(_ label: String) -> [String] { list(label, of: "text in quotes", Self.text) ?? [] }

    func flag(_ label: String) -> Bool {
        read(label, "true or false") { if case .flag(let flag) = $0 { flag } else { nil } } ?? false
    }

    func mention(_ label: String) -> Mention? {
        read(label, "a name in quotes, or a type such as Home.self") { value in
            if case .type(let type) = value { .type(type.composed) } else { Self.text(value).map(Mention.name) }
        }
    }

    func choice<Choice: RawRepresentable<String> & CaseIterable & Sendable>(_ label: String) -> Choice? {
        read(label, Self.spell(Choice.allCases), Self.choice)
    }

    func screen(_ label: String) -> ScreenMention? {
        read(label, "a name in quotes, or .screen(\"Name\", in: \"Coordinator\")") { value in
            guard case .target(let target) = value else { return Self.text(value).map { .screen($0) } }
            guard target.part == .itself, case .screen(let name, let owner) = target.node else { return nil }
            return .screen(name, in: owner)
        }
    }

    func target(_ label: String) -> StatedReference.Target? {
        read(
            label, ".parent, .coordinator, .presenter, .screen or .viewModel, or one by name such as .screen(\"Home\")"
        ) { value in
            switch value {
            case .target(let target): target
            case .choice("parent"): .parent
            case .choice("coordinator"): .coordinator
            case .choice("presenter"): .presenter
            case .choice("screen"): .screen
            case .choice("viewModel"): .viewModel
            default: nil
            }
        }
    }

    private func list<Element>(_ label: String, of expected: @autoclosure () -> String, _ convert: (Value) -> Element?)
        -> [Element]?
    {
        read(label, "an array of \(expected())") { value in
            guard case .list(let values) = value else { return nil }
            let valid = values.filter { if case .invalid = $0 { false } else { true } }
            let elements = valid.compactMap(convert)
            return elements.count == valid.count ? elements : nil
        }
    }

    private func read<Result>(_ label: String, _ expected: @autoclosure () -> String, _ convert: (Value) -> Result?)
        -> Result?
    {
        guard let expression = expressions[label] else { return nil }
        let value = evaluator.value(of: expression, in: file)
        if case .invalid = value { return nil }
        if case .none = value, label != FlowVocabulary.unlabelled, label != "to", label != "of" { return nil }
        if let result = convert(value) { return result }
        let message = "\(Self.describe(label)) of \(word) must be \(expected())"
        evaluator.report(Finding("invalid-argument", message, at: file.place(of: expression)))
        return nil
    }

    private func reportUnexpected(_ label: String, labels: [String], at argument: LabeledExprSyntax) {
        let named = labels.filter { $0 != FlowVocabulary.unlabelled && $0 != "body" }.map { "\($0):" }
        let all = named.isEmpty ? "" : "; it takes \(named.joined(separator: " "))"
        let hint = Suggestion.hint(for: "\(label):", among: named)
        let message =
            label == FlowVocabulary.unlabelled
            ? labels == ["body"]
                ? "\(word) takes no arguments, only words in braces, as in \(word) { Screen(\"Name\") }"
                : "this argument of \(word) needs a label\(all)"
            : labels.contains(label)
                ? "\(word) has '\(label):' twice" : "\(word) has no argument '\(label):'\(hint.isEmpty ? all : hint)"
        evaluator.report(Finding("invalid-argument", message, at: file.place(of: argument)))
    }

    private static func text(_ value: Value) -> String? {
        if case .text(let text) = value { text.composed } else { nil }
    }

    private static func choice<Choice: RawRepresentable<String>>(_ value: Value) -> Choice? {
        if case .choice(let name) = value { Choice(rawValue: name) } else { nil }
    }

    private static func spell(_ choices: some Collection<some RawRepresentable<String>>) -> String {
        listed(choices.map { ".\($0.rawValue)" }, conjunction: "or")
    }

    private static func describe(_ label: String) -> String {
        label == FlowVocabulary.unlabelled ? "the name" : "'\(label):'"
    }
}

extension String {
    /// Unicode's form NFC, so that the bytes of the output do not depend on how an editor saved an accent.
    fileprivate var composed: String { utf8.allSatisfy { $0 < 0x80 } ? self : precomposedStringWithCanonicalMapping }
}
