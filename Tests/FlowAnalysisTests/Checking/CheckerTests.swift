import FlowAnalysis
import FlowDescription
import FlowGraph
import SampleFlows
import TestSupport
import Testing

@Suite struct CheckerTests {
    @Test(arguments: [shop, routerTutorial, swiftUITabs, selfDeallocating, parentsAndTabs])
    func correctSamplesGetNoWarning(flow: Flow) throws {
        #expect(try Graph(flow).findings().filter { $0.severity != .note }.headlines == [])
    }

    @Test func theLeakySampleHasEachLifetimeFault() throws {
        #expect(
            try Graph(leaky).findings().rules == [
                "child-never-released", "coordinator-not-retained", "released-too-early", "retain-cycle",
            ])
    }

    @Test func settingsChangeSeveritiesAndTurnRulesOff() throws {
        let options = try CheckOptions(
            settings: ["retain-cycle": "error", "released-too-early": "off", "child-never-released": "note"],
            isScanned: false)
        #expect(
            Checker(options: options).findings(in: Topology(try Graph(leaky))).map(\.severity) == [
                .note, .warning, .error,
            ])
    }

    @Test func aSettingThatMeansNothingIsAnError() {
        #expect(throws: SettingError.unknownRule("no-exti")) {
            try CheckOptions(settings: ["no-exti": "off"], isScanned: false)
        }
        #expect(
            SettingError.unknownRule("no-exti").description == "there is no rule \"no-exti\"; did you mean \"no-exit\"?"
        )
        #expect(throws: SettingError.unknownSetting("loud", rule: "no-exit")) {
            try CheckOptions(settings: ["no-exit": "loud"], isScanned: false)
        }
    }

    @Test(arguments: 0..<200) func findingsHaveAProofAndDoNotDependOnTheRun(seed: Int) {
        let graph = Graph.random(seed: seed)
        let findings = graph.findings()
        #expect(findings == graph.findings())
        #expect(findings.allSatisfy { !$0.notes.isEmpty && !$0.subject.isEmpty })
        for cycle in RetainGraph(Topology(graph)).cycles {
            #expect(cycle.allSatisfy { $0.reference.strength == .strong })
            #expect(cycle.map(\.reference.to) == (cycle.dropFirst() + cycle.prefix(1)).map(\.reference.from))
        }
    }
}
