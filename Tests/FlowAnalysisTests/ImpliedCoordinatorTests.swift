import FlowAnalysis
import FlowDescription
import FlowGraph
import Testing

@Suite struct ImpliedCoordinatorTests {
    private func app(_ name: String = "Screens", implied: Bool) throws -> Graph {
        try declared {
            Coordinator(name, implied: implied, ownedBy: .nobody) {
                Screen("Home", closures: ["open", "close", "help"]) {
                    StrongReference(to: .coordinator)
                    Push("Help", via: .segue)
                }
                Screen("Help")
            }
        }
    }

    @Test func rulesAboutCoordinatorsAreSilent() throws {
        #expect(
            try Set(app(implied: false).findings().rules) == [
                "retain-cycle", "segue-bypasses-coordinator", "too-many-closures",
            ])
        #expect(try app(implied: true).findings().isEmpty)
    }

    @Test func nothingNeedsToRetainIt() throws {
        let graph = try declared { Coordinator("Screens", implied: true, ownedBy: .nobody) { Screen("Home") } }
        #expect(graph.findings().isEmpty)
    }

    @Test func aScreenThatNothingLeadsToIsStillReported() throws {
        let findings = try declared {
            Coordinator("Screens", implied: true) {
                Screen("Home")
                Screen("Lost")
            }
        }.findings()
        #expect(
            findings.map(\.message) == [
                "Lost cannot be reached from launch or a deep link; add a move to it, or delete it"
            ])
        #expect(findings.proof == ["no move leads to it"])
    }

    @Test(arguments: [true, false]) func itMatchesTheOneCoordinatorOfADesign(isImplied: Bool) throws {
        #expect(try Drift().findings(design: app("Main", implied: isImplied), code: app(implied: true)).isEmpty)
    }

    @Test func aJourneyListsNoCoordinators() throws {
        let topology = Topology(try app(implied: true))
        let journey = try #require(Journeys(topology).fromLaunch(to: topology.node(named: "Help")))
        #expect(journey.steps.flatMap(\.alive).isEmpty)
        #expect(
            try Journeys(topology).directions(to: topology.node(named: "Help")).map { $0.text(in: topology) } == [
                "From launch\n  1. Launch the app → Home\n  2. On Home, go on → Help (push)\n"
            ])
    }
}
