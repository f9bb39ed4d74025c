import FlowSupport
import Foundation

struct InitCommand: Command {
    private static let fileName: String = "AppFlow.swift"

    static let usage: Usage = Usage(
        name: "init", summary: "Write a small flow file to start from.", operands: "[FILE]",
        discussion: "FILE is \(fileName) by default. It never overwrites a file.",
        examples: ["flowmap init", "flowmap init Flows/Onboarding.swift"])

    func run(_ arguments: Arguments) throws {
        guard arguments.operands.count <= 1 else { throw CommandError.usage("name at most one file") }
        var name = arguments.operands.first ?? Self.fileName
        if name.hasSuffix("/") || FileSystem.status(of: name)?.kind == .directory {
            name = FilePath.join(name, Self.fileName)
        }
        guard name.hasSuffix(".swift") else { throw CommandError.usage("a flow file's name ends in .swift") }
        let path = FilePath.absolute(name)
        try FileSystem.createDirectory(FilePath.folder(of: path))
        do throws(FileError) {
            try FileError.wrapping(.write, path) {
                try Data(Self.starter.utf8).write(to: FilePath.url(path), options: .withoutOverwriting)
            }
        } catch {
            if error.code == .EEXIST { throw CommandError.failure("\(path) already exists; name another file") }
            try? FileSystem.removeItem(path)
            throw error
        }
        Console.status(
            "Wrote \(path); draw it with: flowmap render \(name.contains(" ") ? name.quoted : name) -o flow.svg")
    }

    private static let starter: String = """
        // Draw this with `flowmap render`, and look for leaks and dead ends with `flowmap check`.
        // Keep it outside your app's target, whose own Coordinator type would hide the one here.
        import FlowDescription

        let appFlow = Flow("My app") {
            // Launch starts the first coordinator, and that shows its first screen.
            Coordinator("Main") {
                // A screen lists the moves that it triggers.
                Screen("Home") {
                    Push("Detail", on: "select", passing: "item")
                    // Start hands over to a child coordinator.
                    Start("Sign In", as: .sheet, on: "account", when: "signed out")
                }
                Screen("Detail")
            }
            Coordinator("Sign In") {
                Screen("Email") { Push("Code", on: "send") }
                // Finish ends the child. Flowmap works out where that lands.
                Screen("Code") { Finish(on: "verified") }
            }
            DeepLink("myapp://item/:id", to: "Detail", in: "Main")
        }

        """
}
