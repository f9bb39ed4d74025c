import FlowGraph
import FlowScanner
import FlowSupport
import Foundation
import TestSupport
import Testing

/// A coordinator that shows one screen.
func coordinator(_ name: String) -> String {
    """
    final class \(name)Coordinator {
        func start() { nav.viewControllers = [\(name)ViewController()] }
    }
    \(controllers(name))
    """
}

/// Folders as real apps have them.
struct SourceTreeTests {
    private func scan(_ folder: TemporaryFolder, exclude: [String] = []) throws -> ScanResult {
        var options = ScanOptions()
        options.exclude = exclude
        return try SourceScanner(options: options).scan(directory: folder.path)
    }

    @Test(arguments: [
        "Pods/A.swift", "Carthage/Checkouts/A.swift", ".build/A.swift", "build/A.swift", "Preview Content/A.swift",
        "DerivedData/SourcePackages/checkouts/A.swift",
    ])
    func skips(path: String) throws {
        let folder = try TemporaryFolder(["App/Main.swift": coordinator("Main"), path: coordinator("Other")])
        #expect(try scan(folder).graph.coordinators.map(\.name) == ["Main"])
    }

    @Test(arguments: [
        ("AppTests/A.swift", "import XCTest", true), ("Specs/A.swift", "@testable import App", true),
        ("App/ATests.swift", "import Testing", true), ("Mocks/A.swift", "let api = APIMock()", true),
        ("LabTests/A.swift", "// import XCTest", false), ("App/LabTests.swift", "", false),
        ("Build/A.swift", "", false),
        ("Mock/A.swift", "#Preview { Exam(MockExam()) }", false),
    ])
    func testsAreKnownByWhatTheyHold(path: String, code: String, isSkipped: Bool) throws {
        let folder = try TemporaryFolder(["Main.swift": coordinator("Main"), path: code + "\n" + coordinator("Other")])
        #expect(try scan(folder).graph.coordinators.count == (isSkipped ? 1 : 2))
    }

    @Test(arguments: [("Pods/Kit", "Pods/Kit"), ("Support/Tests", "Tests"), ("Build", "Build")])
    func aSkippedFolderIsNamedAndCanBeIncluded(path: String, pattern: String) throws {
        let folder = try TemporaryFolder([
            "Main.swift": coordinator("Main"), "\(path)/A.swift": "let api = APIMock()\n" + coordinator("Other"),
            "\(path)/Products/a": "",
        ])
        #expect(try scan(folder).skippedFolders.map { path.hasPrefix($0.subject) } == [true])
        var options = ScanOptions()
        options.include = [pattern]
        #expect(try SourceScanner(options: options).scan(directory: folder.path).graph.coordinators.count == 2)
    }

    @Test(arguments: [
        ("", "MainCoordinator is declared in"), ("@main class Delegate: UIApplicationDelegate {}", "several apps, in"),
    ])
    func twoAppsAreNeverMergedSilently(main: String, message: String) throws {
        let source = coordinator("Main") + "\n" + main
        let warnings = try scan(TemporaryFolder(["Driver/App.swift": source, "Rider/App.swift": source])).warnings
        #expect(warnings.map { $0.message.contains("\(message) Driver/App.swift and Rider/App.swift") } == [true])
    }

    @Test(arguments: ["Demo", "Demo/", "App/Demo", "**/Demo/*.swift", "Oth*.swift", "./App/Demo/Other.swift"])
    func excludes(pattern: String) throws {
        let folder = try TemporaryFolder([
            "Main.swift": coordinator("Main"), "App/Demo/Other.swift": coordinator("Other"),
        ])
        #expect(try scan(folder).graph.coordinators.count == 2)
        #expect(try scan(folder, exclude: [pattern]).graph.coordinators.map(\.name) == ["Main"])
    }

    @Test func survivesLinksThatLoopOrLeadNowhere() throws {
        let folder = try TemporaryFolder(["App/Main.swift": coordinator("Main")])
        for (link, target) in [
            ("App/again", ".."), ("Alias", "App"), ("Gone.swift", "missing"), ("Self.swift", "Self.swift"),
        ] {
            try FileManager.default.createSymbolicLink(atPath: "\(folder.path)/\(link)", withDestinationPath: target)
        }
        let result = try scan(folder)
        #expect(result.graph.coordinators.map(\.source?.file) == ["App/Main.swift"])
        #expect(Set(result.warnings.map(\.source?.file)) == ["Gone.swift", "Self.swift"])
    }

    @Test func warnsOfEachBadFileAndScansTheRest() throws {
        let chain = "func deep() { a" + String(repeating: ".b()", count: 50_000) + " }"
        let folder = try TemporaryFolder([
            "Broken.swift": coordinator("Broken") + "\nfunc (",
            "Deep.swift": coordinator("Deep") + "\n" + chain,
            "Nested.swift": coordinator("Nested") + "\nlet x = " + String(repeating: "(", count: 20_000),
            "Giant.swift": coordinator("Giant") + String(repeating: "\n// generated", count: 200_000),
        ])
        try folder.write(Array("// caf".utf8) + [0xE9, 10] + Array(coordinator("Latin").utf8), to: "Latin.swift")
        let result = try scan(folder)
        #expect(Set(result.graph.coordinators.map(\.name)) == ["Broken", "Deep", "Nested", "Latin"])
        let warned = Set(result.warnings.map { "\($0.source?.file ?? "") \($0.rule)" })
        #expect(
            warned.isSuperset(of: [
                "Broken.swift syntax-error", "Deep.swift too-deep", "Nested.swift too-deep",
                "Giant.swift skipped-file",
                "Latin.swift encoding",
            ]))
    }

    @Test func readsFilesAsEditorsSaveThem() throws {
        let source = coordinator("Main")
        let forms: [[UInt8]] = [
            [0xEF, 0xBB, 0xBF] + source.utf8, Array(source.replacing("\n", with: "\r\n").utf8),
            Array(source.replacing("\n", with: "\r").utf8), [0xFF, 0xFE] + source.utf8.flatMap { [$0, 0] },
        ]
        for bytes in forms {
            let folder = try TemporaryFolder()
            try folder.write(bytes, to: "Main.swift")
            let result = try scan(folder)
            #expect(result.graph.transitions.map(\.source?.line) == [2])
            #expect(result.warnings.isEmpty)
        }
    }

    @Test func typesThatReferToThemselvesEnd() throws {
        let source = """
            typealias Loop = Loop.Inner
            typealias Ping = Pong
            typealias Pong = Ping
            typealias Both = Both & Ping
            class A: B, Ping {}
            class B: A {}
            final class OtherCoordinator: A {
                let loop: Loop
                let both: Both
                var again: UIViewController { again }
                func start() { start(); loop.show(again); both.push(again) }
            }
            """
        let folder = try TemporaryFolder(["Main.swift": coordinator("Main"), "Loops.swift": source])
        #expect(try scan(folder).graph.coordinators.map(\.name) == ["Main"])
    }

    @Test func saysWhyThereIsNoGraph() throws {
        let folder = try TemporaryFolder(["Notes.txt": ""])
        #expect(throws: ScanError.noSwiftFiles(path: folder.path)) { try scan(folder) }
        try folder.write(controllers("Home"), to: "Home.swift")
        #expect(throws: ScanError.noCoordinators(path: folder.path, fileCount: 1, warnings: [])) { try scan(folder) }
        #expect(throws: ScanError.unreadableFolder(path: folder.path + "/no", reason: "no such file or directory")) {
            try SourceScanner().scan(directory: folder.path + "/no")
        }
    }
}
