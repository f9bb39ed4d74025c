import FlowDescription
import SampleFlows
import Testing

@testable import FlowRendering

struct OtherViewTests {
    @Test func theTreeHasParentsAndChildrenAlone() throws {
        let diagram = try Diagram(shop) { options, _ in options.view = .tree }
        #expect(
            Set(diagram.lines) == [
                "App -present-> Auth: when signed out", "App -tab-> Shop: tab 1", "App -tab-> Cart: tab 2",
                "App -tab-> Account: tab 3", "Cart -present-> Checkout: check out",
            ])
        #expect(diagram.nodes(named: "Shop").map(\.caption) == ["5 screens · from Home"])
        #expect(diagram.subtitle == "6 coordinators, 20 screens")
    }

    @Test(arguments: [(2, 0), (12, 11)]) func manyLinesToASharedChildEndInStubs(parents: Int, stubs: Int) throws {
        let flow = Flow("F") {
            Coordinator("App") { for index in 0..<parents { Start("P\(index)", as: .tab) } }
            for index in 0..<parents { Coordinator("P\(index)") { Start("Login", as: .sheet, on: "login") } }
            Coordinator("Login")
        }
        let diagram = try Diagram(flow) { options, _ in options.view = .tree }
        #expect(diagram.nodes.count(where: \.isStub) == stubs)
        #expect(diagram.edges.count == 2 * parents)
    }

    @Test func ownershipMarksExactlyTheCycle() throws {
        let diagram = try Diagram(leaky) { options, _ in options.view = .ownership }
        #expect(
            Set(zip(diagram.lines, diagram.edges).filter { $1.emphasis == .cycle }.map(\.0)) == [
                "Profile -strong-> presenter", "presenter -strong-> Profile", "Profile -strong-> ProfileViewModel",
                "ProfileViewModel -strong-> Profile: onDone",
            ])
        #expect(diagram.lines.contains("Buy -weak-> Main"))
        #expect(diagram.altText.contains("1 retain cycle"))
        let correct = try Diagram(selfDeallocating) { options, _ in options.view = .ownership }
        #expect(correct.edges.allSatisfy { $0.emphasis == .normal })
    }

    @Test func aJourneyIsNumberedAndTheRestFades() throws {
        let diagram = try Diagram(shop) { options, topology in
            options.highlight = Journeys(topology).fromLaunch(to: "Checkout/Payment")
        }
        let steps = diagram.nodes.compactMap { node in node.step.map { "\($0) \(node.title)" } }
        #expect(steps.sorted() == ["1 Launch", "2 Main Tabs", "3 Cart", "4 Shipping", "5 Payment"])
        #expect(diagram.edges.count { $0.emphasis == .highlighted } == 4)
        #expect(diagram.nodes(named: "Home").map(\.emphasis) == [.faded])
    }

    @Test func aDiffIsNarrowedAndSignedWithoutColour() throws {
        func version(_ screen: String, trigger: String) throws -> Graph {
            try Graph(
                Flow("F") {
                    Coordinator("App") { Screen("Home") { Start("Cart", as: .push) } }
                    Coordinator("Cart") {
                        Screen("List") {
                            Push(screen)
                            Push("Pay", on: "pay", when: trigger)
                        }
                        Screen(screen)
                        Screen("Pay")
                    }
                })
        }
        let old = try version("Coupon", trigger: "ready")
        let diagram = Diagram(diff: GraphDiff(old: old, new: try version("Gift", trigger: "signed in")))
        #expect(diagram.boxes == ["Cart"])
        let svg = try diagram.parsed()
        #expect(svg.all("node", "added").map(\.texts) == [["Gift", "+"]])
        #expect(svg.all("node", "removed").map(\.texts) == [["Coupon", "−"]])
        #expect(svg.all("edge", "changed").map(\.texts) == [["~ pay\nwhen signed in"]])
        #expect(
            try Diagram(diff: GraphDiff(old: old, new: old)).parsed().all("header")[0].texts == [
                "F", "No changes to navigation",
            ])
    }
}
