import FlowAnalysis
import FlowGraph
import FlowSyntax
import TestSupport
import Testing

struct RandomCorrectionsTests {
    /// The flow file of another graph is as wrong as corrections can be, and shares many names with this one.
    @Test(arguments: 0..<150) func anyCorrectionsLeaveASoundGraph(seed: Int) throws {
        let (scanned, other) = (
            Graph.random(seed: seed, hasAwkwardText: false), Graph.random(seed: seed + 1, hasAwkwardText: false)
        )
        let text = FlowWriter(other).text
        let flow = try FlowReader(files: [FlowFile(path: "Corrections.swift", text: text)]).flow()
        do throws(FlowError) {
            let result = try CorrectedScan(
                scanned, evidence: ScanEvidence(calls: [], parts: [], mentions: [:]), corrections: flow, root: "/"
            ) { [Array(text.utf8)] }
            #expect(result.graph.defects == [])
            #expect(result.evidence.calls.count == result.graph.transitions.count)
        } catch {
            #expect(error.findings.allSatisfy { $0.rule == "misplaced" }, "\(error)")
        }
    }
}
