struct PathCommand: Command {
    static let usage: Usage = Usage(name: "path", summary: "Not built yet.")

    func run(_ arguments: Arguments) throws { throw CommandError.failure("path is not built yet") }
}
