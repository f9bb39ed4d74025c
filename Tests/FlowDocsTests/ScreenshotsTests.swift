import FlowDescription
import FlowRendering
import FlowSupport
import Foundation
import TestSupport
import Testing

@testable import FlowDocs

@Suite struct ScreenshotsTests {
    let folder: TemporaryFolder

    init() throws { folder = try TemporaryFolder() }

    /// A grey image, which tests tell apart by its width.
    func png(width: Int, height: Int = 8) -> [UInt8] {
        let row = [0] + [UInt8](repeating: 128, count: width * 3)
        return PNGFile.encode(
            width: width, height: height, filteredRows: Array(repeatElement(row, count: height).joined()))
    }

    func graph(type: String? = nil, image: String? = nil) throws -> Graph {
        var graph = try Graph(Flow("App") { Coordinator("Main") { Screen("Start", type: type, image: image) } })
        graph.screens[0].source = SourcePosition(file: "Flows/App.swift", line: 3)
        return graph
    }

    @Test(arguments: [
        "OrderView.png", "OrderView@3x.PNG", "Tests/testOrderView.1.png", "OrderViewSnapshotTests/testEmpty.1.png",
        "test_OrderView_iPhone.png", "order-view.png", "Start.png",
    ])
    func snapshotsAreMatchedByType(file: String) throws {
        try folder.write(png(width: 7), to: file)
        try folder.write(png(width: 9), to: "OrderViewDetail.png")
        let found = Screenshots(for: try graph(type: "Shop.OrderView<Item>"), root: "/", folder: folder.path)
        #expect(found.thumbnails.values.map(\.pixelWidth) == [7])
        #expect(found.warnings == [])
    }

    @Test func theLightSnapshotIsPreferred() throws {
        try folder.write(png(width: 9), to: "testStart.dark.png")
        try folder.write(png(width: 7), to: "testStart.light.png")
        #expect(
            Screenshots(for: try graph(), root: "/", folder: folder.path).thumbnails.values.map(\.pixelWidth) == [7])
    }

    @Test func aFolderThatMatchesNothingIsAWarning() throws {
        let warnings = Screenshots(for: try graph(), root: "/", folder: folder.path).warnings
        #expect(warnings.map(\.message) == ["no image in \(folder.path) is named after a screen or its type"])
    }

    @Test func anImageIsFoundBesideAFlowFileWithAnAbsolutePath() throws {
        try folder.write(png(width: 7), to: "Flows/start.png")
        var graph = try graph(image: "start.png")
        graph.screens[0].source = SourcePosition(file: "\(folder.path)/Flows/App.swift", line: 3)
        #expect(Screenshots(for: graph, root: folder.path).thumbnails.values.map(\.pixelWidth) == [7])
    }

    @Test func anEmptyRootIsTheCurrentFolder() throws {
        #expect(Screenshots(for: try graph(image: "start.png"), root: "").paths == ["Flows/start.png"])
    }

    @Test func aMissingOrBrokenImageIsAWarningAtItsScreen() throws {
        var flipped = png(width: 8)
        flipped[45] ^= 1
        let cases: [(bytes: [UInt8]?, reason: String)] = [
            (nil, "no such file or directory"), (Array(png(width: 8).dropLast(20)), "the PNG is damaged"),
            (flipped, "the PNG is damaged"), (Array("text".utf8), "not a whole PNG or JPEG image"),
            (PNGFile.encode(width: 9, height: 9, filteredRows: [0]), "the PNG is damaged"),
            (PNGFile.encode(width: 1 << 30, height: 1 << 30, filteredRows: [0]), "million pixels; save it smaller"),
            (Array("version https://git-lfs.github.com".utf8), "run git lfs pull"),
        ]
        for (bytes, reason) in cases {
            if let bytes { try folder.write(bytes, to: "Flows/start.png") }
            let found = Screenshots(for: try graph(image: "start.png"), root: folder.path)
            #expect(found.thumbnails.isEmpty)
            #expect(found.warnings.map { $0.message.hasSuffix(reason) && $0.source?.line == 3 } == [true], "\(reason)")
        }
    }

    @Test func aThumbnailIsShrunkAndEmbeddedInNodeAndPage() throws {
        let (graph, docs) = (try graph(image: "start.png"), try DocsFolder())
        func generate(width: Int) throws -> Docs.Report {
            try folder.write(png(width: width, height: 90), to: "Flows/start.png")
            return try docs.generate(graph, .init(screenshots: Screenshots(for: graph, root: folder.path)))
        }
        _ = try generate(width: 660)
        #expect(Screenshots(for: graph, root: folder.path).thumbnails.values.map(\.pixelWidth) == [220])
        #expect(
            try docs.read("coordinators/main.md").contains("![Screenshot of Start](../images/screen-main-start.svg)"))
        for file in ["screen-main-start", "coordinator-main", "coordinator-main~dark"] {
            #expect(try docs.read("images/\(file).svg").contains("data:image/png;base64,"))
        }
        #expect(try generate(width: 663).written.contains("images/coordinator-main.svg"))
    }

    @Test(arguments: 0..<6) func compressedBytesExpandAndDamagedOnesNeverCrash(seed: Int) throws {
        var generator = SeededGenerator(seed: seed)
        let bytes = (0..<300).flatMap { _ in
            repeatElement(
                UInt8.random(in: 0...255, using: &generator),
                count: .random(in: 1...(1 << (2 * seed)), using: &generator))
        }
        var stream = Deflate.compress(bytes)
        #expect(try Inflater.expand(stream, size: bytes.count) == bytes)
        for _ in 0..<20 {
            stream[.random(in: 2..<20, using: &generator)] = .random(in: 0...255, using: &generator)
            #expect((try? Inflater.expand(stream, size: bytes.count))?.count ?? bytes.count == bytes.count)
        }
    }
}
