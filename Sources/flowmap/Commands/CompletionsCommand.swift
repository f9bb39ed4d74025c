struct CompletionsCommand: Command {
    static let usage: Usage = Usage(
        name: "completions", summary: "Print a completion script for a shell.",
        operands: CompletionScript.Shell.allCases.map(\.rawValue).joined(separator: "|"),
        examples: ["source <(flowmap completions zsh)", "flowmap completions fish | source"])

    func run(_ arguments: Arguments) throws {
        guard arguments.operands.count == 1, let shell: CompletionScript.Shell = .init(rawValue: arguments.operands[0])
        else {
            throw CommandError.usage("name one shell: \(Self.usage.operands)")
        }
        try Console.print(CompletionScript(usages: Flowmap.visibleUsages).text(for: shell))
    }
}
