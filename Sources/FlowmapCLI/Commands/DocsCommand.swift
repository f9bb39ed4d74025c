struct DocsCommand: Command {
    static let usage: Usage = Usage(name: "docs", summary: "Not built yet.")

    func run(_ arguments: Arguments) throws { throw CommandError.failure("docs is not built yet") }
}
