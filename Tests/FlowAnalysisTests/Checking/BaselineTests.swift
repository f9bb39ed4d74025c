import FlowAnalysis
import FlowGraph
import FlowSupport
import SampleFlows
import Testing

@Suite struct BaselineTests {
    @Test func survivesMovedCode() throws {
        var graph = try Graph(leaky)
        let written = Baseline(graph.findings()).json
        graph.updatePositions { SourcePosition(file: "/elsewhere/Moved.swift", line: 900 - $0.line) }
        #expect(Baseline(graph.findings()).json == written)
        #expect(try Baseline(json: Array(written.utf8)).newFindings(among: graph.findings()).isEmpty)
    }

    @Test func aFurtherFindingIsNewEvenWithTheSameSubject() throws {
        let findings = try Graph(leaky).findings()
        let baseline = Baseline(Array(findings.dropFirst()))
        #expect(baseline.newFindings(among: findings + [findings[1]]) == [findings[0], findings[1]])
    }

    @Test(arguments: [
        (#"{"formatVersion": 2, "findings": []}"#, "formatVersion 2"), (#"{"findings": []}"#, "not a baseline"),
        (#"{"formatVersion": 1, "screens": []}"#, "not a baseline"),
        (#"{"formatVersion": 1, "findings": [{"rule": "no-exit"}]}"#, "findings[0].subject"),
    ])
    func namesWhatIsWrongWithAFile(text: String, cause: String) {
        let error = #expect(throws: JSONError.self) { try Baseline(json: Array(text.utf8)) }
        #expect(error?.description.contains(cause) == true)
    }
}
