import FlowAnalysis
import FlowDescription
import FlowGraph
import Testing

@Suite struct TooManyClosuresTests {
    private func findings(_ screen: Screen) throws -> [Finding] {
        try declared { Coordinator("App") { screen } }.findings()
    }

    @Test func threeClosuresAreANote() throws {
        let found = try findings(Screen("Home", closures: ["onBuy", "onSell", "onHelp"]))
        #expect(
            found.headlines == ["Home reports to App through 3 closures; a protocol reads better [too-many-closures]"])
        #expect(found.proof == ["they are onBuy, onSell, onHelp"])
        #expect(found.map(\.severity) == [.note])
    }

    @Test func triggersCountWhereClosuresAreNotNamed() throws {
        func home(_ reporting: Screen.Reporting) -> Screen {
            Screen("Home", reporting: reporting) { for trigger in ["a", "b", "c"] { Push("Home", on: trigger) } }
        }
        #expect(try findings(home(.closure)).rules == ["too-many-closures"])
        #expect(try findings(home(.protocol)).isEmpty)
    }

    @Test func twoAreFine() throws { #expect(try findings(Screen("Home", closures: ["onBuy", "onSell"])).isEmpty) }
}
