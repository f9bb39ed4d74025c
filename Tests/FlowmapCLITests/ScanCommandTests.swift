import FlowGraph
import FlowSupport
import TestSupport
import Testing

struct ScanCommandTests {
    private static func coordinator(_ name: String, body: String = "") -> String {
        """
        import UIKit
        final class \(name)ViewController: UIViewController {}
        final class \(name)Coordinator {
            let navigation = UINavigationController()
            func start() {
                navigation.pushViewController(\(name)ViewController(), animated: true)
                \(body)
            }
        }
        """
    }

    private func app(body: String = "") throws -> TemporaryFolder {
        try TemporaryFolder([
            "App/Home.swift": Self.coordinator("Home", body: body), "App/Demo/Demo.swift": Self.coordinator("Demo"),
        ])
    }

    private func graph(_ words: String..., in folder: TemporaryFolder) throws -> Graph {
        let result = try flowmap(words + ["--format", "json"], in: folder)
        try #require(result.status == 0, "\(result.errors)")
        return try Graph(json: result.outputBytes)
    }

    @Test func theFlowFileCompilesAndReadsBackToTheScan() throws {
        let folder = try app()
        let result = try flowmap("scan", "App", "-o", "Flow.swift", in: folder)
        #expect(result.errors.hasPrefix("Scanned 2 Swift files in \(folder.path)/App: 2 coordinators, 2 screens"))
        #expect(try graph("render", "Flow.swift", in: folder).isSame(as: graph("scan", "App", in: folder)))
        #expect(try SwiftCompiler.typecheck(["Flow.swift"], in: folder).errors == "")
    }

    @Test func aFolderIsScannedUnlessItHasFlowFiles() throws {
        let folder = try app()
        let scanned = try graph("render", "App", in: folder)
        #expect(scanned.coordinators.count == 2)
        #expect(try flowmap("init", "App/Design/", in: folder).status == 0)
        #expect(try graph("render", "App", in: folder).name == "My app")
        #expect(try graph("render", "--source", "App", in: folder) == scanned)
    }

    @Test func aFileThatKeepsTheParserBusyIsSkippedAndNoFlowFile() throws {
        let folder = try app()
        let stray = "final class StrayCoordinator {\nfunc " + String(repeating: "show() ", count: 1300)
        try folder.write(
            "import FlowDescription\n" + [String](repeating: stray, count: 6).joined(separator: ";"),
            to: "App/Stray.swift")
        let scan = try flowmap("scan", "App", in: folder)
        #expect(scan.status == 0 && scan.output.contains("HomeCoordinator"))
        #expect(scan.errors.contains("skipped Stray.swift: parsing takes over the limit of 5 s"), "\(scan.errors)")
        let render = try flowmap("render", "App/Stray.swift", in: folder)
        #expect(render.status == 1 && render.errors.contains("parsing takes over the limit of 5 s"), "\(render.errors)")
    }

    @Test func aSkippedFileIsNamedAlsoWhereNoCoordinatorIsLeft() throws {
        let giant = Self.coordinator("Home") + String(repeating: "\n// generated", count: 200_000)
        let result = try flowmap("scan", "App", in: TemporaryFolder(["App/Giant.swift": giant]))
        #expect(
            result.status == 1 && result.errors.contains("skipped Giant.swift")
                && result.errors.contains("found no screens"))
    }

    @Test func anXcodeProjectStandsForItsFolder() throws {
        let folder = try app()
        try folder.write("", to: "App/App.xcodeproj/project.pbxproj")
        #expect(try graph("render", "App/App.xcodeproj", in: folder) == graph("render", "App", in: folder))
    }

    @Test func unresolvedCallsAreCountedAndListedWhenVerbose() throws {
        let folder = try app(body: "navigation.present(Library.makeSomething(), animated: true)")
        let (quiet, verbose) = try (flowmap("scan", "App", in: folder), flowmap("scan", "App", "--verbose", in: folder))
        #expect(quiet.errors.contains("1 unresolved") && !quiet.errors.contains("Home.swift"))
        #expect(verbose.errors.hasPrefix("\(folder.path)/App/Home.swift:7:"))
        #expect(quiet.output.contains("// Unresolved at Home.swift:7: "))
    }

    @Test(arguments: [("App/.flowmap.json", "Demo"), (".flowmap.json", "App/Demo")])
    func exclusionsStartFromTheConfigurationsFolder(path: String, pattern: String) throws {
        let folder = try app()
        try folder.write("{\"exclude\": [\"\(pattern)\"]}", to: path)
        #expect(try graph("scan", "App", in: folder).coordinators.map(\.type) == ["HomeCoordinator"])
    }

    @Test func theConfigurationNamesHelpers() throws {
        let folder = try app(body: "Library.open(DemoViewController())")
        try folder.write(#"{"helpers": {"open": "present"}}"#, to: ".flowmap.json")
        #expect(try graph("scan", "App", in: folder).transitions.contains { $0.kind == .present })
    }

    @Test func screensAndPartsReachTheScanAndItsCache() throws {
        let folder = try app()
        let caches = try ["{}", "{}", #"{"screens": ["Row"]}"#, #"{"parts": ["Row"]}"#].map { configuration in
            try folder.write(configuration, to: ".flowmap.json")
            let result = try flowmap(
                ["scan", "App"], in: folder, environment: ["XDG_CACHE_HOME": "\(folder.path)/cache"])
            #expect(result.status == 0, "\(result.errors)")
            return try FileSystem.files(under: "\(folder.path)/cache").sorted().map { try FileSystem.read($0) }
        }
        #expect(caches[0] == caches[1] && Set(caches).count == 3)
    }

    @Test(arguments: [([], true), (["--no-cache"], false)])
    func theCacheIsInTheUsersFolder(options: [String], isKept: Bool) throws {
        let folder = try app()
        let result = try flowmap(
            ["scan", "App"] + options, in: folder, environment: ["XDG_CACHE_HOME": "\(folder.path)/cache"])
        #expect(result.status == 0)
        #expect(FileSystem.files(under: "\(folder.path)/cache/flowmap").isEmpty != isKept)
        #expect(try FileSystem.names(in: "\(folder.path)/App") == ["Demo", "Home.swift"])
    }

    @Test func aTerminalGetsProgressAndNoBinary() throws {
        let script = "zmodload zsh/zpty; zpty z 'flowmap render App --view ownership --format png'; zpty -r z"
        let folder = try app()
        let screen = try withExtendedLifetime(folder) {
            try runProcess(["zsh", "-f", "-c", script], in: folder.path, environment: ["TERM": "xterm"]).output
        }
        #expect(
            ["Scanning files", "Following coordinators", "Looking for leaks"].allSatisfy(screen.contains)
                && screen.contains("this format is binary") && !screen.contains("PNG"),
            "\(screen)")
        #expect(try !flowmap("scan", "App", in: folder).errors.contains("Scanning "))
    }

    @Test(arguments: [("Plain", "found no screens"), ("Gone", "no such file"), ("Plain/A.swift", "it is a file")])
    func aFolderWithNothingToDrawSaysSo(path: String, message: String) throws {
        let result = try flowmap("scan", path, in: TemporaryFolder(["Plain/A.swift": "struct A {}"]))
        #expect(result.status == 1 && result.output.isEmpty && result.errors.contains(message), "\(result.errors)")
    }
}
