import FlowRendering
import FlowSupport
import Foundation
import TestSupport
import Testing

@testable import FlowDocs

@Suite struct FolderUpdateTests {
    let folder: DocsFolder
    let graph: Graph

    init() throws {
        folder = try DocsFolder()
        graph = try app(children: ["Cart", "Help"])
    }

    @Test(arguments: DocsFormat.allCases) func aRerunLaysOutAndWritesNothing(format: DocsFormat) throws {
        try folder.generate(graph, .init(format: format))
        let identities = {
            (folder.files + [Manifest.fileName]).map { FileSystem.status(of: "\(folder.path)/\($0)")?.identity }
        }
        let before = identities()
        let report = try folder.generate(graph)
        #expect(report.drawn.isEmpty && report.written.isEmpty && report.removed.isEmpty && report.warnings.isEmpty)
        #expect(identities() == before)
        #expect(try folder.stale(graph) == [])
    }

    @Test func aChangeTouchesOnlyWhatShowsIt() throws {
        try folder.generate(graph)
        let report = try folder.generate(app(children: ["Cart", "Help"], trigger: "close"))
        #expect(report.drawn.map(\.path).sorted() == ["images/coordinator-help.svg", "images/navigation-flow.svg"])
        #expect(report.written.filter { $0.hasSuffix(".md") } == ["coordinators/help.md", "screen-pages/help-page.md"])
    }

    @Test(arguments: DocsFormat.allCases) func updatingGivesWhatAFreshRunGives(format: DocsFormat) throws {
        try folder.generate(app(children: ["Old", "Cart"]), .init(format: format == .html ? .markdown : .html))
        try folder.generate(app(children: ["Old", "Cart"]), .init(format: format))
        try folder.generate(graph)
        let fresh = try DocsFolder()
        try fresh.generate(graph, .init(format: format))
        #expect(folder.contents == fresh.contents)
        #expect(try folder.read(Manifest.fileName) == fresh.read(Manifest.fileName))
    }

    @Test func onlyItsOwnUnchangedFilesAreRemoved() throws {
        try folder.generate(graph)
        try folder.write("ours", to: "coordinators/notes.md")
        try folder.write(folder.read("coordinators/help.md"), to: "coordinators/copy.md")
        try folder.write(folder.read("coordinators/help.md") + "More.", to: "coordinators/help.md")
        let report = try folder.generate(app(children: ["Cart"]))
        #expect(
            report.removed == [
                "images/coordinator-help.svg", "images/coordinator-help~dark.svg", "images/screen-help-page.svg",
                "screen-pages/help-page.md",
            ])
        #expect(report.warnings.count == 1)
        #expect(Set(folder.files).isSuperset(of: ["notes", "copy", "help"].map { "coordinators/\($0).md" }))
    }

    @Test func aForeignFileStopsTheRunBeforeAnyChange() throws {
        try folder.write("ours", to: "screens.md")
        #expect(throws: DocsError.foreignFiles(["\(folder.path)/screens.md"])) { try folder.generate(graph) }
        #expect(try FileSystem.names(in: folder.path) == ["screens.md"])
        #expect(try folder.read("screens.md") == "ours")
    }

    @Test func aFrontPageOfTheFolderStays() throws {
        try folder.write("ours", to: "README.md")
        #expect(try folder.generate(graph).overview == "navigation.md")
        #expect(try folder.read("README.md") == "ours")
    }

    @Test func whatReplacedAPageIsKept() throws {
        try folder.generate(graph)
        let before = folder.contents
        try folder.write("ours", to: "screens.md")
        #expect(try folder.generate(graph).warnings.count == 1)
        #expect(folder.contents == before.merging(["screens.md.orig": "ours"]) { $1 })
    }

    @Test(arguments: DocsFormat.allCases) func everyEditedFileIsKept(format: DocsFormat) throws {
        try folder.generate(app(children: ["Cart", "Help", "Gone"]), .init(format: format))
        let edited = folder.contents.mapValues { $0 + "\nOurs." }
        for (file, text) in edited { try folder.write(text, to: file) }
        #expect(try folder.generate(graph).warnings.count == edited.count)
        let fresh = try DocsFolder()
        try fresh.generate(graph, .init(format: format))
        let generated = fresh.contents
        let kept = edited.map { (generated[$0] == nil ? $0 : $0 + ".orig", $1) }
        #expect(kept.contains { !$0.0.hasSuffix(".orig") })
        #expect(folder.contents == generated.merging(kept) { $1 })
    }

    /// An earlier release recorded "pending" for a file that it set out to write.
    @Test(arguments: ["<<<<<<< HEAD", #""screens.md" : "pending""#])
    func anEditIsKeptWhereTheRecordCannotTell(entry: String) throws {
        try folder.generate(graph)
        let before = folder.contents
        let edited = try folder.read("screens.md") + "Ours."
        try folder.write(edited, to: "screens.md")
        let record = try folder.read(Manifest.fileName).replacing(/"screens.md" : "\w+"/, with: entry)
        try folder.write(record, to: Manifest.fileName)
        try folder.generate(graph)
        #expect(folder.contents == before.merging(["screens.md.orig": edited]) { $1 })
    }

    @Test func anEditedPageThatStayedIsKeptWhenItIsNeededAgain() throws {
        try folder.generate(graph)
        let edited = try folder.read("coordinators/help.md") + "Ours."
        try folder.write(edited, to: "coordinators/help.md")
        try folder.generate(app(children: ["Cart"]))
        try folder.generate(graph)
        #expect(try folder.read("coordinators/help.md.orig") == edited)
    }

    @Test func gitsLineEndingsAreNoEdit() throws {
        try folder.generate(app(children: ["Cart", "Help", "Gone"]))
        for (file, text) in folder.contents { try folder.write(text.replacing("\n", with: "\r\n"), to: file) }
        #expect(try folder.generate(graph).warnings == [])
        #expect(!folder.files.contains { $0.hasSuffix(".orig") || $0.contains("gone") })
    }

    @Test func aKilledRunIsMended() throws {
        let fresh = try DocsFolder()
        try fresh.generate(graph)
        try folder.generate(app(children: ["Cart", "Help", "Gone"]))
        var manifest = try OutputFolder(folder.path).manifest
        for (file, fingerprint) in manifest.files { manifest.expect(oneOf: [fingerprint, "0123"], at: file) }
        manifest.drawings = [:]
        try folder.outer.write(manifest.bytes, to: "docs/\(Manifest.fileName)")
        try folder.remove("README.md")
        try folder.write("", to: "screens.md")
        try folder.write("half", to: "images/.flowmap-abc.tmp")
        #expect(try folder.generate(graph).warnings == [])
        #expect(folder.contents == fresh.contents)
        #expect(FileSystem.status(of: "\(folder.path)/images/.flowmap-abc.tmp") == nil)
    }

    @Test(arguments: [
        "", "<<<<<<< HEAD", #"{"formatVersion": 1, "files": {"../outside.md": "pending"}, "drawings": {}}"#,
    ])
    func aDamagedManifestIsRebuilt(text: String) throws {
        try folder.generate(graph)
        let before = try folder.read(Manifest.fileName)
        try folder.outer.write(OutputFolder.notice, to: "outside.md")
        try folder.write(text, to: Manifest.fileName)
        #expect(try folder.generate(graph).warnings.count == 1)
        #expect(try folder.read(Manifest.fileName) == before)
        #expect(try folder.outer.read("outside.md") == OutputFolder.notice)
    }

    @Test func aNewerManifestIsRefused() throws {
        try folder.write(#"{"formatVersion": 2}"#, to: Manifest.fileName)
        #expect(throws: DocsError.newerManifest(path: "\(folder.path)/\(Manifest.fileName)", version: 2)) {
            try folder.generate(graph)
        }
    }

    @Test func nothingIsWrittenThroughALink() throws {
        try folder.outer.write("", to: "elsewhere/keep")
        try FileSystem.createDirectory(folder.path)
        try FileManager.default.createSymbolicLink(atPath: "\(folder.path)/images", withDestinationPath: "../elsewhere")
        #expect(throws: DocsError.symbolicLink("\(folder.path)/images")) { try folder.generate(graph) }
        #expect(try FileSystem.names(in: "\(folder.outer.path)/elsewhere") == ["keep"])
    }

    @Test func aCheckNamesWhatIsStaleAndWritesNothing() throws {
        try folder.generate(app(children: ["Cart", "Help", "Gone"]))
        try folder.remove("coordinators/cart.md")
        let before = folder.contents
        let stale = try folder.stale(graph)
        let expected = [
            "README.md outdated", "coordinators/cart.md missing", "coordinators/gone.md obsolete",
            "images/coordinator-main.svg outdated",
        ]
        #expect(Set(stale).isSuperset(of: expected))
        #expect(!stale.contains { $0.contains("help") })
        #expect(folder.contents == before)
    }

    @Test(arguments: DocsFormat.allCases) func aCheckIgnoresTheBytesOfPicturesButARunMendsThem(format: DocsFormat)
        throws
    {
        try folder.generate(graph, .init(format: format))
        let before = folder.contents
        for (file, text) in before where file.hasSuffix(".svg") { try folder.write(text + "<!-- other -->", to: file) }
        #expect(try folder.stale(graph) == [])
        try folder.generate(graph)
        #expect(folder.contents.filter { !$0.key.hasSuffix(".orig") } == before)
    }
}
