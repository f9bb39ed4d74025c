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
        Bitmap(width: width, height: height, samples: Array(repeating: 128, count: width * height * 3)).png ?? []
    }

    /// With other bytes in its header, from the width on, and a checksum that fits them.
    func png(header: [UInt8]) -> [UInt8] {
        var file = png(width: 8)
        file.replaceSubrange(16..<16 + header.count, with: header)
        let checksum = ~file[12..<29].reduce(UInt32.max) { sum, byte in
            (0..<8).reduce(sum ^ UInt32(byte)) { sum, _ in sum & 1 == 1 ? 0xEDB8_8320 ^ (sum >> 1) : sum >> 1 }
        }
        file.replaceSubrange(29..<33, with: withUnsafeBytes(of: checksum.bigEndian, Array.init))
        return file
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
        flipped[flipped.count - 18] ^= 1
        let cases: [(bytes: [UInt8]?, reason: String)] = [
            (nil, "no such file or directory"), (Array(png(width: 8).dropLast(20)), "the PNG is damaged"),
            (flipped, "the PNG is damaged"), (Array("text".utf8), "not a whole PNG or JPEG image"),
            (png(header: [0, 0, 0, 9, 0, 0, 0, 9]), "the PNG is damaged"),
            (png(header: [0, 0, 0, 8, 0, 0, 0, 8, 8, 2, 0, 0, 255]), "the PNG is damaged"),
            (png(header: [0, 0, 0, 8, 0, 0, 0, 8, 8, 2, 1]), "the PNG is damaged"),
            (Array(png(width: 8).dropLast(12)), "the PNG is damaged"),
            (png(header: [0, 1, 0, 0, 0, 1, 0, 0]), "million pixels; save it smaller"),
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

    @Test func theLibraryTakesNoThumbnailThatCannotBeDrawn() {
        #expect(Thumbnail(png(header: [0, 0, 0, 8, 0, 0, 0, 8, 8, 2, 0, 0, 0])) != nil)
        #expect(Thumbnail(png(header: [0, 0, 0, 8, 0, 0, 0, 8, 8, 2, 0, 0, 255])) == nil)
    }

    @Test func shrinkingAveragesSquaresOfPixels() throws {
        let greys: [UInt8] = [0, 100, 10, 10, 7, 100, 200, 30, 30, 7]
        let bitmap = Bitmap(width: 5, height: 2, samples: greys.flatMap { [$0, $0, 255] })
        let expected = Bitmap(width: 2, height: 1, samples: [100, 100, 255, 20, 20, 255])
        #expect(try Bitmap(png: #require(bitmap.png)).shrunk(by: 2).png == expected.png)
    }

    @Test func docsAreCurrentWhereAnotherZlibCompressedTheThumbnail() throws {
        let (graph, docs) = (try graph(image: "start.png"), try DocsFolder())
        try folder.write(png(width: 660, height: 90), to: "Flows/start.png")
        let options = Docs.Options(screenshots: Screenshots(for: graph, root: folder.path))
        try docs.generate(graph, options)
        let image = "images/screen-main-start.svg"
        try docs.write(docs.read(image).replacing("base64,", with: "base64,AAAA"), to: image)
        #expect(try Docs(graph, options: options).staleFiles(in: docs.path) == [])
    }
}
