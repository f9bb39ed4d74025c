import FlowSupport
import TestSupport
import Testing

struct DocsCommandTests {
    private static let flow = """
        import FlowDescription
        let app = Flow("App") {
            Coordinator("Main") {
                Screen("Home", image: "home.png") { Push("Help", on: "help") }
                Screen("Help")
                Screen("Lost")
            }
        }
        """

    private let folder: TemporaryFolder

    init() throws { folder = try TemporaryFolder(["App.swift": Self.flow]) }

    private func docs(_ arguments: String...) throws -> ProcessResult {
        try flowmap(["docs", "App.swift"] + arguments, in: folder)
    }

    @Test func aCheckFailsUntilTheDocsAreWrittenAndAgainAfterAChange() throws {
        let missing = try docs("-o", "out", "--check")
        #expect(
            missing.status == 1 && missing.errors.contains("\(folder.path)/out/README.md: error: missing [stale-docs]"))
        #expect(FileSystem.status(of: "\(folder.path)/out") == nil)
        #expect(try docs("-o", "out").errors.hasSuffix("Wrote 17 files, left 0 unchanged; start at out/README.md\n"))
        try folder.write("// Moves every line.\n" + Self.flow, to: "App.swift")
        #expect(try docs("-o", "out", "--check").status == 0)
        try folder.write(Self.flow.replacing("\"help\"", with: "\"ask\""), to: "App.swift")
        let stale = try docs("-o", "out", "--check")
        #expect(stale.status == 1 && stale.errors.contains("out/coordinators/main.md: error: out of date"))
    }

    @Test func aMissingImageIsAWarningInDocsAndRender() throws {
        for result in [try docs("-o", "out"), try flowmap("render", "App.swift", in: folder)] {
            #expect(result.status == 0)
            #expect(
                result.errors.hasPrefix("\(folder.path)/App.swift:4:9: warning: the screenshot of Home is left out"))
        }
    }

    @Test func theCacheOfALargeFlowNeverChangesTheResult() throws {
        try folder.write(Self.flow + String(repeating: "\n// Makes the file large.", count: 2000), to: "App.swift")
        let result = try shell(
            """
            export XDG_CACHE_HOME="$PWD/cache"
            docs() { flowmap docs App.swift -o out --source-url https://host.invalid/main "$@"; }
            docs && docs --check
            for entry in cache/flowmap/*.flow; do sed -i.old s/Help/Hell/g "$entry"; done
            docs --check
            sed -i.old s/Help/Hint/g App.swift
            docs && grep -c Hint out/screens.md
            """, in: folder)
        #expect(result.errors.ranges(of: "are current").count == 2 && result.output == "1\n", "\(result.errors)")
        #expect(try FileSystem.names(in: "\(folder.path)/cache/flowmap").count == 2)
    }

    @Test func findingsFollowTheConfiguration() throws {
        _ = try docs("-o", "out")
        #expect(try folder.read("out/findings.md").contains("unreachable"))
        try folder.write(#"{"rules": {"unreachable": "off"}}"#, to: ".flowmap.json")
        _ = try docs("-o", "out")
        #expect(try !folder.read("out/findings.md").contains("unreachable"))
    }

    @Test(arguments: [
        ([], 64, "-o DIR"), (["-o", "out", "--check", "--watch"], 64, "not both"),
        (["-o", "out", "--source-url", "nowhere", "--watch"], 64, "is no source URL"),
        (["-o", "App.swift"], 1, "is a file; docs need a folder"), (["-o", "App.swift/out"], 1, "cannot create"),
    ])
    func aMistakeIsNamed(words: [String], status: Int, message: String) throws {
        let result = try flowmap(["docs", "App.swift"] + words, in: folder)
        #expect(result.status == status && result.errors.contains(message), "\(result.errors)")
    }

    @Test func theCommittedDocsOfTheShopAreCurrent() throws {
        let result = try flowmap(
            "docs", "\(packageRoot)/Samples/Flows/Shop.swift", "-o", "\(packageRoot)/Output/docs", "--check")
        #expect(result.status == 0, "Run make shop-docs. \(result.errors)")
    }
}
