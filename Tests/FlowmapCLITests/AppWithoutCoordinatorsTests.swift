import FlowSupport
import TestSupport
import Testing

struct AppWithoutCoordinatorsTests {
    private let folder: TemporaryFolder

    init() throws { folder = try TemporaryFolder(["App/App.swift": plainApp, "Empty.swift": Self.empty]) }

    private static let empty = #"import FlowDescription; let flow = Flow("App") { Coordinator("Main") }"#

    @Test(arguments: [
        ("render App", ">Topic<"), ("render App --view flow", ">Topic<"), ("render App --format dot", "Topic"),
        ("render App --format mermaid", "Topic"),
        ("render App --view ownership", ">Topic<"), ("render App --focus Screens", ">Topic<"),
        ("render App --highlight Topic", "Home → Help → Topic"), ("path App --to Topic", "→ Topic"),
        ("explain App Home", "the app: show Home first"), ("diff Empty.swift App", "- **`Topic`**: On Help"),
    ])
    func noResultSpeaksOfACoordinator(command: String, expected: String) throws {
        let result = try shell("flowmap \(command)", in: folder)
        #expect(result.status == 0, "\(result.errors)")
        #expect(result.output.contains(expected), "\(result.output)")
        #expect(!result.output.lowercased().contains("coordinator"), "\(result.output)")
    }

    @Test func aPictureHasNoBoxAndTheTreeCountsNone() throws {
        let picture = try flowmap("render", "App", "--view", "flow", "--format", "mermaid", in: folder).output
        #expect(picture.contains("Home") && !picture.contains("subgraph") && !picture.contains("by the view"))
        #expect(
            try flowmap("render", "App", "--view", "tree", in: folder).output.contains("No coordinators, 4 screens"))
    }

    @Test func itsScanIsAFlowFileWithNoFindingsAndNoDrift() throws {
        let script = """
            flowmap scan App -o Scanned.swift
            flowmap check App --strict
            flowmap check Scanned.swift --strict
            flowmap check Scanned.swift --source App --strict
            flowmap diff Scanned.swift App
            """
        let result = try shell(script, in: folder)
        #expect(result.output == "## Navigation changes\n\nNone.\n", "\(result.errors)")
    }

    @Test(arguments: ["markdown", "docc", "html"]) func itsDocsSpeakOfScreensOnly(format: String) throws {
        let result = try flowmap("docs", "App", "-o", "Docs", "--format", format, in: folder)
        #expect(result.status == 0, "\(result.errors)")
        let pages = FileSystem.files(under: "\(folder.path)/Docs").filter {
            ["md", "html"].contains(FilePath.fileExtension(of: $0)) && !$0.contains("explorer")
        }
        let text = try pages.map { try folder.read(FilePath.relative($0, to: folder.path)) }.joined()
        #expect(text.contains("has 4 screens and 4 transitions."))
        // Paths keep the word, so that no address changes when the app gets a coordinator.
        let prose = text.replacing(/coordinators\/|coordinator-/, with: "").lowercased()
        #expect(prose.split(separator: "\n").filter { $0.contains("coordinator") } == [])
    }
}
