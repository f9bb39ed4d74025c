import FlowAnalysis
import FlowDescription
import FlowGraph
import SampleFlows
import Testing

@Suite struct TopologyTests {
    /// Each move back as "Screen kind: landings".
    private func landings(_ graph: Graph) -> [String] {
        let topology = Topology(graph)
        return graph.transitions.filter(\.kind.isBack).map { move in
            "\(topology.name(of: move.from)) \(move.kind): "
                + topology.landings(of: move).map(topology.name).joined(separator: ", ")
        }
    }

    @Test func theShopsFamily() throws {
        let topology = Topology(try Graph(shop))
        #expect(topology.children(of: "App") == ["Auth", "Shop", "Cart", "Account"])
        #expect(topology.parents(of: "Checkout") == ["Cart"])
        #expect(topology.entries(of: "Checkout") == ["Checkout/Shipping"])
        #expect(topology.moves(from: "App/Main Tabs").map(topology.tabNumber) == [1, 2, 3])
        #expect(topology.graph.screens.allSatisfy { topology.isReachable($0.id) })
    }

    @Test func theShopsLandings() throws {
        #expect(
            landings(try Graph(shop)) == [
                "Filters dismiss: Category", "Payment pop: Shipping", "Confirmation finish: Cart",
                "Order Detail popToRoot: Profile", "Sign In finish: Launch", "Reset Password pop: Sign In",
                "Verify Email finish: Launch",
            ])
    }

    @Test func aSharedChildLandsInEachParent() throws {
        let graph = try declared {
            Coordinator("A") {
                Screen("First") { Push("Second") }
                Screen("Second") {
                    Start("Help", as: .push)
                    Start("B", as: .sheet)
                }
            }
            Coordinator("B") { Screen("Third") { Start("Help", as: .sheet) } }
            Coordinator("Help") {
                Screen("Topics") {
                    Push("Answer")
                    Pop()
                }
                Screen("Answer") {
                    PopToRoot()
                    Dismiss()
                    Finish()
                }
            }
        }
        #expect(Topology(graph).parents(of: "Help") == ["A", "B"])
        #expect(
            landings(graph) == [
                "Topics pop: Second", "Answer popToRoot: First, Topics", "Answer dismiss: Third",
                "Answer finish: Second, Third",
            ])
    }

    @Test func recursionAndCyclesAreOrdinary() throws {
        let graph = try declared {
            Coordinator("App") { Screen("Home") { Start("Folder", as: .sheet) } }
            Coordinator("Folder") {
                Screen("List") {
                    Start("Folder", as: .push)
                    Push("Info")
                    Pop()
                }
                Screen("Info") {
                    Push("List")
                    Dismiss()
                }
            }
        }
        #expect(Topology(graph).parents(of: "Folder") == ["App", "Folder"])
        #expect(landings(graph) == ["List pop: List, Info", "Info dismiss: Home"])
    }

    @Test func aFinishLandsWhereTheParentGoesOn() throws {
        let graph = try declared {
            Coordinator("App") {
                Start("Auth", as: .root)
                Start("Main", as: .root, after: "Auth")
            }
            Coordinator("Auth") { Screen("Sign In") { Finish() } }
            Coordinator("Main") { Screen("Home") }
        }
        #expect(landings(graph) == ["Sign In finish: Home"])
    }

    @Test func aCoordinatorWithoutScreensPassesItsPlaceOn() throws {
        let graph = try declared {
            Coordinator("App") { Screen("Home") { Start("Wrapper", as: .sheet) } }
            Coordinator("Wrapper") { Start("Inner", as: .root) }
            Coordinator("Inner") {
                Screen("Form") {
                    Dismiss()
                    Finish()
                }
            }
        }
        #expect(landings(graph) == ["Form dismiss: Home", "Form finish: Home"])
    }

    @Test func entriesStackOnTheRootAndEventsOnAnyScreen() throws {
        let graph = try declared {
            Coordinator("App") {
                Root("List")
                Push("Detail", when: "restored")
                Present("Offline", on: "lost connection")
                Screen("List")
                Screen("Detail") { Pop() }
                Screen("Offline") { Dismiss() }
            }
        }
        #expect(landings(graph) == ["Detail pop: List", "Offline dismiss: App"])
    }

    @Test func aLongChainNeedsNoDeepStack() {
        let ids = (0..<20_000).map { NodeID("App/\($0)") }
        let graph = Graph(
            name: "Chain", coordinators: [.init(id: "App", name: "App")],
            screens: ids.map { .init(id: $0, name: $0.rawValue, coordinator: "App") },
            transitions: zip(ids, ids.dropFirst()).flatMap {
                [Transition(from: $0, to: $1, kind: .push), Transition(from: $1, kind: .popToRoot)]
            })
        let topology = Topology(graph)
        #expect(graph.transitions.filter(\.kind.isBack).allSatisfy { topology.landings(of: $0) == [ids[0]] })
        #expect(Journeys(topology).fromLaunch(to: ids[19_999])?.steps.count == 20_001)
        #expect(graph.findings().isEmpty)
    }

    @Test func findsAScreenByNameTypeOrPath() throws {
        let topology = Topology(
            try declared {
                Coordinator("Shop") {
                    Screen("Home", type: "HomeViewController")
                    Screen("Web")
                }
                Coordinator("Help") { Screen("Web") }
            })
        for name in ["Home", "home", "HomeViewController", "Shop/Home", "Shop/HomeViewController"] {
            #expect(try topology.node(named: name) == "Shop/HomeViewController")
        }
        #expect(try topology.node(named: "Help") == "Help")
        #expect(throws: LookupError.ambiguous(name: "Web", candidates: ["Shop/Web", "Help/Web"])) {
            try topology.node(named: "Web")
        }
        #expect(throws: LookupError.unknown(name: "Hmoe", sort: .screen, suggestion: "Home")) {
            try topology.node(named: "Hmoe")
        }
    }
}
