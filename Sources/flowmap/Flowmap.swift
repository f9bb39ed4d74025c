import FlowSupport

/// Picks the command, runs it, and turns what it throws into a message and an exit status.
enum Flowmap {
    enum ExitStatus: Int32 {
        case success = 0
        case failure = 1
        case wrongUsage = 64
    }

    static let commands: [any Command] = [
        RenderCommand(), ScanCommand(), ExplainCommand(), CheckCommand(), PathCommand(), AffectedCommand(),
        DiffCommand(), DocsCommand(),
        InitCommand(),
        CompletionsCommand(), LayoutWorkerCommand(),
    ]

    static var visibleUsages: [Usage] { commands.map { type(of: $0).usage }.filter { !$0.isHidden } }

    static func run(_ words: [String]) -> ExitStatus {
        do {
            try dispatch(words)
            return .success
        } catch CommandError.usage(let message) {
            let command = visibleUsages.first { $0.name == words.first }.map { " \($0.name)" } ?? ""
            Console.error("\(message) (see 'flowmap\(command) --help')")
            return .wrongUsage
        } catch {
            Console.report(error)
            return .failure
        }
    }

    private static func dispatch(_ words: [String]) throws {
        switch words.first {
        case nil:
            Console.write(HelpText.overview(of: visibleUsages))
            throw CommandError.usage("name a command")
        case "help" where words.count > 1: try dispatch([words[1], "--help"])
        case "--help", "-h", "help": try Console.print(HelpText.overview(of: visibleUsages))
        case "--version": try Console.print(Release.version + "\n")
        case let name?:
            guard let command = commands.first(where: { type(of: $0).usage.name == name }) else {
                throw unknown(name)
            }
            let usage = type(of: command).usage
            let rest = Array(words.dropFirst())
            let flags = rest.prefix { $0 != "--" }
            if flags.contains("--help") || flags.contains("-h") { return try Console.print(HelpText.page(for: usage)) }
            if flags.contains("--version") { return try dispatch(["--version"]) }
            try command.run(Arguments(rest, usage: usage))
        }
    }

    private static func unknown(_ name: String) -> CommandError {
        if name.hasPrefix("-") {
            let hint = Suggestion.hint(for: name, among: ["--help", "--version"])
            return .usage("unknown option \(name.quoted)\(hint.isEmpty ? "; the command comes first" : hint)")
        }
        let hint = Suggestion.hint(for: name, among: visibleUsages.map(\.name))
        let isInput = hint.isEmpty && FileSystem.status(of: name) != nil
        return .usage("unknown command \(name.quoted)\(isInput ? "; to draw it, put 'render' first" : hint)")
    }
}
