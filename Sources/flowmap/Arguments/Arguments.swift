import FlowSupport

/// A command line, checked against a command's usage. Of an option given twice, the last counts.
struct Arguments: Sendable {
    private(set) var operands: [String] = []
    private var values: [String: String] = [:]

    init(_ words: [String], usage: Usage) throws(CommandError) {
        var rest = words[...]
        while let word = rest.popFirst() {
            if word == "--" {
                operands += rest
                break
            }
            guard word.hasPrefix("-"), word != "-" else {
                operands.append(word)
                continue
            }
            let spelling = String(word.prefix { $0 != "=" })
            guard let option = usage.options.first(where: { $0.spellings.contains(spelling) }) else {
                let known = usage.options.filter { !$0.isHidden }.map { "--\($0.name)" } + ["--help"]
                throw .usage("unknown option \(spelling.quoted)\(Suggestion.hint(for: spelling, among: known))")
            }
            let attached = spelling == word ? nil : String(word.dropFirst(spelling.count + 1))
            values[option.name] = try Self.value(of: option, spelled: spelling, attached: attached, rest: &rest)
        }
        if usage.operands.isEmpty, let extra = operands.first {
            throw .usage("unexpected argument \(extra.quoted)")
        }
    }

    subscript(option: Option) -> String? { values[option.name] }

    func has(_ option: Option) -> Bool { values[option.name] != nil }

    func choice<Choice: RawRepresentable<String>>(_ option: Option) -> Choice? { self[option].flatMap(Choice.init) }

    /// The format that `option` names, or else the one that `-o`'s extension does; `nil` with neither.
    func format<Format: RawRepresentable<String>>(_ option: Option) throws(CommandError) -> Format? {
        try formatName(option).flatMap(Format.init)
    }

    private func formatName(_ option: Option) throws(CommandError) -> String? {
        if has(option) { return self[option] }
        guard let path = self[.output] else { return nil }
        let suffix = FilePath.fileExtension(of: path)
        let name = ["md": "markdown", "mmd": "mermaid", "gv": "dot", "htm": "html"][suffix] ?? suffix
        if suffix.isEmpty { return nil }
        guard option.choices.contains(name) else {
            throw .usage(
                "\(".\(suffix)".quoted) names no format; use --\(option.name) with \(option.choices.joined(separator: ", "))"
            )
        }
        return name
    }

    private static func value(
        of option: Option, spelled spelling: String, attached: String?, rest: inout ArraySlice<String>
    ) throws(CommandError) -> String {
        guard let placeholder = option.value else {
            guard attached == nil else { throw .usage("\(spelling) takes no value") }
            return ""
        }
        let choices = option.choices.joined(separator: ", ")
        guard let value = attached ?? (rest.first?.hasPrefix("--") == true ? nil : rest.popFirst()),
            !value.isEmpty
        else {
            throw .usage("\(spelling) needs a value: \(choices.isEmpty ? placeholder : choices)")
        }
        guard option.choices.isEmpty || option.choices.contains(value) else {
            let hint = Suggestion.hint(for: value, among: option.choices)
            throw .usage("\(spelling) takes one of \(choices), not \(value.quoted)\(hint)")
        }
        return value
    }
}
