import FlowAnalysis
import FlowDescription
import FlowGraph
import Testing

@Suite struct CorrectedScanTests {
    private func scanned() throws -> Graph {
        var graph = try declared {
            Coordinator("Shop", type: "ShopCoordinator") {
                Root("Home")
                Push("Sale", origin: .unknown)
                Start("Pay", as: .sheet, on: "pay", sender: "Cart")
                Screen("Home", type: "HomeView", title: "Shop", role: .container) {
                    Push("Cart", on: "cart")
                    Push("Cart", on: "swipe", passing: "id")
                }
                Screen("Cart", type: "CartView") { Pop(on: "back") }
                Screen("Sale", type: "SaleView")
            }
            Coordinator("Pay", type: "PayCoordinator") { Screen("Card", type: "CardView") }
            Coordinator("Screens", implied: true) { Screen("Web", type: "WebView") }
            DeepLink("shop://cart/:id", to: "Cart")
        }
        graph.coverage = Graph.Coverage(screens: .init(placed: 2, declared: 5), calls: .init())
        graph.unplaced = [Graph.Unplaced(type: "LostView", source: nil)]
        return graph
    }

    private func corrected(@FlowBuilder _ body: () -> [any FlowContent]) throws -> CorrectedScan {
        let graph = try scanned()
        let calls = graph.transitions.map { [Finding.Note(message: $0.trigger ?? "none")] }
        let result = try CorrectedScan(
            graph, evidence: ScanEvidence(calls: calls, parts: [], mentions: [:]),
            corrections: Flow("Corrections", body: body), root: "/"
        ) { [Array("struct LostView {}; struct HelpView {}; class HelpCoordinator {}; struct GoneViewModel {}".utf8)] }
        #expect(result.graph.defects.isEmpty)
        return result
    }

    private func inShop(@CoordinatorBuilder _ body: () -> [any CoordinatorContent]) throws -> CorrectedScan {
        try corrected { Coordinator("Shop", body: body) }
    }

    /// Each difference from the scan, as `diff` words it.
    private func changes(_ result: CorrectedScan) throws -> [String] {
        try GraphDiff(old: scanned(), new: result.graph).markdown.split(separator: "\n").filter { $0.contains("- ") }
            .map { String($0.drop { $0 == " " || $0 == "-" }.filter { $0 != "*" && $0 != "`" }) }
            + result.warnings.map { "warning: \($0.message)" }
    }

    @Test func whatAgreesWithTheScanChangesNothing() throws {
        let result = try inShop {
            Screen("HomeView") { Show("Cart") }
            Screen("Cart") { Start("Pay") }
        }
        #expect(try result.graph == scanned())
        #expect(result.warnings.isEmpty)
    }

    @Test func aTypeRenamesAndWhatIsLeftOutStays() throws {
        let result = try inShop {
            Screen("Start", type: "HomeView", summary: "The first page.")
            Screen("Sale") {
                Root("Start", on: "new")
                Root("Home", on: "old")
            }
        }
        #expect(
            try changes(result) == [
                "Added move from Sale, on new: show Start as root", "Added move from Sale, on old: show Start as root",
                "Changed screen Start in Shop", "name: Home → Start", "summary: none → The first page.",
            ])
    }

    @Test func aTriggerPicksAmongMovesWithTheSameEnds() throws {
        let result = try inShop { Screen("Home") { Present("Cart", as: .sheet, on: "swipe", control: "Bag") } }
        #expect(
            try changes(result) == [
                "Changed move from Home, on tapping Bag: present Cart as sheet", "kind: push → present",
                "style: none → sheet", "control: none → Bag",
            ])
    }

    @Test func aMoveThatPicksNoneAmendsAll() throws {
        let result = try inShop { Screen("Home") { Push("Cart", control: "Bag") } }
        #expect(result.graph.transitions.filter { $0.control == "Bag" }.map(\.trigger) == ["cart", "swipe"])
    }

    @Test func aSecondMoveIsAddedOnceTheFirstIsStated() throws {
        let result = try inShop {
            Screen("Cart") {
                Pop(on: "cancel")
                Pop(on: "back")
            }
        }
        #expect(try changes(result) == ["Added move from Cart, on cancel: pop"])
    }

    @Test func aScreenTakesOverAMoveWhoseTriggerIsUnknown() throws {
        let result = try inShop { Screen("Home") { Push("Sale", on: "sale") } }
        let moves = zip(result.graph.transitions, result.evidence.calls).filter {
            $0.0.to == "ShopCoordinator/SaleView"
        }
        #expect(moves.map(\.0.from) == ["ShopCoordinator/HomeView"])
        #expect(moves.flatMap(\.1).map(\.message) == ["none"])
    }

    @Test func aWayToAScreenPlacesAllBehindIt() throws {
        let result = try inShop {
            Screen("Home") { Push("Sale") }
            Screen("Sale") { Push("Web") }
        }
        #expect(result.graph.coverage?.phrase == "4 of 5 screens placed")
    }

    @Test func anEventDoesNotAmendAnEntry() throws {
        #expect(
            try changes(inShop { Root("Home", on: "reset") }) == ["Added move from Shop, on reset: show Home as root"])
    }

    @Test func newNodesAndLinksJoinTheScannedOnes() throws {
        let result = try corrected {
            Coordinator("Shop") {
                Screen("Sale") {
                    Start("Help", as: .push)
                    Push("Web")
                }
                Screen("Lost", type: "LostView")
            }
            Coordinator("Help", type: "HelpCoordinator") { Screen("Topics", type: "HelpView") }
            DeepLink("shop://help", to: "Help")
            DeepLink("shop://cart/:id", to: "Cart", summary: "Shared carts.")
        }
        #expect(result.warnings.isEmpty)
        #expect(
            result.graph.transitions.filter { $0.from == "ShopCoordinator/SaleView" }.map(\.to) == [
                "HelpCoordinator", "Screens/WebView",
            ])
        #expect(result.graph.deepLinks.map(\.summary) == ["Shared carts.", nil])
        #expect(result.graph.coverage?.phrase == "3 of 6 screens placed")
        #expect(result.graph.unplaced == [])
    }

    @Test func aRemovedScreenTakesItsWaysAlong() throws {
        let result = try corrected {
            Remove {
                Screen("Cart")
                Screen("LostView")
            }
            Coordinator("Shop") { Screen("Home") { Remove { Push("Cart") } } }
        }
        #expect(result.graph.transitions.map(\.to) == ["ShopCoordinator/HomeView", "ShopCoordinator/SaleView"])
        #expect(result.evidence.calls.count == 2 && result.graph.deepLinks.isEmpty && result.warnings.isEmpty)
        #expect(result.graph.coverage?.phrase == "0 of 3 screens placed")
    }

    @Test func aRemovalTakesOnlyWhatHasAllThatItStates() throws {
        let result = try corrected {
            Coordinator("Shop") { Screen("Home") { Remove { Show("Cart", on: "swipe") } } }
            Remove { DeepLink("shop://cart/{n}", to: "Cart") }
        }
        #expect(
            try changes(result) == [
                "Removed move from Home, on swipe: push Cart", "Removed deep link shop://cart/:id to Cart",
            ])
    }

    @Test func noOtherScreenPassesForARemovedEntry() throws {
        #expect(try inShop { Remove { Screen("Home") } }.graph.coordinators[0].hasUnknownEntry)
    }

    @Test func whatNoLongerMatchesIsAWarningAndTheRestApplies() throws {
        let result = try corrected {
            Coordinator("Shop") {
                Screen("Gone", type: "GoneView")
                Screen("Carts", summary: "Stale.")
                Screen("Card")
                Screen("Sale", type: "CartView", title: "Bag")
                Screen("Home") {
                    Push("Nowhere")
                    Remove { Present("Cart") }
                }
            }
            Coordinator("Account")
            Remove { Coordinator("Debug") }
        }
        #expect(
            try changes(result) == [
                "Changed screen Cart in Shop", "title: none → Bag", "warning: the app's source names no type GoneView",
                #"warning: the scan has no screen "Carts"; did you mean "Cart"?"#,
                #"warning: the scan has no screen "Card" here, but "Pay" has one"#,
                #"warning: cannot rename "Cart", since the name "Sale" is taken"#,
                #"warning: "Shop" has no screen named "Nowhere""#,
                #"warning: the scan has no Present("Cart") here to remove"#,
                #"warning: the scan has no coordinator "Account"; to add it, Start it from somewhere"#,
                #"warning: the scan has no coordinator "Debug" to remove"#,
            ])
        #expect(Set(result.warnings.map(\.source?.line)).count == 8)
    }

    @Test func whatNoCodeCouldMendIsAnError() {
        let misplaced = #expect(throws: FlowError.self) { try corrected { Remove { Push("Cart") } } }
        #expect(misplaced?.findings.rules == ["misplaced"])
        let empty = #expect(throws: FlowError.self) {
            try corrected { Remove { for name in ["Shop", "Pay", "Screens"] { Coordinator(name) } } }
        }
        #expect(empty?.findings.rules == ["empty-flow"])
    }

    @Test func anOrdinaryFlowRemovesNothing() {
        let error = #expect(throws: FlowError.self) {
            try declared { Coordinator("Shop") { Remove { Screen("Home") } } }
        }
        #expect(error?.findings.rules == ["misplaced"])
    }
}
