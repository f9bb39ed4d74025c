import FlowDescription
import GraphvizKit
import SampleFlows
import TestSupport
import Testing

@testable import FlowRendering

struct StoryboardViewTests {
    private typealias Element = Graph.Element

    /// Home has the elements, and leads to a screen for each control.
    private func app(_ elements: [Element], moves: [(control: String?, to: String, kind: Transition.Kind)]) -> Graph {
        let home = Graph.Screen(id: "Home", name: "Home", title: "Start", coordinator: "c", elements: elements)
        let others = moves.map(\.to).uniqued().map {
            Graph.Screen(id: NodeID($0), name: $0, type: $0, coordinator: "c")
        }
        return Graph(
            name: "App", coordinators: [Graph.Coordinator(id: "c", name: "All")], screens: [home] + others,
            transitions: moves.map { Transition(from: "Home", to: NodeID($0.to), kind: $0.kind, control: $0.control) })
    }

    private func storyboard(_ graph: Graph, _ change: (inout Diagram.Options) -> Void = { _ in }) throws -> Picture {
        var options = Diagram.Options(view: .storyboard)
        change(&options)
        return try Diagram(graph, options: options).layOut()
    }

    private func texts(ofPhone index: Int, in picture: Picture) -> [String] {
        picture.scene.markGroups.filter { $0.id == "n\(index)" || $0.id?.hasPrefix("n\(index)r") == true }
            .flatMap(\.marks).compactMap {
                if case .text(let block, _, _, _) = $0 { block.lines.joined() } else { nil }
            }
    }

    @Test func eachLineLeavesFromItsControl() throws {
        let elements = [Element(.row, text: "Second"), Element(.row, opens: ["Data"]), Element(.button, text: "First")]
        let picture = try storyboard(
            app(elements, moves: [("First", "A", .present), (nil, "Data", .push), ("Second", "B", .push)]))
        let order = picture.diagram.edges.indices.sorted {
            picture.layout.curves[$0].start.y < picture.layout.curves[$1].start.y
        }
        #expect(order.map { picture.diagram.nodes[picture.diagram.edges[$0].to].title } == ["B", "Data", "A"])
        #expect(picture.diagram.nodes[0].sketch?.items.map(\.kind) == [.row, .row, .button])
        #expect(picture.diagram.nodes.map { $0.sketch?.isSheet } == [false, false, false, true])
        #expect(picture.diagram.nodes.map { $0.sketch?.hasBackButton } == [false, true, true, false])
    }

    @Test func aLongScreenIsShortenedButKeepsEachControlThatLeadsSomewhere() throws {
        let rows = (0..<80).map { Element(.row, text: "Row \($0)") }
        let picture = try storyboard(app(rows, moves: [("Row 79", "Last", .push), ("Row 40", "Middle", .push)]))
        let shown = texts(ofPhone: 0, in: picture)
        #expect(Set(shown).isSuperset(of: ["Row 0", "Row 40", "Row 79"]) && !shown.contains("Row 60"))
        #expect(picture.layout.nodeFrames[0].size.y < picture.layout.nodeFrames[1].size.y + 20)
        let crowded = try storyboard(app(rows, moves: (0..<80).map { ("Row \($0)", "Page \($0)", .push) }))
        #expect(crowded.diagram.edges.count == 80 && crowded.mapFlaws == [])
    }

    @Test func anotherStateShowsOnlyWhatLeadsSomewhere() throws {
        let elements = [
            Element(.text, text: "Welcome"), Element(.text, text: "Failed", occasional: true),
            Element(.button, text: "Help", occasional: true),
        ]
        let shown = texts(ofPhone: 0, in: try storyboard(app(elements, moves: [("Help", "Manual", .push)])))
        #expect(shown.contains("Welcome") && shown.contains("Help") && !shown.contains("Failed"))
    }

    @Test func aFlowIsSketchedFromItsTitlesAndControlsWithItsTabBar() throws {
        let picture = try storyboard(Graph(stays))
        let explore = try #require(picture.diagram.nodes.first { $0.title == "Explore" }?.sketch)
        #expect(explore.items.compactMap(\.text) == ["Where to?", "Map", "Filters", "select"])
        #expect(explore.tabs == ["Explore", "Trips", "Inbox", "Profile"] && explore.selectedTab == 0)
        #expect(picture.mapFlaws == [])
    }

    @Test func aHighlightedWayIsAStripOfPhones() throws {
        let topology = Topology(try Graph(stays))
        let way = Journeys(topology).shortest(to: try topology.node(named: "Confirmation"))
        let picture = try storyboard(topology.graph) { $0.highlight = way }
        #expect(
            picture.diagram.nodes.map(\.title) == ["Main Tabs", "Explore", "Stay", "Review Booking", "Confirmation"])
        #expect(picture.diagram.nodes.map(\.step) == [1, 2, 3, 4, 5])
        let frames = picture.layout.nodeFrames
        #expect(zip(frames, frames.dropFirst()).allSatisfy { $0.maximum.x < $1.minimum.x })
    }

    @Test(arguments: [Diagram.View.map, .storyboard])
    func depthCountsTapsAndOneFitsASlide(view: Diagram.View) throws {
        let topology = Topology(try Graph(stays))
        func names(depth: Int, from focus: String? = nil) throws -> (Set<String>, Picture) {
            var options = Diagram.Options(view: view, focus: try focus.map(topology.node(named:)))
            options.depth = depth
            let picture = try Diagram(topology.graph, options: options).layOut()
            return (Set(picture.diagram.elements.filter { !$0.isStub }.compactMap(\.node).map(topology.name)), picture)
        }
        #expect(try names(depth: 0).0 == ["Main Tabs", "Explore", "Welcome"])
        let (near, slide) = try names(depth: 1)
        #expect(near.isSuperset(of: ["Trips", "Stay", "Log In"]) && near.isDisjoint(with: ["Trip", "Host"]))
        #expect(slide.width <= 1920 && slide.height <= 1080 && slide.mapFlaws == [])
        #expect(try names(depth: 1, from: "Thread").0 == ["Thread", "Attachments", "Stay"])
    }

    @Test func randomFlowsHaveNoFlawAndUsersTextStaysText() throws {
        for seed in 0..<LayoutTests.randomFlowCount {
            let graph = Graph.random(seed: seed, size: 2 + seed % 13, hasAwkwardText: seed % 2 == 0)
            let journey = graph.screens.last.flatMap { Journeys(Topology(graph)).shortest(to: $0.id) }
            let changes: [(inout Diagram.Options) -> Void] = [
                { _ in }, { $0.highlight = journey }, { $0.focus = graph.screens.last?.id }, { $0.depth = seed % 3 },
            ]
            for (view, change) in changes.enumerated() {
                let picture = try storyboard(graph, change)
                #expect(picture.mapFlaws == [], "seed \(seed), view \(view)")
                let parsed = try ParsedSVG(picture.svg())
                #expect(
                    parsed.elements.compactMap { $0.attributes["id"] }.sorted()
                        == picture.diagram.elements.map(\.id).sorted())
                #expect(!parsed.elements.contains { ["script", "b", "img"].contains($0.name) })
            }
        }
    }

    @Test func theTextFormatsHaveTheWordsOfTheSketch() throws {
        let graph = app(
            [Element(.text, text: "Hello <you>"), Element(.row, text: "Next")], moves: [("Next", "A", .push)])
        let diagram = try Diagram(graph, options: .init(view: .storyboard))
        #expect(diagram.dot().contains("Hello &lt;you&gt;") && diagram.dot().contains("port=\"r0\""))
        #expect(diagram.mermaid().contains("Hello #60;you#62;"))
    }
}
