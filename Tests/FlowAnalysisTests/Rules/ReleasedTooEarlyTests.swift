import FlowAnalysis
import FlowDescription
import FlowGraph
import Testing

@Suite struct ReleasedTooEarlyTests {
    private func findings(
        releasedOn exits: Set<Ownership.Exit> = [.firstScreenDisappears],
        @CoordinatorBuilder child: () -> [any CoordinatorContent]
    ) throws -> [Finding] {
        try declared {
            Coordinator("Main") { Screen("Home") { Start("Tour", as: .push, releasedOn: exits) } }
            Coordinator("Tour", body: child)
        }.findings()
    }

    @Test func aSecondScreenCoversTheFirst() throws {
        let found = try findings {
            Screen("Welcome") { Push("Tips", on: "next") }
            Screen("Tips")
        }
        #expect(
            found.headlines == [
                "Tour is released as soon as Tips covers Welcome; release it only when that screen leaves its parent "
                    + "[released-too-early]"
            ])
        #expect(
            found.proof.suffix(2) == ["Welcome, on \"next\": push Tips", "Welcome disappears, and Main releases Tour"])
    }

    @Test func aFullScreenModalCoversItButASheetDoesNot() throws {
        func rules(_ present: Present) throws -> [String] {
            try findings {
                Screen("Welcome") { present }
                Screen("Tips") { Dismiss() }
            }.rules
        }
        #expect(try rules(Present("Tips", as: .fullScreen)) == ["released-too-early"])
        #expect(try rules(Present("Tips", as: .sheet)).isEmpty)
    }

    @Test func aChildWithOneScreen() throws { #expect(try findings { Screen("Welcome") { Finish() } }.isEmpty) }

    @Test func aParentThatWaitsForTheScreenToLeave() throws {
        let found = try findings(releasedOn: [.back]) {
            Screen("Welcome") { Push("Tips") }
            Screen("Tips")
        }
        #expect(found.isEmpty)
    }
}
