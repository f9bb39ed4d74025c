import FlowAnalysis
import FlowDescription
import FlowGraph
import Testing

@Suite struct ChildNeverReleasedTests {
    private func flow(_ start: Start, finishes: Bool = true) throws -> Graph {
        try declared {
            Coordinator("Main", type: "MainCoordinator") {
                Screen("Launch") { Root("Home", on: "ready") }
                Screen("Home") { start }
            }
            Coordinator("Buy", type: "BuyCoordinator") {
                Screen("Basket") { Push("Pay", on: "next") }
                Screen("Pay") { if finishes { Finish(on: "paid") } }
            }
        }
    }

    private func exits(_ start: Start, finishes: Bool = true) throws -> [String] {
        try flow(start, finishes: finishes).findings().map {
            $0.subject.replacingPrefix("MainCoordinator keeps BuyCoordinator ")
        }
    }

    @Test func aBackSwipeThatNothingObserves() throws {
        let findings = try flow(Start("Buy", as: .push, on: "buy", releasedOn: [.finish])).findings()
        #expect(
            findings.headlines == [
                "Home → buy → swipe back: BuyCoordinator stays in MainCoordinator; "
                    + "remove it in navigationController(_:didShow:animated:) [child-never-released]"
            ])
        #expect(
            findings.proof == [
                "MainCoordinator: show Launch first", "Launch, on \"ready\": show Home as root",
                "Home, on \"buy\": start BuyCoordinator as push",
                "MainCoordinator keeps BuyCoordinator, and does not release it on back",
            ])
    }

    @Test func theProofOfAFinishGoesThroughTheChild() throws {
        let findings = try flow(Start("Buy", as: .push, on: "buy", releasedOn: [.back])).findings()
        #expect(findings.proof.suffix(3).prefix(2) == ["Basket, on \"next\": push Pay", "Pay, on \"paid\": finish"])
    }

    @Test func eachWayOutThatIsMissed() throws {
        #expect(try exits(Start("Buy", as: .push, releasedOn: [])) == ["on finish", "on back"])
        #expect(try exits(Start("Buy", as: .sheet, releasedOn: [.finish, .back])) == ["on pullDown"])
        #expect(try exits(Start("Buy", as: .popover, releasedOn: [.finish])) == ["on pullDown"])
        #expect(try exits(Start("Buy", as: .present, releasedOn: [.finish])) == ["on pullDown"])
        #expect(try exits(Start("Buy", as: .fullScreen, releasedOn: [])) == ["on finish"])
        #expect(try exits(Start("Buy", as: .root, releasedOn: [])) == ["on finish"])
        #expect(try exits(Start("Buy", releasedOn: []), finishes: false) == ["on finish"])
        #expect(
            try exits(Start("Buy", as: .tab, keptAfter: ["restart", "logOut"])) == ["after restart", "after logOut"])
    }

    @Test func waysOutThatAChildDoesNotHave() throws {
        #expect(try exits(Start("Buy", as: .push, releasedOn: [.finish, .back])).isEmpty)
        #expect(try exits(Start("Buy", as: .push, releasedOn: [.back]), finishes: false).isEmpty)
        #expect(try exits(Start("Buy", as: .sheet, releasedOn: [.finish, .pullDown])).isEmpty)
        #expect(try exits(Start("Buy", as: .fullScreen, releasedOn: [.finish])).isEmpty)
        #expect(try exits(Start("Buy", releasedOn: [.finish])).isEmpty)
    }

    @Test func childrenThatLastAsLongAsTheirParent() throws {
        #expect(try exits(Start("Buy", as: .tab, releasedOn: [])).isEmpty)
        #expect(try exits(Start("Buy", as: .embed, releasedOn: [])).isEmpty)
        #expect(try exits(Start("Buy", as: .root, releasedOn: []), finishes: false).isEmpty)
    }

    @Test func aPushOntoAnEmptyStackCannotBeSwipedBack() throws {
        func findings(over start: Start) throws -> [Finding] {
            try declared {
                Coordinator("App") { Screen("Home") { start } }
                Coordinator("Wrapper") { Start("Buy", as: .push, releasedOn: [.finish]) }
                Coordinator("Buy") { Screen("Pay") }
            }.findings()
        }
        #expect(try findings(over: Start("Wrapper", as: .sheet)).isEmpty)
        #expect(try findings(over: Start("Wrapper", as: .push)).map(\.subject) == ["Wrapper keeps Buy on back"])
    }

    @Test func onlyAParentHasToRelease() throws {
        #expect(try exits(Start("Buy", as: .push, ownedBy: .screens, releasedOn: [])).isEmpty)
        #expect(try exits(Start("Buy", as: .push, ownedBy: .unknown, releasedOn: [])).isEmpty)
    }

    @Test func aStartOverridesItsChildAndTakesItsManner() throws {
        let graph = try declared {
            Coordinator("Main") {
                Screen("Home") {
                    Start("Careful", as: .push, ownedBy: .parent)
                    Start("Pushes")
                    Start("Dismisses", as: .sheet)
                }
            }
            Coordinator("Careful", releasedOn: []) { Screen("One") }
            Coordinator("Pushes", releasedOn: [.finish]) {
                Push("Two")
                Screen("Two")
            }
            Coordinator("Dismisses", releasedOn: [.pullDown]) { Screen("Three") { Dismiss() } }
        }
        #expect(graph.findings().map(\.subject) == ["Main keeps Pushes on back", "Main keeps Dismisses on finish"])
    }
}

extension String {
    fileprivate func replacingPrefix(_ prefix: String) -> String {
        hasPrefix(prefix) ? String(dropFirst(prefix.count)) : self
    }
}
