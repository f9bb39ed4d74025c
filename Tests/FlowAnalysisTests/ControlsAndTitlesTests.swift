import FlowAnalysis
import FlowDescription
import FlowGraph
import Testing

@Suite struct ControlsAndTitlesTests {
    private func shop(title: String? = nil, link: String = "shop://cart/:id", controls: [String?]) throws -> Graph {
        try declared {
            Coordinator("Shop") {
                Screen("Home") { for control in controls { Push("Cart", on: "open", control: control) } }
                Screen("Cart", title: title)
            }
            DeepLink(link, to: "Cart")
        }
    }

    @Test func aChangedTextIsAChangedProperty() throws {
        let diff = try GraphDiff(old: shop(title: "Bag", controls: ["Buy"]), new: shop(controls: ["Order"]))
        #expect(diff.entries.map(\.change) == [.changed, .changed])
        #expect(diff.markdown.contains("  - title: `Bag` → none\n"))
        #expect(diff.markdown.contains("  - control: `Buy` → `Order`\n"))
    }

    @Test func movesThatDifferOnlyInControlAreDistinct() throws {
        let diff = try GraphDiff(old: shop(controls: ["Buy"]), new: shop(controls: ["Order", "Buy"]))
        #expect(diff.tally == "1 added")
        #expect(diff.markdown.contains("on tapping `Order`: push `Cart`"))
    }

    @Test func aJourneyNamesTheControlAndATitleFindsItsScreen() throws {
        let topology = Topology(try shop(title: "Your Bag", controls: ["Buy"]))
        let journey = try #require(Journeys(topology).directions(to: topology.node(named: "your bag")).first)
        #expect(journey.text(in: topology).contains(", tap Buy → "))
    }

    @Test func wordingIsNoDrift() throws {
        var code = try shop(title: "Bag", controls: ["Buy", "Order"])
        (code.transitions[0].condition, code.transitions[0].passing) = ("isOpen", "cart")
        (code.transitions[0].summary, code.screens[0].summary) = ("Opens the cart.", "The first page.")
        #expect(Drift().findings(design: try shop(controls: [nil]), code: code).isEmpty)
    }

    @Test(arguments: [("shop://cart/:id", 0), ("https://shop.example/cart/{n}", 0), ("shop://bag/:id", 2)])
    func aBarePathIsTheLinkThatEndsInIt(pattern: String, findings: Int) throws {
        let (design, code) = try (shop(link: pattern, controls: [nil]), shop(link: "cart/:id", controls: [nil]))
        #expect(Drift().findings(design: design, code: code).count == findings)
    }

    @Test func aLaunchPointHasNoControl() {
        let error = #expect(throws: FlowError.self) {
            try declared {
                Start("Shop", control: "Open")
                Coordinator("Shop")
            }
        }
        #expect(error?.findings.headlines == ["a launch point takes no control: [misplaced]"])
    }
}
