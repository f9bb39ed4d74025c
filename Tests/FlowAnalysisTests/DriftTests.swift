import FlowAnalysis
import FlowDescription
import FlowGraph
import TestSupport
import Testing

@Suite struct DriftTests {
    private static let otherwise = #", or if the scan is wrong use "corrections" in .flowmap.json"#

    private func design(@ScreenBuilder home: () -> [any ScreenContent] = { [Push("Order Detail", on: "select")] })
        throws -> Graph
    {
        try declared {
            Coordinator("Shop") {
                Screen("Home", body: home)
                Screen("Order Detail")
            }
        }
    }

    private func code(@CoordinatorBuilder _ body: () -> [any CoordinatorContent]) throws -> Graph {
        try declared { Coordinator("ShopFlow", type: "ShopFlowCoordinator", body: body) }
    }

    private func orders(@ScreenBuilder home: () -> [any ScreenContent]) throws -> Graph {
        try code {
            Push("Start")
            Screen("Start", type: "HomeViewController", body: home)
            Screen("Order", type: "Orders.OrderDetailView<Store>")
        }
    }

    private func drift(_ design: Graph, _ code: Graph) -> [Finding] { Drift().findings(design: design, code: code) }

    @Test func matchesByNameLessItsSuffixWhateverTheTriggersAreCalled() throws {
        let code = try orders(home: {
            Push("Order", on: "didSelect")
            Show("Order", on: "didSearch")
        })
        #expect(drift(try design(), code).isEmpty)
    }

    @Test func matchesByTypeBeforeName() throws {
        let design = try declared { Coordinator("Shop") { Screen("Review", type: "RatingView") } }
        let code = try code {
            Screen("Rating", type: "RatingView")
            Screen("Review", type: "ReviewView")
        }
        #expect(drift(design, code).map(\.subject) == ["ShopFlowCoordinator/ReviewView"])
    }

    @Test func whatOnlyTheCodeHasComesWithTheLineToAdd() throws {
        let code = try declared {
            Coordinator("Shop", type: "ShopCoordinator") {
                Screen("Start", type: "HomeViewController") {
                    Push("OrderDetail")
                    Present("Promo", as: .sheet, on: "promo")
                    Start("Help", as: .push, ownedBy: .screens)
                }
                Screen("OrderDetail")
                Screen("Promo", type: "PromoView")
            }
            Coordinator("Help", type: "HelpCoordinator") { Screen("Topics") }
            DeepLink("shop://home", to: "Start", in: "Shop")
        }
        #expect(
            drift(try design(), code).map(\.message)
                == [
                    #"the design lacks HomeViewController's move to present PromoView as sheet; add Present("Promo", as: .sheet, on: "promo") to Screen("Home")"#,
                    #"the design lacks HomeViewController's move to start HelpCoordinator as push; add Start("Help", as: .push) to Screen("Home")"#,
                    #"the design lacks PromoView; add Screen("Promo", type: "PromoView") to Coordinator("Shop")"#,
                    #"the design lacks HelpCoordinator; add Coordinator("Help", type: "HelpCoordinator") to the flow"#,
                    #"the design lacks the deep link "shop://home" to HomeViewController; add DeepLink("shop://home", to: "Home", in: "Shop") to the flow"#,
                ].map { $0 + Self.otherwise })
    }

    @Test func whatOnlyTheDesignHasComesWithTheLineToRemove() throws {
        #expect(
            drift(try design(), try code { Screen("Home") }).headlines == [
                #"the code lacks Home's move to push Order Detail; remove Push("Order Detail", on: "select")\#(Self.otherwise) [not-in-source]"#,
                #"the code lacks Order Detail in ShopFlowCoordinator; remove Screen("Order Detail")\#(Self.otherwise) [not-in-source]"#,
            ])
    }

    @Test func anotherMannerIsALineToRemoveAndOneToAdd() throws {
        #expect(
            drift(try design(), try orders(home: { Present("Order") })).rules.sorted() == [
                "not-in-source", "undeclared",
            ])
    }

    @Test func whatTheScanCouldNotResolveIsUnverified() throws {
        let partial = try code { Screen("Home") }
        let findings = drift(try design(), partial.withGap(in: "ShopFlowCoordinator"))
        #expect(findings.rules == ["unverified", "unverified"])
        #expect(findings.map(\.notes.first?.source?.file) == ["Gap.swift", "Gap.swift"])
        let named = partial.withGap(in: nil, "OrderDetailViewController is written in Objective-C")
        #expect(drift(try design(), named).rules == ["unverified", "unverified"])
        #expect(drift(try design(), partial.withGap(in: nil)).rules == ["not-in-source", "not-in-source"])
    }

    @Test func anUnknownTriggerIsUnverified() throws {
        let code = try code {
            Push("OrderDetail", origin: .unknown)
            Screen("Home")
            Screen("OrderDetail")
        }
        #expect(drift(try design(), code).proof == ["the code has this move, but its trigger is not known"])
    }

    @Test(arguments: 0..<20) func ofSeveralUnknownTriggersOnOneLineTheFirstIsNamed(number: Int) throws {
        let name = "Page\(number)"
        let design = try declared {
            Coordinator("Shop") {
                Screen("Home") { Show(name) }
                Screen(name)
            }
        }
        var code = try code {
            Push(name, origin: .unknown)
            Present(name, origin: .unknown)
            Embed(name, origin: .unknown)
            Screen("Home")
            Screen(name)
        }
        for index in code.transitions.indices {
            code.transitions[index].source = SourcePosition(file: "Shop.swift", line: 1, column: index + 1)
        }
        #expect(drift(design, code).flatMap(\.notes).map(\.source?.column) == [1])
    }

    @Test func aMoveBackThatTheScanDidNotSeeIsUnverified() throws {
        let design = try design {
            Push("Order Detail")
            Finish()
        }
        #expect(drift(design, try orders(home: { Push("Order") })).rules == ["unverified"])
        let dismissing = try orders(home: {
            Push("Order")
            Dismiss()
        })
        #expect(drift(design, dismissing).isEmpty)
    }

    @Test(arguments: 0..<200) func aGraphHasNoDriftFromItself(seed: Int) {
        #expect(drift(.random(seed: seed), .random(seed: seed)).headlines == [])
    }
}
