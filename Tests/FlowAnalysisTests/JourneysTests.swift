import FlowAnalysis
import FlowDescription
import FlowGraph
import SampleFlows
import TestSupport
import Testing

@Suite struct JourneysTests {
    private func screens(_ journey: Journey?, _ topology: Topology) -> [String] {
        journey?.steps.compactMap { topology.screen($0.node)?.name } ?? []
    }

    @Test func fromLaunchAndEachDeepLinkThatLeadsThere() throws {
        let topology = Topology(try Graph(shop))
        let journeys = Journeys(topology).all(to: "Shop/Reviews")
        #expect(
            journeys.map { screens($0, topology) } == [
                ["Launch", "Main Tabs", "Home", "Category", "Product", "Reviews"], ["Product", "Reviews"],
            ])
        #expect(journeys[0].steps.first?.alive == ["App"])
        #expect(journeys.allSatisfy { $0.steps.last?.alive == ["App", "Shop", "Cart", "Account"] })
    }

    @Test func aDeepLinkCanGoBack() throws {
        let topology = Topology(try Graph(shop))
        #expect(
            screens(Journeys(topology).all(to: "Account/Settings").last, topology) == [
                "Order Detail", "Profile", "Settings",
            ])
    }

    @Test func goesThroughAChildThatMustFinishFirst() throws {
        let topology = Topology(
            try declared {
                Coordinator("App") {
                    Start("Auth", as: .root)
                    Start("Main", as: .root, after: "Auth")
                }
                Coordinator("Auth") {
                    Screen("Email") { Push("Code") }
                    Screen("Code") { Finish() }
                }
                Coordinator("Main") { Screen("Home") }
            })
        let journey = Journeys(topology).fromLaunch(to: "Main/Home")
        #expect(screens(journey, topology) == ["Email", "Code", "Home"])
        #expect(journey?.steps.last?.alive == ["App", "Main"])
    }

    @Test func marksAnUnknownStepAndAvoidsItWhereItCan() throws {
        let topology = Topology(
            try declared {
                Coordinator("App") {
                    Push("Far", origin: .unknown)
                    Push("Hidden", origin: .unknown)
                    Screen("Home") { Push("Near") }
                    Screen("Near") { Push("Far") }
                    Screen("Far")
                    Screen("Hidden")
                }
            })
        let journeys = Journeys(topology)
        #expect(screens(journeys.fromLaunch(to: "App/Far"), topology) == ["Home", "Near", "Far"])
        #expect(journeys.fromLaunch(to: "App/Hidden")?.steps.map(\.isUnknown) == [false, true])
        #expect(
            journeys.directions(to: "App/Hidden").first?.text(in: topology).contains(
                "find the unknown trigger → Hidden (push)") == true)
    }

    @Test(arguments: 0..<200) func whatIsReachableHasAJourneyThatEndsThere(seed: Int) {
        let topology = Topology(.random(seed: seed))
        let journeys = Journeys(topology)
        for screen in topology.graph.screens where topology.isReachable(screen.id) {
            let last = journeys.shortest(to: screen.id)?.steps.last
            #expect(last?.node == screen.id)
            #expect(
                last?.alive.contains(screen.coordinator) == true
                    || topology.coordinator(screen.coordinator)?.implied == true)
        }
    }
}
