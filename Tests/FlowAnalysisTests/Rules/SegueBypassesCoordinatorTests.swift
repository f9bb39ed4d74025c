import FlowAnalysis
import FlowDescription
import FlowGraph
import Testing

@Suite struct SegueBypassesCoordinatorTests {
    private func findings(_ move: any ScreenContent) throws -> [Finding] {
        try declared {
            Coordinator("App") {
                Screen("Home") { move }
                Screen("About")
            }
        }.findings()
    }

    @Test func aSegueIsANote() throws {
        let found = try findings(Push("About", via: .segue))
        #expect(
            found.headlines == ["Home goes to About by a segue; let App make the move [segue-bypasses-coordinator]"])
        #expect(found.map(\.severity) == [.note])
    }

    @Test func embedsAndModalsThatAViewOwnsAreFine() throws {
        #expect(try findings(Embed("About", via: .segue)).isEmpty)
        #expect(try findings(Present("About", via: .view)).isEmpty)
    }
}
