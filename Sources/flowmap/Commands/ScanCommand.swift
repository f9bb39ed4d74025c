import FlowGraph
import FlowSyntax

struct ScanCommand: Command {
    private enum Format: String, CaseIterable {
        case swift, json
    }

    private static let format: Option = Option("format", of: Format.self, help: "A flow file by default, or the graph.")

    static let usage: Usage = Usage(
        name: "scan", summary: "Read an app's source into a flow file or graph JSON.", operands: "DIR",
        discussion:
            "It needs no build and no annotations. Calls that it cannot resolve stay in the flow file as comments.",
        options: [.output, .force, format] + InputLoader.scanOptions,
        examples: ["flowmap scan MyApp/ -o Flows/MyApp.swift", "flowmap scan MyApp/ --format json --verbose"])

    func run(_ arguments: Arguments) throws {
        guard arguments.operands.count == 1, !arguments.operands[0].isEmpty else {
            throw CommandError.usage("name one folder to scan")
        }
        let format: Format = try arguments.format(Self.format) ?? .swift
        let output = try Output(arguments)
        let input = try InputLoader(arguments).scan(directory: arguments.operands[0])
        try output.protect(input)
        try output.write(format == .json ? input.graph.json : ScanStamp.added(to: FlowWriter(input.graph).text))
    }
}
