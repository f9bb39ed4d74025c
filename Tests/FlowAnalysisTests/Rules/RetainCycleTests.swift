import FlowAnalysis
import FlowDescription
import FlowGraph
import Testing

@Suite struct RetainCycleTests {
    private func flow(ownedBy owner: Ownership.Owner? = nil, @CoordinatorBuilder child: () -> [any CoordinatorContent])
        throws -> Graph
    {
        try declared {
            Coordinator("Main", type: "MainCoordinator") { Screen("Home") { Start("Buy", as: .push) } }
            Coordinator("Buy", type: "BuyCoordinator", ownedBy: owner, body: child)
        }
    }

    @Test func aStrongParent() throws {
        let line = #line + 2
        let findings = try flow {
            StrongReference(to: .parent, via: "parent")
            Screen("Pay")
        }.findings()
        #expect(
            findings.headlines == [
                "BuyCoordinator → MainCoordinator → BuyCoordinator is a loop of strong references; "
                    + "make BuyCoordinator's reference to MainCoordinator (parent) weak [retain-cycle]"
            ])
        #expect(findings.first?.source?.line == line)
    }

    @Test func theProofHasEveryEdgeWithItsPosition() throws {
        let findings = try flow {
            Screen("Pay", viewModel: "PayViewModel") {
                StrongReference(from: .viewModel, to: .coordinator, via: "onDone")
            }
        }.findings()
        #expect(
            findings.proof == [
                "PayViewModel holds BuyCoordinator strongly through onDone",
                "BuyCoordinator holds BuyCoordinator's presenter strongly",
                "BuyCoordinator's presenter holds Pay strongly", "Pay holds PayViewModel strongly",
            ])
        #expect(findings.flatMap(\.notes).allSatisfy { $0.source != nil })
    }

    @Test func aStoredClosureThatCapturesItsHolder() throws {
        let findings = try flow {
            StrongReference(to: .coordinator, via: "onFinish")
            Screen("Pay")
        }.findings()
        #expect(findings.proof == ["BuyCoordinator holds itself strongly through onFinish"])
    }

    @Test func aStrongPresenterIsOneFaultHoweverManyScreensOwnTheCoordinator() throws {
        let findings = try flow(ownedBy: .screens) {
            StrongReference(to: .presenter)
            Screen("Pay") {
                StrongReference(to: .coordinator)
                Push("Done")
            }
            Screen("Done") { StrongReference(to: .coordinator) }
        }.findings()
        #expect(findings.map(\.subject) == ["BuyCoordinator holds BuyCoordinator presenter"])
    }

    @Test func theSameLinesAreRightUnderTheOtherOwner() throws {
        #expect(try flow(ownedBy: .screens) { Screen("Pay") { StrongReference(to: .coordinator) } }.findings().isEmpty)
        #expect(
            try flow(ownedBy: .screens) {
                StrongReference(to: .parent)
                Screen("Pay")
            }.findings().isEmpty)
        #expect(
            try flow {
                StrongReference(to: .presenter)
                Screen("Pay")
            }.findings().isEmpty)
    }

    @Test func whatIsUnknownClosesNoLoop() throws {
        #expect(try flow { Screen("Pay") { UnknownReference(to: .coordinator) } }.findings().isEmpty)
        #expect(try flow(ownedBy: .unknown) { Screen("Pay") { StrongReference(to: .coordinator) } }.findings().isEmpty)
    }

    @Test func recursionIsNoLoop() throws {
        let graph = try declared {
            Coordinator("A") {
                StrongReference(to: .coordinator("B"), via: "child")
                Screen("One") {
                    Start("A", as: .push)
                    Start("B", as: .push)
                }
            }
            Coordinator("B") { Screen("Two") { Start("C", as: .push) } }
            Coordinator("C") { Screen("Three") { Start("A", as: .push) } }
        }
        #expect(graph.findings().isEmpty)
        #expect(!RetainGraph(Topology(graph)).edges.contains { $0.isInCycle })
    }
}
