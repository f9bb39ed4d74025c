import FlowAnalysis
import FlowGraph
import FlowSupport

struct PathCommand: Command {
    private enum Format: String, CaseIterable {
        case text, json, maestro
    }

    private static let format: Option = Option(
        "format", of: Format.self, help: "Text by default. A Maestro flow has the first way alone.")
    private static let destination: Option = Option(
        "to", value: "SCREEN", help: "The screen: its name, type or title, or Coordinator/Screen.")

    private static let origin: Option = Option("from", value: "SCREEN", help: "Begin at this screen.")

    static let usage: Usage = Usage(
        name: "path", summary: "Print the shortest way to a screen, from launch and from each deep link.",
        operands: "INPUT...", discussion: InputLoader.discussion,
        options: [destination, origin, format] + InputLoader.options,
        examples: [
            "flowmap path Flows/Shop.swift --to Reviews",
            "flowmap path MyApp/ --from Home --to Settings/WebViewController",
        ])

    func run(_ arguments: Arguments) throws {
        guard let name = arguments[Self.destination] else {
            throw CommandError.usage("name a screen with --to")
        }
        var loader = InputLoader(arguments)
        loader.extent = .sketches
        let topology = Topology(try loader.load().graph)
        let node = try topology.node(named: name)
        if let start = try arguments[Self.origin].map(topology.node(named:)) {
            guard let way = Journeys(topology).directions(from: start, to: node) else {
                throw CommandError.failure(
                    "no known way leads from \(topology.qualifiedName(of: start).quoted) to \(topology.qualifiedName(of: node).quoted); without --from, the way begins at launch"
                )
            }
            return try print([way], in: topology, arguments)
        }
        let journeys = Journeys(topology).directions(to: node)
        guard !journeys.isEmpty else {
            throw CommandError.failure(
                "no known way leads to \(topology.qualifiedName(of: node).quoted), from launch or from a deep link")
        }
        if !journeys.contains(where: { if case .launch = $0.start { true } else { false } }) {
            Console.note("no known way leads there from launch")
        }
        try print(journeys, in: topology, arguments)
    }

    private func print(_ ways: [Directions], in topology: Topology, _ arguments: Arguments) throws {
        switch arguments.choice(Self.format) ?? Format.text {
        case .text: try Console.print(ways.map { $0.text(in: topology) }.joined(separator: "\n"))
        case .json: try Console.print(ways.json(in: topology))
        case .maestro: try Console.print(ways.first?.maestroFlow(in: topology) ?? "")
        }
    }
}
