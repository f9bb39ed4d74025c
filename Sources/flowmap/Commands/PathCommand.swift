import FlowAnalysis
import FlowGraph
import FlowSupport

struct PathCommand: Command {
    private static let destination: Option = Option(
        "to", value: "SCREEN", help: "The screen: its name, type or title, or Coordinator/Screen.")

    static let usage: Usage = Usage(
        name: "path", summary: "Print the shortest way to a screen, from launch and from each deep link.",
        operands: "INPUT...", discussion: InputLoader.discussion, options: [destination] + InputLoader.options,
        examples: ["flowmap path Flows/Shop.swift --to Reviews", "flowmap path MyApp/ --to Settings/WebViewController"])

    func run(_ arguments: Arguments) throws {
        guard let name = arguments[Self.destination] else {
            throw CommandError.usage("name a screen with --to")
        }
        let topology = Topology(try InputLoader(arguments).load().graph)
        let node = try topology.node(named: name)
        let journeys = Journeys(topology).all(to: node)
        guard let first = journeys.first else {
            throw CommandError.failure(
                "no known way leads to \(topology.qualifiedName(of: node).quoted), from launch or from a deep link")
        }
        if case .launch = first.start {} else { Console.note("no known way leads there from launch") }
        try Console.print(journeys.map { $0.text(in: topology) }.joined(separator: "\n"))
    }
}
