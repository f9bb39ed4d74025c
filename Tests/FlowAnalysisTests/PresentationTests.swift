import FlowAnalysis
import FlowDescription
import FlowGraph
import FlowSupport
import Testing

struct PresentationTests {
    private func scanned(_ screens: [(owner: String, name: String, title: String?)]) -> Graph {
        var graph = Graph(
            name: "App",
            coordinators: screens.map(\.owner).uniqued().map { Graph.Coordinator(id: NodeID($0), name: $0) },
            screens: screens.map {
                Graph.Screen(
                    id: NodeID("\($0.owner)/\($0.name)"), name: $0.name, type: $0.name + "View", title: $0.title,
                    coordinator: NodeID($0.owner), declaration: SourcePosition(file: "\($0.name).swift", line: 1))
            })
        graph.coverage = Graph.Coverage(screens: graph.screenCounts, calls: .init())
        return graph
    }

    @Test func aScannedScreenGoesByItsTitleOnlyWhereThatTellsItApart() {
        let graph = scanned([
            ("a", "Basket", "Your Bag"), ("a", "EditURL", "Edit"), ("a", "EditName", "Edit"),
            ("b", "Basket", "Your Bag"),
            ("b", "Manual", "Help"), ("b", "Help", nil), ("b", "MapViewControllerImpl", nil),
        ])
        #expect(
            graph.withReadersNames.screens.map(\.name) == [
                "Your Bag", "Edit URL", "Edit Name", "Your Bag", "Manual", "Help", "Map",
            ])
        #expect(graph.twins == ["b/Basket": "a/Basket"])
    }

    @Test(arguments: [
        ("didSelectRowAt", "a row"), ("viewDidAppear", "on opening"), ("didTapShareURL", "did tap share URL"),
        ("shortcut compose", "shortcut compose"),
    ])
    func aScansTriggerIsPutInWords(trigger: String, words: String) {
        #expect(Topology(scanned([("a", "Home", nil)])).words(forTrigger: trigger) == words)
    }

    @Test func hidingTakesOutAScreenAndWhatLiesOnlyBehindIt() throws {
        let flow = Flow("App") {
            Coordinator("Main") {
                Screen("Home") {
                    Push("Help")
                    Start("Tools", as: .sheet)
                }
                Screen("Help")
            }
            Coordinator("Tools") {
                Screen("Debug") {
                    Push("Logs")
                    Start("Main")
                }
                Screen("Logs")
            }
        }
        let rest = HiddenScreens(["Debug", "Hlep"], in: try Graph(flow), calls: [])
        #expect(rest.graph.screens.map(\.name) == ["Home", "Help"] && rest.graph.coordinators.map(\.name) == ["Main"])
        #expect(rest.graph.transitions.map(\.to) == [rest.graph.screens[1].id])
        #expect(rest.warnings.count == 1 && rest.warnings[0].contains("Help"))
    }

    @Test func anAlertsWayToTheRootLandsOnTheRootBeneath() throws {
        let flow = Flow("App") {
            Coordinator("Main") {
                Screen("Home") { Push("Form") }
                Screen("Form") { Present("Saved", as: .alert) }
                Screen("Saved") { PopToRoot(on: "ok") }
            }
        }
        let topology = Topology(try Graph(flow))
        let back = try #require(topology.graph.transitions.first { $0.kind == .popToRoot })
        #expect(topology.landings(of: back).map(topology.name) == ["Home"])
    }
}
