import FlowDescription
import FlowDocs
import FlowRendering
import TestSupport
import Testing

@Suite struct PageTests {
    @Test func aCoordinatorsPageTellsAllThatIsKnown() throws {
        let folder = try DocsFolder()
        try folder.generate(
            Graph(
                Flow("Shop") {
                    Coordinator("Main") { Screen("Home") { Start("Buy", as: .sheet, on: "buy") } }
                    Coordinator("Buy", type: "BuyCoordinator", releasedOn: [.finish], summary: "Sells one product.") {
                        Screen("Pick", viewModel: "PickModel") {
                            Push("Pay", on: "next", when: "in stock", passing: "id")
                        }
                        Screen("Pay") { Finish(on: "paid") }
                        WeakReference(to: .parent, via: "parent")
                    }
                    DeepLink("shop://pay/:id", to: "Pay", in: "Buy")
                }))
        let lines = try folder.read("coordinators/buy.md").split(separator: "\n").map(String.init)
        for expected in [
            "# Buy", "Sells one product.", "- **Type:** `BuyCoordinator`", "- **Parent:** [Main](main.md)",
            "![The flow of Buy, with Pick and Pay.](../images/coordinator-buy.svg)",
            "1. Launch the app → [Home](../screen-pages/main-home.md)",
            "2. On Home, trigger &#34;buy&#34; → **Buy**",
            "| <a id=\"screen-pick\"></a>[Pick](../screen-pages/buy-pick.md) | the start | View model: PickModel |",
            "| Pick | “next” | in stock | push | Pay | `id` |",
            "| Pay | “paid” |  | finish | [Home](../screen-pages/main-home.md) in Main |  |",
            "| `shop://pay/:id` | [Pay](../screen-pages/buy-pay.md) | [Buy](buy.md) |",
            "- Started by [Main](main.md): that parent keeps it until it finishes.",
            "| **Buy** coordinator | [Main](main.md) coordinator | weak | `parent` |",
        ] {
            #expect(lines.contains(expected))
        }
        #expect(try folder.read("findings.md").contains("**child-never-released**"))
        let screen = try folder.read("screen-pages/buy-pay.md").split(separator: "\n").map(String.init)
        for expected in [
            "# Pay", "Reached from Pick.", "- **Coordinator:** [Buy](../coordinators/buy.md)",
            "3. On Pick, trigger &#34;next&#34;, if in stock → **Pay**",
            "| [Pick](buy-pick.md) | `next` | in stock | push |",
            "- Finish, on “paid”", "- `shop://pay/:id`",
        ] {
            #expect(screen.contains(expected))
        }
    }

    @Test func controlsAndTitlesAreShownAsText() throws {
        let graph = try Graph(
            Flow("Shop") {
                Coordinator("Main") {
                    Screen("Home", title: "A | B") { Start("Buy", as: .push, on: "didTap", control: "<Buy>") }
                }
                Coordinator("Buy") { Screen("Pay") }
            })
        let folder = try DocsFolder()
        try folder.generate(graph)
        #expect(try folder.read("screens.md").contains("| A &#124; B |"))
        #expect(try folder.read("coordinators/main.md").contains("| Home | “&#60;Buy&#62;” | “didTap” | push |"))
        #expect(try folder.read("coordinators/buy.md").contains("tap &#60;Buy&#62; → **Buy**\n"))
        let explorer = try Explorer(graph).html()
        #expect(explorer.contains(#""title":"A | B""#) && explorer.contains(#""trigger":"didTap""#))
        #expect(!explorer.contains("<Buy>"))
    }

    @Test func theWholeFlowShowsOnlyWhereItFits() throws {
        let (small, large) = (try DocsFolder(), try DocsFolder())
        try small.generate(app(children: ["Cart"]))
        try large.generate(app(children: (1...40).map { "Child \($0)" }))
        #expect(try small.read("README.md").contains("## The whole flow"))
        #expect(try !large.read("README.md").contains("## The whole flow"))
    }

    @Test func aLongWayFromLaunchIsCutShort() throws {
        let folder = try DocsFolder()
        try folder.generate(
            Graph(
                Flow("Chain") {
                    for index in 0..<30 { Coordinator("C\(index)") { if index < 29 { Start("C\(index + 1)") } } }
                }))
        #expect(try folder.read("coordinators/c29.md").contains("1. Get to [C6](c6.md) first\n"))
    }

    @Test(arguments: [
        ("https://host.invalid/r/blob/main", "https://host.invalid/r/blob/main/ios/My%20Flows/A%29.swift#L7"),
        ("https://host.invalid/r/blob/main/ios/", "https://host.invalid/r/blob/main/ios/My%20Flows/A%29.swift#L7"),
        ("https://host.invalid/src/{file}#lines-{line}", "https://host.invalid/src/ios/My%20Flows/A%29.swift#lines-7"),
    ])
    func factsLinkToTheirLineInTheRepository(url: String, expected: String) throws {
        let folder = try DocsFolder(files: [".git/HEAD": "", "ios/keep": ""])
        var graph = try app(children: ["Cart"])
        graph.transitions[0].source = SourcePosition(file: "My Flows/A).swift", line: 7)
        try folder.generate(graph, .init(sourceLinks: SourceLinks(url: url, root: "\(folder.outer.path)/ios")))
        #expect(try folder.read("coordinators/main.md").contains("](\(expected))"))
    }

    @Test(arguments: ["javascript:alert(1)", "host.invalid/r", "https://"]) func aSourceURLMustBeAWebAddress(
        url: String
    ) {
        #expect(throws: DocsError.invalidSourceURL(url)) { try SourceLinks(url: url) }
    }

    @Test(arguments: 0..<12) func anyAppGivesDocsThatAreThenCurrent(seed: Int) throws {
        let (graph, folder) = (Graph.random(seed: seed), try DocsFolder())
        try folder.generate(graph, .init(format: DocsFormat.allCases[seed % 3]))
        #expect(folder.files.count { $0.contains("coordinators/") } == graph.coordinators.count)
        #expect(try folder.stale(graph) == [])
    }

    @Test(arguments: DocsFormat.allCases) func aGraphBuiltInCodeMayRepeatOrLackAnID(format: DocsFormat) throws {
        var graph = try app(children: ["Cart"])
        graph.coordinators.append(graph.coordinators[1])
        graph.transitions.append(Transition(from: graph.screens[0].id, to: "Gone", kind: .push))
        let folder = try DocsFolder()
        try folder.generate(graph, .init(format: format))
        #expect(folder.files.count { $0.contains("coordinators/") } == 2)
    }
}
