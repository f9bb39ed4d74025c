import FlowDocs
import FlowRendering
import TestSupport
import Testing

/// A program can build a graph that no flow file or JSON could state.
struct DefectiveGraphTests {
    private func damaged(seed: Int) -> Graph {
        var graph = Graph.random(seed: seed, size: 3 + seed % 5)
        var random = SeededGenerator(seed: seed)
        let ids = graph.coordinators.map(\.id) + graph.screens.map(\.id) + ["gone", "gone", "gone"]
        func anyID() -> NodeID { ids.randomElement(using: &random) ?? "gone" }
        for _ in 0..<3 {
            let kind = Transition.Kind.allCases.randomElement(using: &random) ?? .push
            let origin = Transition.Origin.allCases.randomElement(using: &random) ?? .screen
            graph.transitions.append(Transition(from: anyID(), to: anyID(), kind: kind, origin: origin, after: anyID()))
        }
        graph.transitions.append(Transition(from: anyID(), kind: .push))
        graph.screens.append(Graph.Screen(id: anyID(), name: "Stray", coordinator: anyID()))
        graph.coordinators.append(Graph.Coordinator(id: anyID(), name: ""))
        graph.roots.append(Graph.Root(to: anyID()))
        graph.deepLinks.append(Graph.DeepLink(pattern: "app://stray", to: anyID()))
        graph.references.append(
            Reference(from: Holder(node: anyID(), part: .viewModel), to: Holder(node: anyID()), strength: .strong))
        return graph
    }

    @Test(arguments: 0..<25)
    func everyStageTakesItWithoutTrapping(seed: Int) throws {
        let (graph, folder) = (damaged(seed: seed), try TemporaryFolder())
        try #require(!graph.defects.isEmpty)
        let topology = Topology(graph)
        _ = Checker().findings(in: topology)
        _ = Drift().findings(design: .random(seed: seed, size: 3 + seed % 5), code: graph)
        for screen in graph.screens { _ = Journeys(topology).all(to: screen.id) }
        let diff = GraphDiff(old: .random(seed: seed, size: 3 + seed % 5), new: graph)
        #expect(!diff.markdown.isEmpty && !diff.json.isEmpty)
        for diagram in try Diagram.View.allCases.map({ try Diagram(graph, options: .init(view: $0)) }) + [
            Diagram(diff: diff)
        ] {
            #expect(try diagram.layOut().svg().hasSuffix("</svg>\n"))
        }
        #expect(try !Docs(graph, options: .init(format: .html)).write(to: folder.path).written.isEmpty)
    }
}
