/// One of flowmap's subcommands. `Flowmap.commands` lists them.
protocol Command: Sendable {
    static var usage: Usage { get }

    func run(_ arguments: Arguments) throws
}

/// What a command takes. Parsing, help and shell completions all come from it.
struct Usage: Sendable {
    let name: String
    let summary: String
    /// As help shows them, such as `INPUT...`; empty where there are none.
    var operands: String = ""
    /// More for the command's own help, after the summary.
    var discussion: String = ""
    var options: [Option] = []
    /// Whole command lines.
    var examples: [String] = []
    var isHidden: Bool = false
}
