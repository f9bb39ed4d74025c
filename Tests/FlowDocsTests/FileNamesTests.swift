import FlowRendering
import FlowSupport
import TestSupport
import Testing

@testable import FlowDocs

@Suite struct FileNamesTests {
    @Test(arguments: [("Order Detail", "order-detail"), ("SignInV2", "sign-in-v2"), ("../x", "x"), ("🛒", "")])
    func slugsKeepLettersAndDigits(name: String, slug: String) {
        #expect(FileNames.slug(name) == slug)
    }

    @Test func composedAndDecomposedAccentsAgree() {
        #expect(FileNames.slug("Caf\u{E9}s") == FileNames.slug("Cafe\u{301}s"))
    }

    @Test func stemsDoNotDependOnOrder() {
        let items = ["Home", "home", "Cart", "🛒", "🎉"].map { (name: $0, identity: $0) }
        #expect(FileNames.stems(for: items) == FileNames.stems(for: items.reversed()).reversed())
        #expect(FileNames.stems(for: items)[2] == "cart")
    }

    @Test(arguments: DocsFormat.allCases) func noNameEscapesOrCollides(format: DocsFormat) throws {
        let long = String(repeating: "n", count: 400)
        let names = [
            "../x", "/etc/x", "x", "Home", "home", "🛒", "🎉", "index", "README", "Screens", ".", "nul", long, long + "2",
        ]
        let folder = try DocsFolder()
        try folder.generate(app(children: names), .init(format: format))
        #expect(try FileSystem.names(in: folder.outer.path) == ["docs"])
        let pages = folder.files.filter { $0.contains("coordinators/") }
        #expect(Set(pages.map { $0.lowercased() }).count == names.count + 1)
        #expect(pages.allSatisfy { !$0.contains("/index.") && !$0.contains("/readme.") && !$0.contains("/nul.") })
    }

    @Test(arguments: [
        ("App.docc", [:], true),
        ("App.docc", ["App.docc/App.md": "# ``App``"], false),
        ("App.docc", ["App.docc/Guide.md": "# Guide"], false),
        ("App.docc/Navigation", [:], false),
        ("Sources/App/App.docc", [:], false),
    ])
    func onlyACatalogOfItsOwnGetsARoot(name: String, files: [String: String], isRoot: Bool) throws {
        let folder = try DocsFolder(name, files: files)
        let graph = try app(children: [])
        #expect(try folder.read(folder.generate(graph).overview).contains("@TechnologyRoot") == isRoot)
        #expect(try folder.stale(graph) == [])
    }

    @Test func aRootStaysBesideNewArticlesAndYieldsToAnotherRoot() throws {
        let folder = try DocsFolder("App.docc")
        let graph = try app(children: [])
        try folder.generate(graph)
        try folder.write("# Guide", to: "Guide.md")
        #expect(try folder.generate(graph).written == [])
        try folder.write("# Ours\n\n@Metadata { @TechnologyRoot }", to: "Guide.md")
        #expect(try folder.generate(graph).removed == ["app.md"])
    }
}
