/// Words what `--help` prints.
enum HelpText {
    private static let width: Int = 80
    private static let column: Int = 26

    static func overview(of usages: [Usage]) -> String {
        sections([
            wrapped("OVERVIEW: Draw, check and document the navigation of an iOS app that uses coordinators."),
            ["USAGE: flowmap COMMAND [OPTIONS]"],
            ["COMMANDS:"] + usages.flatMap { row($0.name, $0.summary) },
            ["OPTIONS:"] + row("--version", "Show the version.")
                + row("-h, --help", "Show help, also after a command."),
            ["EXAMPLES:"] + usages.compactMap(\.examples.first).map { "  \($0)" },
        ])
    }

    static func page(for usage: Usage) -> String {
        let options = usage.options.filter { !$0.isHidden }.flatMap { option in
            let choices = option.choices.isEmpty ? "" : " (\(option.choices.joined(separator: ", ")))"
            return row(
                option.spellings.joined(separator: ", ") + (option.value.map { " \($0)" } ?? ""), option.help + choices)
        }
        let synopsis = ["USAGE: flowmap", usage.name, usage.operands, options.isEmpty ? "" : "[OPTIONS]"]
        return sections([
            wrapped("OVERVIEW: \(usage.summary)"),
            wrapped(usage.discussion),
            [synopsis.filter { !$0.isEmpty }.joined(separator: " ")],
            ["OPTIONS:"] + options + row("-h, --help", "Show this help."),
            usage.examples.isEmpty ? [] : ["EXAMPLES:"] + usage.examples.map { "  \($0)" },
        ])
    }

    private static func sections(_ parts: [[String]]) -> String {
        parts.filter { !$0.isEmpty }.map { $0.joined(separator: "\n") }.joined(separator: "\n\n") + "\n"
    }

    private static func row(_ term: String, _ meaning: String) -> [String] {
        let head = "  \(term) "
        let lines = wrapped(meaning, to: width - column).map { String(repeating: " ", count: column) + $0 }
        guard head.count <= column, let first = lines.first else { return ["  \(term)"] + lines }
        return [head + first.dropFirst(head.count)] + lines.dropFirst()
    }

    private static func wrapped(_ text: String, to width: Int = width) -> [String] {
        text.split(separator: " ").reduce(into: []) { lines, word in
            if let last = lines.last, last.count + 1 + word.count <= width {
                lines[lines.count - 1] += " \(word)"
            } else {
                lines.append(String(word))
            }
        }
    }
}
