struct CheckCommand: Command {
    static let usage: Usage = Usage(name: "check", summary: "Not built yet.")

    func run(_ arguments: Arguments) throws { throw CommandError.failure("check is not built yet") }
}
