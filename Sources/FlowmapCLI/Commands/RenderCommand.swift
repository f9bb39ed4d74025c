struct RenderCommand: Command {
    static let usage: Usage = Usage(
        name: "render", summary: "Draw a flow, a graph or an app.", operands: "INPUT...",
        options: [.output, Option("format", choices: ["json"], help: "The format.")] + InputLoader.options)

    func run(_ arguments: Arguments) throws {
        try Output(arguments).write(InputLoader(arguments).load().graph.json)
    }
}
