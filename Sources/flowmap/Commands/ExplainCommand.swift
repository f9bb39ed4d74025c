import FlowAnalysis

struct ExplainCommand: Command {
    static let usage: Usage = Usage(
        name: "explain", summary: "Print a screen's ways in and out with their calls, or why it is not on the map.",
        operands: "DIR SCREEN", discussion: "SCREEN is a name, a type, a title, or Coordinator/Screen.",
        options: InputLoader.scanOptions, examples: ["flowmap explain MyApp/ SettingsViewController"])

    func run(_ arguments: Arguments) throws {
        guard arguments.operands.count == 2, !arguments.operands.contains("") else {
            throw CommandError.usage("name an app's folder, and one screen")
        }
        let (input, evidence) = try InputLoader(arguments).scanWithEvidence(directory: arguments.operands[0])
        try Console.print(
            Explanation(input.graph, evidence: evidence, root: input.root).text(about: arguments.operands[1]))
    }
}
