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

    @Test func resultsAreTheSameColdWarmAndOnAnyNumberOfThreads() throws {
        let cache = try TemporaryFolder()
        let expected = try scan(sample, cache: nil, threads: 1)
        #expect(expected.coordinators.count == 5)
        #expect(try scan(sample, cache: cache.path, threads: 8) == expected)
        #expect(try FileSystem.names(in: cache.path).count == 1)
        #expect(try scan(sample, cache: cache.path, threads: 2) == expected)
    }

    @Test func aWarmScanParsesNothing() throws {
        let cache = try TemporaryFolder()
        _ = try scan(sample, cache: cache.path)
        let path = try cache.path + "/" + #require(FileSystem.names(in: cache.path).first)
        let written = FileSystem.status(of: path)?.identity
        _ = try scan(sample, cache: cache.path)
        // Parsing any file would replace the cache.
        #expect(FileSystem.status(of: path)?.identity == written)
    }

    @Test func anEditIsSeenAndNothingIsWrittenIntoTheApp() throws {
        let (app, cache) = (try TemporaryFolder(["Main.swift": coordinator("Old")]), try TemporaryFolder())
        #expect(try scan(app.path, cache: cache.path).coordinators.map(\.name) == ["Old"])
        try app.write(coordinator("New"), to: "Main.swift")
        #expect(try scan(app.path, cache: cache.path).coordinators.map(\.name) == ["New"])
        #expect(try FileSystem.names(in: app.path) == ["Main.swift"])
    }

    @Test func aDamagedCacheIsRebuilt() throws {
        let cache = try TemporaryFolder()
        let expected = try scan(sample, cache: cache.path)
        let name = try #require(FileSystem.names(in: cache.path).first)
        let whole = try FileSystem.read("\(cache.path)/\(name)")
        var flipped = whole
        flipped[whole.count / 2] ^= 1
        for damaged in [[], Array(whole.prefix(whole.count / 2)), flipped] {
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
