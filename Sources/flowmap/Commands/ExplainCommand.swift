import FlowAnalysis
import FlowGraph
import FlowSupport

struct ExplainCommand: Command {
    private enum Format: String, CaseIterable {
        case text, json
    }

    private static let format: Option = Option("format", of: Format.self, help: "Text by default.")

    static let usage: Usage = Usage(
        name: "explain", summary: "Print a screen's ways in and out with their calls, or why it is not on the map.",
        operands: "DIR SCREEN",
        discussion:
            "SCREEN is a name, a type, a title, or Coordinator/Screen. Graph JSON may stand for DIR, but has no calls.",
        options: [format] + InputLoader.scanOptions, examples: ["flowmap explain MyApp/ SettingsViewController"])

    func run(_ arguments: Arguments) throws {
        guard arguments.operands.count == 2, !arguments.operands.contains("") else {
            throw CommandError.usage("name an app's folder, and one screen")
        }
        var loader = InputLoader(arguments)
        loader.extent = .moves
        let (path, name) = (arguments.operands[0], arguments.operands[1])
        let (input, evidence) =
            try path == "-" || FilePath.fileExtension(of: path) == "json"
            ? (loader.load(paths: [path]), ScanEvidence(calls: [], parts: [], mentions: [:]))
            : loader.scanWithEvidence(directory: path)
        let explanation = Explanation(input.graph, evidence: evidence, root: input.root)
        try Console.print(
            arguments.choice(Self.format) == Format.json ? explanation.json(about: name) : explanation.text(about: name)
        )
    }
}
