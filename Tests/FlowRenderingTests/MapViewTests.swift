import FlowDescription
import GraphvizKit
import SampleFlows
import TestSupport
import Testing

@testable import FlowRendering

struct MapViewTests {
    private func map(_ flow: Flow, _ adjust: (inout Diagram.Options, Topology) throws -> Void = { _, _ in }) throws
        -> Diagram
    {
        let graph = try Graph(flow)
        var options = Diagram.Options()
        try adjust(&options, Topology(graph))
        return try Diagram(mapOf: graph, options: options)
    }

    private func rows(_ name: String, in map: Diagram) -> [String] {
        map.nodes(named: name).flatMap(\.rows).map(\.words)
    }

    /// An app without coordinators, whose screens are in these folders.
    private func plain(_ moves: [(String, String, Transition.Kind)], folders: [String: String] = [:]) -> Graph {
        let names = moves.flatMap { [$0.0, $0.1] }.reduce(into: [String]()) { if !$0.contains($1) { $0.append($1) } }
        return Graph(
            name: "Plain", coordinators: [Graph.Coordinator(id: "c", name: "Screens", implied: true)],
            screens: names.map { name in
                Graph.Screen(
                    id: NodeID(name), name: name, coordinator: "c",
                    source: folders[name].map { SourcePosition(file: "App/\($0)/\(name).swift", line: 1) })
            }, transitions: moves.map { Transition(from: NodeID($0), to: NodeID($1), kind: $2) })
    }

    @Test func aMoveIsARowAndAScreenThatLeadsNowhereIsOnlyThat() throws {
        let map = try map(stays)
        #expect(rows("Main Tabs", in: map) == ["• Explore", "• Trips", "• Inbox", "• Profile"])
        #expect(rows("Results", in: map) == ["Sort ↑ Sort Order", "Filters ↑ Filters ↗", "select › Stay ↗"])
        #expect(map.nodes(named: "Sort Order").isEmpty)
        #expect(map.nodes(named: "Host").map(\.caption) == ["Stay"])
        #expect(map.nodes(named: "Trip").flatMap(\.remarks) == ["stays://trip/:id"])
        #expect(rows("Launch", in: map) == ["if signed in » Main Tabs", "if signed out » Welcome"])
        // What follows a child's finish is a row of the screen that finishes it.
        #expect(rows("Verify Email", in: map) == ["Done » Main Tabs ↗"])
        #expect(try map.screenCount == Graph(stays).screens.count)
    }

    @Test func aMoveGoesFromItsSenderToWhereItLands() throws {
        let map = try map(
            Flow("App") {
                Coordinator("Main") {
                    Start("Search", as: .root)
                    Start("Item", as: .push, on: "edit", control: "Edit", sender: "Results", lands: "Editor")
                }
                Coordinator("Search") { Screen("Results") }
                Coordinator("Item") {
                    Push("Viewer", when: "read only")
                    Push("Editor", when: "editable")
                    Screen("Viewer")
                    Screen("Editor")
                }
            })
        #expect(rows("Results", in: map) == ["Edit › Editor"])
        #expect(rows("No known way from launch", in: map) == ["→ Viewer"])
    }

    @Test func aCoordinatorsEventIsMarkedAndALongConditionIsLeftToTheTooltip() throws {
        let condition = "account.subscriptions.contains(where: isExpired)"
        let map = try map(
            Flow("App") {
                Coordinator("Main") {
                    Screen("Home") { Push("Renew", when: condition) }
                    Present("Offer", as: .sheet, on: "didExpire")
                    Screen("Renew")
                    Screen("Offer")
                }
            })
        #expect(rows("Home", in: map) == ["if a test holds › Renew", "event didExpire ↑ Offer"])
        #expect(map.nodes[0].rows[0].tooltip.contains(condition))
    }

    @Test func movesThatNearlyEveryScreenHasAreListedOnce() throws {
        let pages = (0..<8).map { "Page \($0)" }
        let map = try Diagram(
            mapOf: plain(pages.map { ("Home", $0, .push) } + (["Home"] + pages).map { ($0, "Help", .present) }))
        #expect(rows("Common moves", in: map) == ["on 8 screens ↑ Help ↗"])
        #expect(map.nodes.flatMap(\.rows).count { $0.name == "Help" } == 2)
    }

    @Test func withoutCoordinatorsScreensAreGroupedByTabOrElseByModule() throws {
        let moves: [(String, String, Transition.Kind)] = [
            ("Feed", "Post", .push), ("Post", "Reply", .push), ("Me", "Edit", .push),
        ]
        let tabbed = try Diagram(mapOf: plain([("Bar", "Feed", .tab), ("Bar", "Me", .tab)] + moves))
        #expect(tabbed.nodes.map { "\($0.title): \($0.caption)" } == ["Bar: ", "Feed: Feed", "Me: Me", "Post: Feed"])
        let folders = ["Feed": "Timeline", "Post": "Timeline", "Reply": "Timeline", "Me": "Account", "Edit": "Account"]
        let modular = try Diagram(mapOf: plain(moves + [("Feed", "Me", .push)], folders: folders))
        #expect(modular.nodes.map(\.caption) == ["Timeline", "Timeline", "Account"])
    }

    @Test func focusTakesACoordinatorOrAScreen() throws {
        #expect(
            try map(stays) { options, _ in options.focus = "Trips" }.nodes.map(\.title) == [
                "Trips", "Trip", "Change Booking",
            ])
        let below = try map(stays) { options, _ in options.focus = "Settings/Settings" }
        #expect(below.nodes.map(\.title) == ["Settings", "Security"])
        #expect(below.nodes.first?.remarks == ["from Profile"])
        #expect(throws: RenderError.unknownCoordinator("None")) {
            try map(stays) { options, _ in options.focus = "None" }
        }
    }

    @Test func aHighlightedWayIsNumberedToItsLastRow() throws {
        let map = try map(stays) { $0.highlight = Journeys($1).shortest(to: "Stay/Report User") }
        #expect(map.nodes.filter { $0.step != nil }.map(\.title) == ["Main Tabs", "Explore", "Stay", "Host"])
        #expect(map.nodes.flatMap(\.rows).compactMap(\.step) == [5])
        #expect(map.nodes(named: "Trips").map(\.emphasis) == [.faded])
    }

    @Test func aThumbnailSitsInTheHead() throws {
        let map = try map(stays) { options, _ in options.thumbnails["Stay/Gallery"] = Thumbnail(tinyPNG) }
        #expect(
            try map.parsed().all("card").filter { $0.children.contains { $0.name == "image" } }.map(\.texts.first) == [
                "Gallery"
            ])
        #expect(try map.layOut().mapFlaws == [])
    }

    @Test func textStaysTextAndIsNeverCutInEveryFormat() throws {
        let name = String(repeating: "<b>\"Long\" & ]wide] ", count: 12)
        let map = try Diagram(mapOf: plain([("Home", name, .push), (name, "End", .present)]))
        #expect(try map.parsed().elements.count { $0.name == "text" && $0.text == name } == 2)
        #expect(try map.layOut().mapFlaws == [])
        #expect(!map.mermaid().contains("<b>\"Long") && map.mermaid().contains("↑ End"))
        #expect(throws: Never.self) {
            try Graphviz.run(GraphvizJob(.geometry, dot: map.dot(theme: .dark), cost: 1)).get()
        }
        #expect(try pixelSize(of: map.render(.png)) != nil && map.render(.pdf).starts(with: "%PDF".utf8))
    }

    @Test func theSamplesAreCompactAndFlawless() throws {
        for flow in LayoutTests.samples + [stays] { #expect(try map(flow).layOut().mapFlaws == []) }
        let (picture, graph) = (try map(stays).layOut(), try Graph(stays))
        #expect(picture.width * picture.height < 7800 * Double(graph.screens.count + graph.transitions.count))
    }

    @Test func oneMoreScreenSeldomRearrangesTheCards() throws {
        let graph = try Graph(stays)
        func arrangement(_ graph: Graph) throws -> [[String]] {
            let plan = try MapPlan(Diagram(mapOf: graph))
            return plan.columns.stacks.map {
                $0.flatMap(\.cards).map { "\(plan.diagram.nodes[$0].title) \(plan.diagram.nodes[$0].hue)" }
            }
        }
        let before = try arrangement(graph)
        let sources = graph.screens.filter { screen in graph.transitions.contains { $0.from == screen.id } }
        let unchanged = try sources.count { source in
            var grown = graph
            grown.screens.append(Graph.Screen(id: "new", name: "New", coordinator: source.coordinator))
            grown.transitions.append(Transition(from: source.id, to: "new", kind: .push))
            return try arrangement(grown) == before
        }
        #expect(4 * unchanged >= 3 * sources.count, "\(unchanged) of \(sources.count)")
    }

    @Test func randomFlowsDrawEachScreenOnceWithNoFlaw() throws {
        for seed in 0..<LayoutTests.randomFlowCount {
            let graph = Graph.random(seed: seed, size: 2 + seed % 23)
            let journey = graph.screens.last.flatMap { Journeys(Topology(graph)).shortest(to: $0.id) }
            let all = [Diagram.Options(), .init(highlight: journey), .init(focus: graph.coordinators.last?.id)]
            for (view, options) in all.enumerated() {
                let picture = try Diagram(mapOf: graph, options: options).layOut()
                #expect(picture.mapFlaws == [], "seed \(seed), view \(view)")
                guard options.focus == nil else { continue }
                let homes = picture.diagram.elements.filter { !$0.isStub }.compactMap(\.node).filter {
                    $0.rawValue.contains("/")
                }
                #expect(homes.sorted() == graph.screens.map(\.id).sorted(), "seed \(seed), view \(view)")
            }
        }
    }

    @Test func aWideFanHasNoFlawAndALongChainIsFolded() throws {
        let fan = (0..<60).flatMap {
            [("Home", "Page \($0)", Transition.Kind.push), ("Page \($0)", "End \($0)", .present)]
        }
        let chain = (0..<300).map { ("Step \($0)", "Step \($0 + 1)", Transition.Kind.push) }
        #expect(try Diagram(mapOf: plain(fan)).layOut().mapFlaws == [])
        let folded = try Diagram(mapOf: plain(chain)).layOut()
        #expect(folded.mapFlaws == [] && (0.5...3).contains(folded.width / folded.height))
    }
}
