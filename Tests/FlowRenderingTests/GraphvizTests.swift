import GraphvizKit
import Testing

struct GraphvizTests {
    private func layOut(_ dot: String) throws -> GraphGeometry {
        try #require(GraphGeometry(bytes: Graphviz.run(GraphvizJob(.geometry, dot: dot)).get()))
    }

    @Test func edgesComeBackInTheOrderOfTheirDeclaration() throws {
        let geometry = try layOut("digraph g { a; b; c; b -> c; a -> b [label=x] }")
        #expect(geometry.nodeCenters.map(\.y) == geometry.nodeCenters.map(\.y).sorted())
        #expect(geometry.edges.map { $0.labelCenter != nil } == [false, true])
    }

    /// For the second, Graphviz returns 0.
    @Test(arguments: ["digraph g { a -> }", "digraph g { a [label=<<b>x</i>>] }"])
    func anErrorIsAnErrorAndDoesNotLast(dot: String) throws {
        let error = #expect(throws: GraphvizError.self) { try layOut(dot) }
        #expect(error?.description.hasPrefix("Graphviz failed: ") == true)
        #expect(error?.description.contains("\n") == false)
        #expect(try layOut("digraph g { a -> b }").edges.count == 1)
    }

    @Test(arguments: [(0.0, "0"), (-0.04, "0"), (1.25, "1.3"), (-12.0, "-12"), (99.96, "100"), (1e7, "10000000")])
    func numbersAreShortAndPlain(value: Double, text: String) { #expect(value.decimal() == text) }
}
