struct LayoutWorkerCommand: Command {
    static let usage: Usage = Usage(name: "layout-worker", summary: "Not built yet.", isHidden: true)

    func run(_ arguments: Arguments) throws { throw CommandError.failure("layout-worker is not built yet") }
}
