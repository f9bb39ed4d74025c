import FlowDescription
import FlowDocs
import FlowRendering
import Testing

@Suite struct ScanFactPagesTests {
    private func app() throws -> Graph {
        var graph = try Graph(
            Flow("Shop") {
                Coordinator("Main") {
                    Screen("Home") {
                        Start("Buy", as: .push, guessed: true)
                        Push("Help", guessed: true)
                    }
                    Screen("Help")
                }
                Coordinator("Buy") { Screen("Pay") }
                DeepLink("pay", to: "Pay", guessed: true)
            })
        graph.coverage = Graph.Coverage(screens: graph.screenCounts, calls: .init())
        return graph
    }

    @Test func eachPageThatNamesAGuessMarksIt() throws {
        let folder = try DocsFolder()
        try folder.generate(app())
        let pages = [
            "README.md": [
                "1 of 3 screens placed", "drawn faint: 2 transitions and 1 deep link.", "main.md) (guessed) |",
            ],
            "deep-links.md": ["`pay` (guessed)"], "findings.md": ["## Not reached", "[Pay]"],
            "coordinators/main.md": [
                "Starts Buy (guessed).", "buy.md) (guessed)", "| Home (guessed) |", "| push (guessed) |",
            ],
            "coordinators/buy.md": ["**Parent:** [Main](main.md) (guessed)", "Started by [Main](main.md) (guessed)"],
            "screen-pages/main-home.md": ["Leads to Pay (guessed) and Help (guessed).", "| push (guessed) |"],
            "screen-pages/buy-pay.md": ["Reached from Home (guessed).", "→ **Pay** (guessed)", "- `pay` (guessed)"],
        ]
        for (page, pieces) in pages {
            let text = try folder.read(page).replacing("&#40;", with: "(").replacing("&#41;", with: ")")
            for piece in pieces { #expect(text.contains(piece), "\(page)") }
        }
    }

    @Test(arguments: DocsFormat.allCases) func everyFormatHasTheMark(format: DocsFormat) throws {
        let folder = try DocsFolder()
        try folder.generate(app(), .init(format: format))
        let pages = folder.contents.filter { $0.key.contains("buy-pay") && !$0.key.hasSuffix(".svg") }
        #expect(!pages.isEmpty && pages.values.allSatisfy { $0.contains("guessed") })
    }

    @Test func theExplorerMarksMovesAndLinks() throws {
        let html = try Explorer(app()).html()
        #expect(html.contains(#""description":"push (guessed)""#) && html.contains(#""guessed":true,"pattern":"pay""#))
    }

    @Test func aScreensSourceIsItsDeclaration() throws {
        var graph = try app()
        graph.screens[1].declaration = SourcePosition(file: "HelpView.swift", line: 12)
        let (plain, linked) = (try DocsFolder(), try DocsFolder())
        try plain.generate(graph)
        #expect(try plain.read("screen-pages/main-help.md").contains("**Source:** `HelpView.swift`"))
        let links = try SourceLinks(url: "https://host.invalid/r")
        try linked.generate(graph, .init(sourceLinks: links))
        for page in ["screen-pages/main-help.md", "screens.md", "coordinators/main.md"] {
            #expect(try linked.read(page).contains("/r/HelpView.swift#L12"), "\(page)")
        }
        #expect(try Explorer(graph, sourceLinks: links).html().contains("HelpView.swift#L12"))
    }
}
