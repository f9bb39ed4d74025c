import FlowAnalysis
import FlowDescription
import FlowGraph
import Testing

@Suite struct NoExitTests {
    private func flow(
        _ start: Start = Start("Intro", as: .fullScreen), @CoordinatorBuilder modal: () -> [any CoordinatorContent]
    ) throws -> Graph {
        try declared {
            Coordinator("App") { Screen("Home") { start } }
            Coordinator("Intro", body: modal)
        }
    }

    @Test func aScreenWithNoWayOut() throws {
        let graph = try declared {
            Coordinator("App") {
                Screen("Home") { Present("Paywall", as: .fullScreen, on: "upgrade") }
                Screen("Paywall") { Push("Terms") }
                Screen("Terms") { Pop() }
            }
        }
        #expect(
            graph.findings().headlines == [
                "Paywall covers the whole screen and cannot be left; give it a way to dismiss, or make it a sheet [no-exit]"
            ])
        #expect(graph.withGap(in: "App").findings().isEmpty)
        #expect(graph.withGap(in: nil).findings().isEmpty)
    }

    @Test func aDismissInAFurtherModalClosesOnlyThatOne() throws {
        let graph = try flow {
            Screen("Welcome") { Present("Terms", as: .sheet) }
            Screen("Terms") { Dismiss() }
        }
        #expect(graph.findings().rules == ["no-exit"])
    }

    @Test func aGrandchildsFinishLeavesOnlyIfTheChildGoesOn() throws {
        func rules(goesOn: Bool) throws -> [String] {
            try declared {
                Coordinator("App") { Screen("Home") { Start("Intro", as: .fullScreen) } }
                Coordinator("Intro") {
                    if goesOn { Finish(after: "Auth") }
                    Screen("Welcome") { Start("Auth", as: .push) }
                }
                Coordinator("Auth") { Screen("Sign In") { Finish() } }
            }.findings().rules
        }
        #expect(try rules(goesOn: false) == ["no-exit"])
        #expect(try rules(goesOn: true).isEmpty)
    }

    @Test func aModalThatPresentsItselfIsReportedOnce() throws {
        let graph = try flow(Start("Intro")) {
            Present("Welcome", as: .fullScreen)
            Screen("Welcome")
        }
        #expect(graph.findings().map(\.subject) == ["App presents Intro"])
    }

    @Test func modalsThatCanBeLeft() throws {
        #expect(try flow(Start("Intro", as: .sheet)) { Screen("Welcome") }.findings().isEmpty)
        #expect(try flow { Screen("Camera", role: .system) }.findings().isEmpty)
        let later = try flow {
            Screen("Welcome") { Push("Tips") }
            Screen("Tips") { Dismiss() }
        }
        let fromASheet = try flow {
            Screen("Welcome") { Present("Terms", as: .sheet) }
            Screen("Terms") { Finish() }
        }
        let onAnEvent = try flow {
            Dismiss(on: "loaded")
            Screen("Spinner")
        }
        #expect([later, fromASheet, onAnEvent].flatMap { $0.findings() }.isEmpty)
    }
}
