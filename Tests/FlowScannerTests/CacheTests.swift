import FlowGraph
import FlowScanner
import FlowSupport
import TestSupport
import Testing

struct CacheTests {
    private let sample = packageRoot + "/Samples/Apps/Recipes"

    private func scan(_ directory: String, cache: String?, threads: Int? = nil) throws -> Graph {
        var options = ScanOptions()
        (options.cacheDirectory, options.threads) = (cache, threads)
        return try SourceScanner(options: options).scan(directory: directory).graph
    }

    /// Also says whether the app's code was followed.
    private func result(_ directory: String, cache: String, _ change: (inout ScanOptions) -> Void = { _ in }) throws
        -> (scan: ScanResult, wasFollowed: Bool)
    {
        let stages = Locked(Set<ScanStage>())
        var options = ScanOptions()
        options.cacheDirectory = cache
        options.progress = { stage, _, _ in stages.withLock { _ = $0.insert(stage) } }
        change(&options)
        return (try SourceScanner(options: options).scan(directory: directory), stages.withLock { $0 != [.reading] })
    }

    private func file(_ kind: String, in cache: TemporaryFolder) throws -> String {
        try #require(FileSystem.names(in: cache.path).first { $0.hasSuffix("." + kind) })
    }

    @Test(arguments: [
        "Samples/Apps/Recipes", "Samples/Apps/Trails", "Tests/Cases/Maps/link-into-child-a", "Tests/Cases/Leaks",
    ])
    func resultsAreTheSameColdWarmAndOnAnyNumberOfThreads(path: String) throws {
        let (app, cache) = ("\(packageRoot)/\(path)", try TemporaryFolder())
        let expected = try scan(app, cache: nil, threads: 1)
        #expect(!expected.transitions.isEmpty)
        let (cold, warm) = try (result(app, cache: cache.path) { $0.threads = 8 }, result(app, cache: cache.path))
        #expect(cold.wasFollowed && !warm.wasFollowed)
        #expect(cold.scan.graph == expected && warm.scan.graph == expected)
        #expect(warm.scan.warnings == cold.scan.warnings && warm.scan.paths == cold.scan.paths)
        #expect(warm.scan.evidence.calls == cold.scan.evidence.calls)
        #expect(warm.scan.evidence.mentions == cold.scan.evidence.mentions)
        #expect(warm.scan.evidence.parts == cold.scan.evidence.parts && warm.scan.hasLaunch == cold.scan.hasLaunch)
    }

    @Test(arguments: ScanOptions.Extent.allCases, ScanOptions.Extent.allCases)
    func aReadingServesOnlyThoseWhoNeedNoMore(first: ScanOptions.Extent, second: ScanOptions.Extent) throws {
        let cache = try TemporaryFolder()
        let earlier = try result(sample, cache: cache.path) { $0.extent = first }
        let later = try result(sample, cache: cache.path) { $0.extent = second }
        #expect((earlier.scan.graph.audit != nil) == (first == .leaks))
        #expect(earlier.scan.graph.screens.contains { !$0.elements.isEmpty } == (first > .moves))
        #expect(later.wasFollowed == (second > first))
        #expect(later.scan.graph.moves == earlier.scan.graph.moves)
    }

    @Test func otherOptionsFollowTheCodeAgainAndParseNothing() throws {
        let cache = try TemporaryFolder()
        _ = try scan(sample, cache: cache.path)
        let path = try cache.path + "/" + file("facts", in: cache)
        let written = FileSystem.status(of: path)?.identity
        #expect(try result(sample, cache: cache.path) { $0.helpers = ["glide": .push] }.wasFollowed)
        // Parsing any file would replace the cache.
        #expect(FileSystem.status(of: path)?.identity == written)
    }

    @Test func everyOptionThatMayChangeAResultIsInTheKey() throws {
        let (app, cache) = (try TemporaryFolder(["Main.swift": coordinator("Main")]), try TemporaryFolder())
        let changes: [(inout ScanOptions) -> Void] = [
            { $0.exclude = ["None"] }, { $0.include = ["None"] }, { $0.coordinators = ["None"] },
            { $0.launch = ["MainCoordinator"] }, { $0.takesShortcuts = false },
            { $0.helpers = ["a": .push, "b": .present, "c": .tab, "d": .embed] },
        ]
        for change in changes {
            _ = try scan(app.path, cache: cache.path)
            #expect(try result(app.path, cache: cache.path, change).wasFollowed)
            #expect(try !result(app.path, cache: cache.path, change).wasFollowed)
        }
    }

    @Test func anIncludedStringTableIsSeen() throws {
        let home = #"struct HomeView: View { var body: some View { NavigationLink("open") { NextView() } } }"#
        let folder = try TemporaryFolder([
            "project.yml":
                "name: Shop\ntargets:\n  Shop:\n    type: application\n    platform: iOS\n    sources: [App]\n",
            "App/App.swift": [app(launching: "NavigationStack { HomeView() }"), home, views("Next")].joined(
                separator: "\n"),
            "Shared/Unused.swift": "struct Unused {}",
            "Shared/Texts/en.lproj/Localizable.strings": #""open" = "Open";"#,
        ])
        let cache = try TemporaryFolder()
        for (include, control) in [([], "open"), (["Shared/Texts"], "Open"), ([], "open")] {
            let graph = try result(folder.path, cache: cache.path) { $0.include = include }.scan.graph
            #expect(graph.transitions.compactMap(\.control) == [control])
        }
    }

    /// What is read in any other way would be missing from the key.
    @Test func theAnalysisReadsFilesOnlyThroughTheResourceReader() throws {
        let root = packageRoot + "/Sources/FlowScanner"
        let readers = try FileSystem.files(under: root).filter { path in
            let bytes = try FileSystem.read(path)
            return ["FileSystem.", "FileManager", "FileHandle", "contentsOfFile", "ProcessInfo"].contains {
                bytes.offset(of: $0) != nil
            }
        }.map { String($0.dropFirst(root.count + 1)) }
        // These folders choose the app's files and make the key.
        #expect(
            readers.filter { !$0.contains(/^(AppSource\/(Files|Projects)|Caching)\//) } == [
                "AppSource/Resources/ResourceReader.swift"
            ])
    }

    @Test func aChangedOrNewStringTableIsSeen() throws {
        let home = #"struct HomeView: View { var body: some View { NavigationLink("open") { NextView() } } }"#
        let source = [app(launching: "NavigationStack { HomeView() }"), home, views("Next")].joined(separator: "\n")
        let (folder, cache) = (try TemporaryFolder(["App.swift": source]), try TemporaryFolder())
        #expect(try scan(folder.path, cache: cache.path).transitions.compactMap(\.control) == ["open"])
        for text in ["Open", "Show"] {
            try folder.write("\"open\" = \"\(text)\";", to: "en.lproj/Localizable.strings")
            #expect(try scan(folder.path, cache: cache.path).transitions.compactMap(\.control) == [text])
        }
    }

    @Test func anEarlierRevisionSharesTheCacheOfTheWorkingFolder() throws {
        let (now, then) = try (
            TemporaryFolder(["App/Main.swift": coordinator("New")]),
            TemporaryFolder(["App/Main.swift": coordinator("New")])
        )
        let cache = try TemporaryFolder()
        func earlier() throws -> (scan: ScanResult, wasFollowed: Bool) {
            try result(then.path + "/App", cache: cache.path) { $0.workingFolder = now.path + "/App" }
        }
        _ = try scan(now.path + "/App", cache: cache.path)
        #expect(try !earlier().wasFollowed)
        try then.write(coordinator("Old"), to: "App/Main.swift")
        #expect(try earlier().scan.graph.coordinators.map(\.name) == ["Old"])
        #expect(try !earlier().wasFollowed && !result(now.path + "/App", cache: cache.path).wasFollowed)
        #expect(try FileSystem.names(in: cache.path).count == 3)
    }

    @Test func anEditIsSeenAndNothingIsWrittenIntoTheApp() throws {
        let (app, cache) = (try TemporaryFolder(["Main.swift": coordinator("Old")]), try TemporaryFolder())
        #expect(try scan(app.path, cache: cache.path).coordinators.map(\.name) == ["Old"])
        try app.write(coordinator("New"), to: "Main.swift")
        #expect(try scan(app.path, cache: cache.path).coordinators.map(\.name) == ["New"])
        #expect(try FileSystem.names(in: app.path) == ["Main.swift"])
    }

    @Test(arguments: ["facts", "reading"])
    func aDamagedCacheIsRebuilt(kind: String) throws {
        let cache = try TemporaryFolder()
        let expected = try scan(sample, cache: cache.path)
        let name = try file(kind, in: cache)
        let whole = try FileSystem.read("\(cache.path)/\(name)")
        var flipped = whole
        flipped[whole.count / 2] ^= 1
        for damaged in [[], Array(whole.prefix(whole.count / 2)), flipped] {
            try cache.write("", to: file("reading", in: cache))
            try cache.write(damaged, to: name)
            #expect(try scan(sample, cache: cache.path) == expected)
            #expect(try FileSystem.read("\(cache.path)/\(name)") == whole)
        }
    }

    @Test func aCacheThatCannotBeWrittenIsNoError() throws {
        let folder = try TemporaryFolder(["file": ""])
        #expect(try scan(sample, cache: folder.path + "/file/cache") == scan(sample, cache: nil))
    }

    @Test func aCachedBodyMovesWithItsLines() throws {
        let source = """
            \(mainCoordinator)
                func start() {
                    // \(String(repeating: "long ", count: 40))
                    nav.pushViewController(HomeViewController(), animated: true)
                    let = 1
                }
            }
            \(controllers("Home"))
            """
        let (app, cache) = (try TemporaryFolder(), try TemporaryFolder())
        var options = ScanOptions()
        options.cacheDirectory = cache.path
        for added in [0, 3] {
            try app.write(String(repeating: "\n", count: added) + source, to: "Main.swift")
            let result = try SourceScanner(options: options).scan(directory: app.path)
            #expect(result.graph.transitions.map(\.source?.line) == [5 + added])
            #expect(result.warnings.map(\.source?.line) == [6 + added])
        }
    }
}
