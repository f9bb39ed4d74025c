import FlowGraph
import FlowSupport
import TestSupport
import Testing

/// What the first release wrote opens whole. The fixtures never change.
struct ReleasedVersion1Tests {
    private let folder: TemporaryFolder

    init() throws {
        folder = try TemporaryFolder()
        try #require(runProcess(["cp", "-R", "\(packageRoot)/Tests/Released/Version1/.", folder.path]).status == 0)
    }

    private func graph(of input: String) throws -> ProcessResult {
        let result = try flowmap("render", input, "--format", "json", in: folder)
        #expect(result.status == 0 && result.errors.isEmpty, "\(result.errors)")
        return result
    }

    @Test(arguments: [("Flows/Club.swift", "club.json"), ("club.json", "club.json"), ("scanned.json", "scanned.json")])
    func everyKeyAndValueComesBack(input: String, expected: String) throws {
        #expect(
            try JSONValue(parsing: graph(of: input).outputBytes)
                == JSONValue(parsing: Array(folder.read(expected).utf8)))
    }

    @Test func aScannedFlowFileHoldsItsScan() throws {
        let scan = try Graph(json: Array(folder.read("scanned.json").utf8))
        #expect(try Graph(json: graph(of: "Flows/Scanned.swift").outputBytes).isSame(as: scan))
        #expect(try flowmap("check", "Flows/Scanned.swift", "--source", "App", "--strict", in: folder).status == 0)
    }

    /// Only what a scan says of itself, and of a screen's source, may be new.
    @Test func aScanStillWritesTheKeysOfVersionOne() throws {
        let scanned = try JSONValue(parsing: flowmap("scan", "App", "--format", "json", in: folder).outputBytes)
        for (key, value) in try #require(JSONValue(parsing: Array(folder.read("scanned.json").utf8)).object) {
            #expect(scanned[key].map(withoutLaterKeys) == value, "\(key)")
        }
    }

    private func withoutLaterKeys(_ value: JSONValue) -> JSONValue {
        if let array = value.array { return .array(array.map(withoutLaterKeys)) }
        return value.object.map {
            .object($0.filter { !["declaration", "files", "elements", "touches"].contains($0.key) })
        }
            ?? value
    }

    @Test func flowFilesCompile() throws {
        let files = ["Club", "Scanned", "Starter"].map { "Flows/\($0).swift" }
        for file in files { #expect(try SwiftCompiler.typecheck([file], in: folder).errors == "") }
    }

    @Test func theConfigurationApplies() throws {
        let result = try flowmap("check", "App", in: folder)
        #expect(result.status == 1 && result.output.contains(/error: .*\[child-never-released\]/))
        try folder.write("final class DemoCoordinator { func start() {} }", to: "App/Demo/Demo.swift")
        #expect(try flowmap("scan", "App", in: folder).errors.hasPrefix("Scanned 1 Swift file"))
    }

    @Test(arguments: [("Flows/Club.swift", "club-baseline.json", 4), ("App", "app-baseline.json", 1)])
    func aBaselineSilencesWhatItHolds(input: String, baseline: String, count: Int) throws {
        let result = try flowmap("check", input, "--baseline", baseline, "--strict", in: folder)
        #expect(result.status == 0 && result.errors.hasSuffix("No new findings; \(count) in the baseline\n"))
    }

    @Test func aDocsFolderIsUpdatedAndKeepsEveryFile() throws {
        let before = FileSystem.files(under: "\(folder.path)/docs")
        let result = try flowmap("docs", "Flows/Starter.swift", "-o", "docs", in: folder)
        #expect(result.status == 0 && !result.errors.contains("warning"), "\(result.errors)")
        #expect(Set(FileSystem.files(under: "\(folder.path)/docs")).isSuperset(of: before))
        #expect(try folder.read("docs/coordinators/main.md").contains(#"<a id="screen-detail"></a>"#))
        #expect(try flowmap("docs", "Flows/Starter.swift", "-o", "docs", "--check", in: folder).status == 0)
    }
}
