struct DiffCommand: Command {
    static let usage: Usage = Usage(name: "diff", summary: "Not built yet.")

    func run(_ arguments: Arguments) throws { throw CommandError.failure("diff is not built yet") }
}
