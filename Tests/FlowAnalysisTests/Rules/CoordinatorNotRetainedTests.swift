import FlowAnalysis
import FlowDescription
import FlowGraph
import Testing

@Suite struct CoordinatorNotRetainedTests {
    private func findings(ownedBy owner: Ownership.Owner, @ScreenBuilder first: () -> [any ScreenContent] = { [] })
        throws -> [Finding]
    {
        try declared {
            Coordinator("Main") { Screen("Home") { Start("Help", as: .sheet, ownedBy: owner) } }
            Coordinator("Help") {
                Push("Answer", on: "search")
                Screen("Topics", viewModel: "TopicsViewModel", body: first)
                Screen("Answer")
            }
        }.findings()
    }

    @Test func aChildThatNothingStores() throws {
        #expect(
            try findings(ownedBy: .nobody).headlines == [
                "Help is freed as soon as it starts, since nothing holds it strongly; "
                    + "store it in Main, or let its screens hold it [coordinator-not-retained]"
            ])
    }

    @Test func oneWeakLinkFromTheFirstScreen() throws {
        let found = try findings(ownedBy: .screens) {
            WeakReference(from: .viewModel, to: .coordinator, via: "delegate")
        }
        #expect(found.rules == ["coordinator-not-retained"])
        #expect(found.proof.last == "TopicsViewModel holds Help weakly through delegate")
        #expect(try findings(ownedBy: .screens) { WeakReference(to: .viewModel) }.rules == ["coordinator-not-retained"])
    }

    @Test func aParentThatHoldsItsChildWeakly() throws {
        let graph = try declared {
            Coordinator("Main") {
                WeakReference(to: .coordinator("Help"))
                Screen("Home") { Start("Help", as: .sheet) }
            }
            Coordinator("Help") { Screen("Topics") }
        }
        #expect(graph.findings().first?.message.hasSuffix("make Main's reference to Help strong") == true)
    }

    @Test func aWeakParentIsFineBetweenCoordinatorsThatStartEachOther() throws {
        let graph = try declared {
            Coordinator("List") { Screen("Items") { Start("Item", as: .push) } }
            Coordinator("Item") {
                WeakReference(to: .parent)
                Screen("Detail") { Start("List", as: .push) }
            }
        }
        #expect(graph.findings().isEmpty)
    }

    @Test func aLaunchPointThatNothingStores() throws {
        let graph = try declared { Coordinator("App", ownedBy: .nobody) { Screen("Home") } }
        #expect(graph.findings().map(\.subject) == ["launch starts App"])
    }

    @Test func aChildThatSomethingKeepsAlive() throws {
        #expect(try findings(ownedBy: .screens).isEmpty)
        #expect(try findings(ownedBy: .screens) { WeakReference(to: .coordinator) }.isEmpty)
        #expect(try findings(ownedBy: .parent) { WeakReference(from: .viewModel, to: .coordinator) }.isEmpty)
    }

    @Test func whatIsUnknownMayKeepItAlive() throws {
        #expect(try findings(ownedBy: .unknown) { WeakReference(from: .viewModel, to: .coordinator) }.isEmpty)
        #expect(
            try findings(ownedBy: .screens) {
                WeakReference(from: .viewModel, to: .coordinator)
                UnknownReference(to: .coordinator)
            }.isEmpty)
    }
}
