/// The ways in which code asks for a text in the app's development language.
struct Localization {
    /// Only their words are kept.
    static let styledTexts: [String] = ["NSMutableAttributedString", "NSAttributedString", "AttributedString"]
    private static let wrappers: Set<String> = Set(styledTexts + ["LocalizedStringKey", "LocalizationValue"])

    unowned let texts: TextMachine

    private var machine: Machine { texts.machine }
    private var resources: AppResources { texts.index.resources }
    private var file: SourceFile? { machine.calls.stack.last?.scope.frame.file ?? texts.file }

    /// The one text that a value is. SwiftUI takes a literal for a key.
    func text(of value: Value) -> String? {
        var found: Set<String> = []
        for atom in value.gathering(typed) where atom != .nothing {
            guard
                let text = key(of: atom).map({ resources.text(forKey: $0, table: nil, near: file) ?? $0 })
                    ?? symbol(atom)
            else { return nil }
            found.insert(text.split(whereSeparator: \.isWhitespace).joined(separator: " "))
        }
        found.remove("")
        guard found.count == 1, let text = found.first, !Self.isKey(text), !Self.isFormat(text),
            !SampleURL.isQuoted(in: text), text.contains(where: { $0.isLetter || $0.isNumber })
        else { return nil }
        return text
    }

    func construct(_ name: String, _ arguments: [Actual]) -> Value? {
        guard let first = arguments.first else { return nil }
        switch name {
        // Libraries have functions of their own, named after Foundation's.
        case _ where name.hasSuffix("LocalizedString") && first.label == nil:
            return lookUp(first.value, table: arguments["tableName"], fallback: arguments["value"])
        case "LocalizedStringResource",
            "String" where first.label == "localized":
            return lookUp(first.value, table: arguments["table"], fallback: arguments["defaultValue"])
        case "String":
            return first.label == "format" || first.label == nil && !first.value.contains(where: \.isData)
                ? first.value : nil
        case Expression.textMacro:
            return first.value.texts.first.flatMap { resources.text(forKey: $0, table: nil, near: file) }.map {
                [.text($0)]
            } ?? [.unknown]
        case "AnyView": return first.value
        default: return Self.wrappers.contains(name) ? first.value : nil
        }
    }

    /// SwiftGen's accessors all go through one function, which picks a bundle in ways that cannot be followed.
    func generatedLookUp(_ name: String, sentTo receiver: Atom, _ arguments: [Actual]) -> Value? {
        guard name == "tr", case .type = receiver, arguments.count >= 2, !arguments[1].value.texts.isEmpty else {
            return nil
        }
        return lookUp(arguments[1].value, table: arguments[0].value, fallback: arguments["fallback"])
    }

    func respond(to call: Invocation) -> Value? {
        if call.name == "localizedString", let key = call.arguments["forKey"] {
            return lookUp(key, table: call.arguments["table"], fallback: call.arguments["value"])
        }
        guard let text = call.receivers.first(where: { $0.plain?.text != nil }) else { return nil }
        return member(call.name, of: call.receivers) ?? restyled(text, by: call.name, call.arguments)
    }

    /// What a method that the app adds to attributed strings makes of the text.
    func restyled(_ text: Atom, by name: String, _ arguments: [Actual]) -> Value? {
        let declared = Self.styledTexts.filter { texts.index.listings[$0] != nil }.flatMap {
            texts.index.members(named: name, of: texts.index.external($0)).methods
        }
        return machine.select(from: declared, for: arguments).first.map { machine.invoke($0, on: text, arguments) }
    }

    /// What libraries add to strings.
    func member(_ name: String, of value: Value) -> Value? {
        switch name {
        case "localizedUppercase": text(of: value).map { [.text($0.uppercased())] }
        case "mutableCopy", "copy", "string": value
        case "localized", "localised": lookUp(value, table: nil, fallback: nil)
        default: nil
        }
    }

    /// As Foundation does, it falls back on the value that is given, and then on the key.
    private func lookUp(_ keys: Value, table: Value?, fallback: Value?) -> Value {
        keys.gathering { atom in
            guard let key = key(of: atom) else { return [symbol(atom).map(Atom.text) ?? .unknown] }
            let given = fallback?.texts.first { !$0.isEmpty }
            return [.text(resources.text(forKey: key, table: table?.texts.first, near: file) ?? given ?? key)]
        }
    }

    /// A library's parameter takes a text, so `.name` is a member that the app adds to one of the types for texts.
    private func typed(_ atom: Atom) -> Value {
        if let made = atom.tagged, made.type == nil, made.name == "init", let first = made.payload.first,
            first.label == nil, !first.value.texts.isEmpty
        {
            return first.value
        }
        guard let tagged = atom.tagged, tagged.type == nil,
            let type = ["String", "LocalizedStringKey", "LocalizedStringResource"].map(texts.index.external).first(
                where: {
                    !texts.index.members(named: tagged.name, of: $0).isEmpty
                })
        else { return [atom] }
        return machine.implicitMember(tagged, of: type)
    }

    private func key(of atom: Atom) -> String? { if case .text(let key) = atom { key } else { nil } }

    /// An accessor that a build generates, such as `R.string.localizable.done()`, `L10n.done` or `.done`.
    private func symbol(_ atom: Atom) -> String? {
        if case .tagged(let tagged) = atom {
            // A table's accessor may take the key, as in `.settings(.title)`.
            let key =
                tagged.payload.count == 1 ? tagged.payload[0].value.tags.filter(\.payload.isEmpty).map(\.name) : []
            return tagged.type?.isExternal ?? true && key.count == tagged.payload.count
                ? resources.text(forSymbol: [tagged.name] + key, near: file) : nil
        }
        guard let wholes = atom.object.map({ Array($0.wholes) }), wholes.count > 1,
            let type = machine.statics.first(where: { $0.value === wholes.last })?.key, type.isExternal
        else { return nil }
        var path = wholes.reversed().compactMap(\.partName).filter { !$0.isEmpty }
        while let last = path.last, ["key", "localized", "localised"].contains(last) { path.removeLast() }
        if type.name == "R" { return resources.text(forSymbol: Array(path.dropFirst()), near: file) }
        return resources.text(forSymbol: [type.name] + path, near: file) ?? resources.text(forSymbol: path, near: file)
    }

    /// One word with a dot or an underscore inside is a key whose table is not in the folder.
    private static func isKey(_ text: String) -> Bool {
        !text.contains { $0 == " " || $0 == "@" }
            && zip(text.dropFirst(), text.dropFirst(2)).contains { ($0 == "." || $0 == "_") && $1.isLetter }
    }

    private static func isFormat(_ text: String) -> Bool {
        zip(text, text.dropFirst()).contains {
            $0 == "%" && ($1 == "@" || $1 == "#" || $1 == "." || $1.isNumber || $1.isLetter)
        }
    }
}
