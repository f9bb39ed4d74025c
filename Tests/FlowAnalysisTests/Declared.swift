import FlowAnalysis
import FlowDescription
import FlowGraph

/// The graph of a flow that a test declares in place.
func declared(@FlowBuilder _ body: () -> [any FlowContent]) throws -> Graph { try Graph(Flow("Test", body: body)) }

extension Graph {
    /// The findings of all rules, so that a test also fails on one that it does not expect.
    func findings(isScanned: Bool = false) -> [Finding] {
        Checker(options: CheckOptions(isScanned: isScanned)).findings(in: Topology(self))
    }

    /// The graph as a scan gives it that could not follow a call in a coordinator.
    func withGap(in coordinator: NodeID?, _ message: String = "cannot tell what is shown") -> Graph {
        var graph = self
        graph.unresolved.append(
            Unresolved(message: message, coordinator: coordinator, source: SourcePosition(file: "Gap.swift", line: 7)))
        return graph
    }
}

extension [Finding] {
    var headlines: [String] { map { "\($0.message) [\($0.rule)]" } }

    var rules: [String] { map(\.rule) }

    var proof: [String] { flatMap(\.notes).map(\.message) }
}
