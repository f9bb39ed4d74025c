import FlowGraph
import FlowSupport
import Foundation
import TestSupport
import Testing

@testable import FlowScanner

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
        ("Pods", "Podfile"), ("Pods", "Pods/Manifest.lock"), ("Vendor", "Vendor/Target Support Files/a"),
        ("Carthage", "Cartfile"), ("Carthage", "Carthage/Checkouts/a"), ("build", "build/Shop.build/a"),
        ("Build", "Build/Intermediates.noindex/a"), ("DerivedData", "DerivedData/ModuleCache.noindex/a"),
        ("SourcePackages", "SourcePackages/workspace-state.json"), ("checkouts", "workspace-state.json"),
        ("node_modules", "package.json"), ("fastlane", "fastlane/Fastfile"),
    ])
    func aToolsFolderIsKnownByWhatTheToolLeaves(name: String, evidence: String) throws {
        let folder = try TemporaryFolder([
            "Main.swift": coordinator("Main"), "\(name)/Products/A.swift": coordinator("Other"),
        ])
        #expect(try scan(folder).graph.coordinators.count == 2)
        try folder.write("", to: evidence)
        #expect(try scan(folder).graph.coordinators.map(\.name) == ["Main"])
        #expect(try scan(folder).skippedFolders.map(\.subject) == [name])
        var options = ScanOptions()
        options.include = ["\(name)/Products"]
        #expect(try SourceScanner(options: options).scan(directory: folder.path).graph.coordinators.count == 2)
    }

    @Test(arguments: [
        ("AppTests/A.swift", "import XCTest", true), ("Specs/A.swift", "@testable internal import App", true),
        ("App/ATests.swift", "import Testing", true), ("Mocks/A.swift", "let api = APIMock()", false),
        ("LabTests/A.swift", "// import XCTest", false), ("App/LabTests.swift", "", false),
        ("Photo+Preview.swift", "", false), ("ExamMock.swift", "", false), ("Preview Content/A.swift", "", false),
        (".build/A.swift", "", true), ("Demo.playground/A.swift", "", true),
        ("Project.swift", "import ProjectDescription", true), ("Project.swift", "", false),
        ("Tuist/A.swift", "import struct ProjectDescription.Target", true),
        ("Tuist/ProjectDescriptionHelpers/A.swift", "", true), ("Lint/A.swift", "import PackagePlugin", true),
        ("Package@swift-6.swift", "import PackageDescription", true), ("Parcels/Package.swift", "", false),
    ])
    func aFileIsKnownByWhatItImports(path: String, code: String, isSkipped: Bool) throws {
        let folder = try TemporaryFolder(["Main.swift": coordinator("Main"), path: code + "\n" + coordinator("Other")])
        #expect(try scan(folder).graph.coordinators.count == (isSkipped ? 1 : 2))
    }

    @Test func withNoProjectTheHelpersOfTestsStayOutUnlessTheAppNamesThem() throws {
        let (app, _) = try scannedApp([
            "App.swift": "let first = Results()", "LabTests/Results.swift": "struct Results {}",
            "LabTests/ResultsTests.swift": "import Testing", "AppTests/Cart/CartTests.swift": "import XCTest",
            "AppTests/Support/Router.swift": "struct Router {}", "AppTests/Support/Blank.storyboard": "",
        ])
        #expect(app.files.map(\.path) == ["App.swift", "LabTests/Results.swift"])
        #expect(app.resources.storyboards.isEmpty)
        #expect(app.notes.map(\.subject) == ["AppTests", "LabTests"])
    }

    @Test func aPackagesTestsPluginsAndTheirToolsStayOut() throws {
        let manifest = """
            import PackageDescription
            let package = Package(targets: [
                .target(name: "LabTests"), .testTarget(name: "Specs"), .macro(name: "Macros"),
                .executableTarget(name: "Generator"), .plugin(name: "Generate", dependencies: ["Generator"]),
            ])
            """
        let (app, _) = try scannedApp(
            ["Package.swift": manifest],
            empty: [
                "Sources/LabTests/A.swift", "Tests/Specs/A.swift", "Sources/Macros/A.swift",
                "Sources/Generator/A.swift", "Plugins/Generate/A.swift",
            ])
        #expect(app.files.map(\.path) == ["Sources/LabTests/A.swift"])
    }

    @Test func onlyAStarIsSpecialInAUsersPattern() throws {
        let folder = try TemporaryFolder(["d/Main.swift": coordinator("Main"), "[id]/A.swift": coordinator("Other")])
        #expect(try scan(folder, exclude: ["[id]", "?"]).graph.coordinators.map(\.name) == ["Main"])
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
        try folder.write("struct Home {}", to: "Home.swift")
        #expect(throws: ScanError.noCoordinators(path: folder.path, fileCount: 1, warnings: [])) { try scan(folder) }
        #expect(throws: ScanError.unreadableFolder(path: folder.path + "/no", reason: "no such file or directory")) {
            try SourceScanner().scan(directory: folder.path + "/no")
        }
    }
}
