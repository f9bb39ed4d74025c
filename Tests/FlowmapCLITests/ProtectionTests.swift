import FlowSupport
import TestSupport
import Testing

/// No command loses a file that a user wrote.
struct ProtectionTests {
    private static let app = """
        import UIKit
        final class HomeViewController: UIViewController {}
        final class MainCoordinator {
            let navigation = UINavigationController()
            func start() { navigation.pushViewController(HomeViewController(), animated: true) }
        }
        """
    private static let flow =
        "import FlowDescription\nlet f = Flow(\"F\") { Coordinator(\"A\") { Screen(home, image: \"home.png\") } }\n"

    private let folder: TemporaryFolder

    init() throws {
        folder = try TemporaryFolder([
            "App/App.swift": Self.app, "App/Main.storyboard": "<document/>", "App/Bridge.h": "@interface Old",
            "App/Notes.swift": "// Ideas", "App/AppTests/Tests.swift": "func test() {}", ".flowmap.json": "{}",
            "other.json": "{}", "Flows/F.swift": Self.flow, "Flows/Names.swift": "let home = \"Home\"",
            "Flows/home.png": "picture", "Mixed.swift": "import FlowDescription\nfinal class Model {}",
            "known.json": #"{"formatVersion": 1, "findings": []}"#,
        ])
    }

    @Test(arguments: [
        ("scan App -o", "App/App.swift"), ("check App -o", "App/App.swift"),
        ("render App --format dot -o", "App/App.swift"), ("diff App Flows --format json -o", "App/App.swift"),
        ("check App --write-baseline", "App/App.swift"), ("scan App -o", "App/AppTests/Tests.swift"),
        ("scan App -o", "Mixed.swift"), ("scan App -o", "App/Notes.swift"),
        ("scan App --format json -o", "App/Main.storyboard"), ("check Flows --source App -o", "App/Bridge.h"),
        ("render Flows --format dot -o", "Flows/Names.swift"), ("render Flows --format dot -o", "Flows/F.swift"),
        ("render Flows -o", "Flows/home.png"), ("scan App -o", ".flowmap.json"),
        ("render Flows --config other.json -o", ".flowmap.json"), ("render Flows --config other.json -o", "other.json"),
        ("check Flows --baseline known.json -o", "known.json"),
    ])
    func aFileIsRefusedUntilForced(command: String, file: String) throws {
        let before = try folder.read(file)
        let refused = try shell("flowmap \(command) \(file)", in: folder)
        #expect(refused.status == 1 && refused.errors.contains("cannot write \(folder.path)/\(file): it is"))
        #expect(refused.errors.hasSuffix("--force\n"), "\(refused.errors)")
        #expect(try folder.read(file) == before)
        #expect(try shell("flowmap \(command) \(file) --force", in: folder).status == 0)
        #expect(try folder.read(file) != before)
    }

    @Test(arguments: ["ln -s App/App.swift out.dot", "ln App/App.swift out.dot"])
    func anotherNameForAFileIsNoWayRound(link: String) throws {
        #expect(try shell("\(link); flowmap render App -o out.dot", in: folder).status == 1)
        #expect(try folder.read("out.dot") == Self.app)
    }

    @Test(arguments: ["true", "perl -pi -e 's/\\n/\\r\\n/' App/Flow.swift"])
    func anUneditedScanIsRefreshed(checkout: String) throws {
        try #require(shell("flowmap scan App -o App/Flow.swift; \(checkout)", in: folder).status == 0)
        try folder.write(Self.app.replacing("Home", with: "Feed"), to: "App/App.swift")
        let result = try flowmap("scan", "App", "-o", "App/Flow.swift", in: folder)
        #expect(result.status == 0 && !result.errors.contains("warning"), "\(result.errors)")
        #expect(try folder.read("App/Flow.swift").contains("FeedViewController"))
        #expect(FileSystem.status(of: "\(folder.path)/App/Flow.swift.orig") == nil)
    }

    @Test func eachEditedScanIsKeptBesideTheNewOne() throws {
        let scanned = try flowmap("scan", "App", in: folder).output
        let edits = [scanned.replacing("\"Home\"", with: "\"Start\""), scanned + "// Mine\n", Self.flow]
        var backup = "Flow.swift"
        for edited in edits {
            backup += ".orig"
            try folder.write(edited, to: "Flow.swift")
            let result = try flowmap("scan", "App", "-o", "Flow.swift", in: folder)
            #expect(result.status == 0 && result.errors.hasSuffix("now kept as \(folder.path)/\(backup)\n"))
            #expect(try (folder.read("Flow.swift"), folder.read(backup)) == (scanned, edited))
        }
    }

    @Test func aFlowFileInTheWayOfAnotherFormatIsKept() throws {
        try folder.write(Self.flow, to: "flow.txt")
        #expect(try flowmap("check", "App", "-o", "flow.txt", in: folder).status == 0)
        #expect(try folder.read("flow.txt.orig") == Self.flow)
    }

    @Test func theReportCannotReplaceTheBaselineJustWritten() throws {
        #expect(try flowmap("check", "App", "--write-baseline", "b.json", "-o", "b.json", in: folder).status == 64)
    }

    @Test func forcedDocsKeepWhatWasInTheirWay() throws {
        try folder.write("Ours", to: "docs/screens.md")
        #expect(try flowmap("docs", "App", "-o", "docs", in: folder).status == 1)
        #expect(try flowmap("docs", "App", "-o", "docs", "--force", in: folder).status == 0)
        #expect(try folder.read("docs/screens.md.orig") == "Ours")
        #expect(try flowmap("docs", "App", "-o", "docs", "--check", in: folder).status == 0)
    }

    @Test(arguments: [
        ("render App -o out.svg", "out.svg"), ("scan App -o Flows/F.swift", "Flows/F.swift"),
        ("scan App -o Flows/F.swift", "Flows/F.swift.orig"), ("check App --write-baseline known.json", "known.json"),
        ("docs Flows -o docs", "docs/screens.md"),
    ])
    func aReplacedFileKeepsItsMode(command: String, file: String) throws {
        let script = """
            umask 022; flowmap docs App -o docs; touch out.svg; chmod 640 out.svg Flows/F.swift known.json docs/screens.md
            flowmap \(command) > /dev/null; ls -l \(file)
            """
        #expect(try shell(script, in: folder).output.hasPrefix("-rw-r-----"))
    }
}
