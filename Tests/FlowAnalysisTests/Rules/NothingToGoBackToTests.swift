import FlowAnalysis
import FlowDescription
import FlowGraph
import Testing

@Suite struct NothingToGoBackToTests {
    private func flow(_ back: any ScreenContent, @ScreenBuilder starts: () -> [any ScreenContent]) throws -> Graph {
        try declared {
            Coordinator("App") { Screen("Home", body: starts) }
            Coordinator("Help") { Screen("Topics") { back } }
        }
    }

    @Test func aPopFromTheFirstScreenOfAModal() throws {
        let graph = try flow(Pop()) { Start("Help", as: .sheet) }
        #expect(
            graph.findings().headlines == [
                "Topics cannot pop, since it is always the first of its stack; dismiss instead [nothing-to-go-back-to]"
            ])
        #expect(
            graph.findings().proof.suffix(3) == ["Home: start Help as sheet", "Help: show Topics first", "Topics: pop"])
    }

    @Test func aDismissOutsideAnyModal() throws {
        #expect(
            try flow(Dismiss()) { Start("Help", as: .push) }.findings().headlines == [
                "Topics cannot dismiss, since it is never in a modal; pop instead [nothing-to-go-back-to]"
            ])
    }

    @Test func aPopToRootFromTheRootOfATab() throws {
        #expect(try flow(PopToRoot()) { Start("Help", as: .tab) }.findings().rules == ["nothing-to-go-back-to"])
    }

    @Test func somethingIsUnderItOnOneWayIn() throws {
        for back: any ScreenContent in [Pop(), PopToRoot(), Dismiss()] {
            let graph = try flow(back) {
                Start("Help", as: .sheet)
                Start("Help", as: .push)
            }
            #expect(graph.findings().isEmpty)
        }
    }

    @Test func noFindingRestsOnWhatIsUnknown() throws {
        #expect(try flow(Pop()) { Start("Help") }.findings().isEmpty)
        #expect(try flow(Pop()) { Start("Help", as: .sheet) }.withGap(in: "Help").findings().isEmpty)
        #expect(try flow(Pop()) { Start("Help", as: .sheet) }.withGap(in: "App").findings().isEmpty)
    }
}
