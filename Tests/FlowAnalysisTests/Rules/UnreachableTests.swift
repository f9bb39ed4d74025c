import FlowAnalysis
import FlowDescription
import FlowGraph
import Testing

@Suite struct UnreachableTests {
    private func deadCode() throws -> Graph {
        try declared {
            Coordinator("App") {
                Screen("Home")
                Screen("Orphan")
            }
            Coordinator("Old") {
                Screen("Intro") {
                    Start("Old", as: .push)
                    Start("Older", as: .push)
                }
            }
            Coordinator("Older") { Screen("Outro") }
        }
    }

    @Test func coordinatorsAndScreensThatNothingLeadsTo() throws {
        let findings = try deadCode().findings()
        #expect(findings.map(\.subject) == ["App/Orphan", "Old", "Older"])
        #expect(
            findings.headlines.first
                == "Orphan in App cannot be reached from launch or a deep link; add a move to it, or delete it [unreachable]"
        )
        #expect(findings.proof.last == "Intro leads to it, but cannot be reached either")
    }

    @Test func aScanOnlySpeaksOfCoordinatorsThatNothingStarts() throws {
        #expect(try deadCode().findings(isScanned: true).map(\.subject) == ["Old"])
    }

    @Test func otherWaysIn() throws {
        let graph = try declared {
            Coordinator("App") {
                Present("Offline", on: "lost connection")
                Screen("Home")
                Screen("Offline")
            }
            Coordinator("Linked") { Screen("Offer") }
            Coordinator("Injected", hasUnknownEntry: true, isStartedElsewhere: true) {
                Screen("One")
                Screen("Two")
            }
            DeepLink("app://offer", to: "Offer", in: "Linked")
        }
        #expect(graph.findings().isEmpty)
    }

    @Test func switchingToATabDoesNotStartIt() throws {
        let graph = try declared {
            Coordinator("App") { Screen("Home") { Select("Cart") } }
            Coordinator("Cart") { Screen("Basket") }
        }
        #expect(graph.findings().proof == ["Home switches to it, which starts nothing"])
    }
}
