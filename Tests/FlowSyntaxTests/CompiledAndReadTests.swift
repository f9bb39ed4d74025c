import FlowAnalysis
import FlowDescription
import FlowGraph
import FlowSupport
import FlowSyntax
import SampleFlows
import TestSupport
import Testing

struct CompiledAndReadTests {
    private static let samples = [
        "Leaky.swift": leaky, "ParentsAndTabs.swift": parentsAndTabs, "RouterTutorial.swift": routerTutorial,
        "SelfDeallocating.swift": selfDeallocating, "Shop.swift": shop, "Stays.swift": stays,
        "SwiftUITabs.swift": swiftUITabs,
    ]

    private func expectSameAsRead(_ flow: Flow, from path: String) throws {
        let (read, warnings) = try read([FlowFile(path: FilePath.name(of: path), bytes: FileSystem.read(path))])
        #expect(warnings == [])
        // The compiler's column is that of the bracket after the word.
        let graphs = [read, try Graph(flow)].map { graph in
            var graph = graph
            graph.updatePositions { SourcePosition(file: $0.file, line: $0.line) }
            return graph.json
        }
        #expect(graphs[0] == graphs[1])
    }

    @Test(arguments: try FileSystem.names(in: "\(packageRoot)/Samples/Flows").filter { $0.hasSuffix(".swift") })
    func eachSampleAgrees(file: String) throws {
        try expectSameAsRead(try #require(Self.samples[file]), from: "\(packageRoot)/Samples/Flows/\(file)")
    }

    @Test func typesAndConstantsAgree() throws {
        try expectSameAsRead(TypedFixture.flow, from: "\(packageRoot)/Tests/FlowSyntaxTests/TypedFixture.swift")
        #expect(try Graph(TypedFixture.flow).screens.map(\.type).contains("Outer.Inner<Array<Optional<Int>>>"))
    }
}
