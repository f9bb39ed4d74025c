import TestSupport
import Testing

struct InitCommandTests {
    @Test func theStarterCompilesAndPassesTheChecks() throws {
        let folder = try TemporaryFolder()
        let result = try shell("flowmap init; flowmap check AppFlow.swift --strict", in: folder)
        #expect(result.status == 0, "\(result.errors)")
        #expect(try SwiftCompiler.typecheck(["AppFlow.swift"], in: folder).errors == "")
    }

    @Test func itNeverOverwrites() throws {
        let folder = try TemporaryFolder(["Flows/AppFlow.swift": "mine"])
        let result = try flowmap("init", "Flows", in: folder)
        #expect(result.status == 1 && result.errors.contains("already exists"))
        #expect(try folder.read("Flows/AppFlow.swift") == "mine")
    }
}
