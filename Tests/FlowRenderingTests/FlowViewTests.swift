import FlowDescription
import SampleFlows
import Testing

@testable import FlowRendering

struct FlowViewTests {
    @Test func theShopHasABoxForEachCoordinatorAndALineForEachFact() throws {
        let diagram = try Diagram(shop)
        #expect(Set(diagram.boxes) == ["App", "Shop", "Cart", "Checkout", "Account", "Auth"])
        #expect(diagram.screenCount == 20)
        #expect(diagram.edges.flatMap(\.transitions).sorted() == Array(try Graph(shop).transitions.indices))
        #expect(
            Set(diagram.lines).isSuperset(of: [
                "Category -push-> Product: select (productID)", "Launch -present-> Sign In: when signed out",
                "Main Tabs -tab-> Profile: tab 3", "Order Detail -back-> Profile: done",
                "Confirmation -finish-> to Cart: ordered", "shop://product/:id -link-> Product",
            ]))
    }

    @Test func theLegendHasJustTheKindsInUse() throws {
        #expect(try Legend(Diagram(routerTutorial)).entries.map(\.name) == ["push", "finish", "deep link"])
    }

    @Test func kindsDifferWithoutColour() {
        let kinds = Set(Transition.Kind.allCases.map(Line.init)).union([.link, .join])
        #expect(Set(kinds.map { "\($0.pattern) \(String(describing: $0.head)) \($0.width)" }).count == kinds.count)
    }

    @Test func aNewCoordinatorRecoloursNoOther() throws {
        var graph = try Graph(shop)
        let before = try Diagram(graph).groups
        graph.coordinators.append(Graph.Coordinator(id: "New", name: "New"))
        graph.transitions.append(Transition(from: "Shop/Home", to: "New", kind: .push))
        #expect(try Diagram(graph).groups.filter(\.isBox) == before)
        #expect(Set(before.map(\.hue)).count == 6)
    }

    @Test func tabsWithNoParentComeFromLaunch() throws {
        #expect(
            try Set(Diagram(parentsAndTabs).lines).isSuperset(of: [
                "App launch -tab-> Home: tab 1", "App launch -tab-> Orders: tab 2", "after Buy -push-> Thanks",
                "Thanks -select-> to Orders: track",
            ]))
    }

    @Test func focusShowsParentsAndChildrenAsStubs() throws {
        let diagram = try Diagram(shop) { options, _ in options.focus = "Cart" }
        #expect(diagram.boxes == ["Cart"])
        #expect(
            diagram.lines == [
                "Cart -present-> Promo Code: add code", "Cart -present-> (Checkout): check out",
                "(App) -tab-> Cart: tab 2",
            ])
        #expect(throws: RenderError.unknownCoordinator("Nope")) {
            try Diagram(shop) { options, _ in options.focus = "Nope" }
        }
    }

    @Test func aMoveGoesFromItsSenderToWhereItLands() throws {
        let flow = Flow("App") {
            Coordinator("Main") {
                Start("Search", as: .root)
                Start("Item", as: .push, control: "Edit", after: "Search", sender: "Results", lands: "Editor")
                Screen("About")
            }
            Coordinator("Search") { Screen("Results") }
            Coordinator("Item") {
                Push("Viewer", when: "read only")
                Push("Editor", when: "editable")
                Screen("Viewer")
                Screen("Editor")
            }
        }
        let picture = try Diagram(flow).layOut()
        #expect(picture.diagram.lines.contains("(Results) -push-> Editor: “Edit”"))
        #expect(picture.diagram.nodes(named: "after Search").isEmpty && picture.flaws == [])
    }

    @Test func aLabelThatManyLinesShareIsSaidOnce() throws {
        let names = (0..<5).map { "Page \($0)" }
        let flow = Flow("App") {
            Coordinator("Main") {
                Screen("Menu") { for name in names { Push(name, on: "select") } }
                for name in names { Screen(name) }
            }
        }
        #expect(try Diagram(flow).lines == names.map { "select -push-> \($0)" } + ["Menu -join-> select"])
    }

    @Test func aSharedChildIsDrawnOnceAndRecursionEndsInAStub() throws {
        let flow = Flow("F") {
            Coordinator("A") {
                Screen("One") {
                    Start("B", as: .push)
                    Start("Login", as: .sheet)
                }
            }
            Coordinator("B") {
                Screen("Two") {
                    Start("Login", as: .sheet)
                    Start("B", as: .push)
                }
            }
            Coordinator("Login") { Screen("Form") }
        }
        #expect(
            try Diagram(flow).lines == [
                "One -push-> Two", "One -present-> Form", "Two -present-> (Login)", "Two -push-> (B)",
            ])
    }

    @Test func parallelMovesMerge() throws {
        let flow = Flow("F") {
            Coordinator("A") {
                Screen("One") { for trigger in ["a", "b", "a", "c", "d"] { Push("Two", on: trigger) } }
                Screen("Two")
            }
        }
        let diagram = try Diagram(flow)
        #expect(diagram.lines == ["One -push-> Two: a\nb\nand 2 more"])
        #expect(diagram.edges[0].tooltips.count == 4)
    }

    @Test func differentWaysIntoOneChildNameTheirKind() throws {
        let flow = Flow("F") {
            Coordinator("A") {
                Screen("One") {
                    Start("B", as: .push, on: "open")
                    Start("B", as: .sheet, on: "peek")
                }
            }
            Coordinator("B") { Screen("Two") }
        }
        #expect(try Diagram(flow).lines == ["One -show-> Two: open\npeek\n[push or present]"])
    }

    @Test(arguments: [(3, 6), (12, 12)]) func screensThatAllLeadToEachOtherMeetInAJunction(count: Int, lines: Int)
        throws
    {
        let flow = Flow("F") {
            Coordinator("A") {
                for from in 0..<count {
                    Screen("S\(from)") { for to in (0..<count).filter({ $0 != from }) { Push("S\(to)") } }
                }
            }
        }
        let diagram = try Diagram(flow)
        #expect(diagram.edges.count == lines)
        #expect(Set(diagram.edges.flatMap(\.transitions)).count == count * (count - 1))
    }

    @Test func oneTriggerWithTwoMannersIsOneLine() throws {
        let flow = Flow("F") {
            Coordinator("A") {
                Screen("One") {
                    Push("Two", on: "open")
                    Detail("Two", on: "open")
                    Present("Two", on: "peek")
                }
                Screen("Two")
            }
        }
        #expect(try Diagram(flow).lines == ["One -show-> Two: open\n[push or detail]", "One -present-> Two: peek"])
    }

    @Test(arguments: [(true, ["Menu -push-> Help"]), (false, ["start -root-> Menu", "start -push-> Help"])])
    func aFurtherEntryGetsALineOnlyWhereNoScreenLeadsToIt(isReached: Bool, lines: [String]) throws {
        let flow = Flow("F") {
            Coordinator("A") {
                Root("Menu")
                Push("Help")
                Screen("Menu") { if isReached { Push("Help") } }
                Screen("Help")
            }
        }
        #expect(try Diagram(flow).lines == lines)
        #expect(try Diagram(flow).nodes(named: "Help").map(\.isEntry) == [true])
    }

    @Test func aTypeThatSeveralCoordinatorsShowIsMutedInEach() throws {
        let flow = Flow("F") {
            Coordinator("A") {
                Screen("Own", type: "OwnView")
                Screen("Web", type: "WebView")
            }
            Coordinator("B") { Screen("Web", type: "WebView") }
        }
        #expect(try Diagram(flow).nodes.map(\.isShared) == [false, true, true])
    }

    @Test(arguments: [(3, nil, 4), (3, true, 1), (20, nil, 1), (20, false, 21)] as [(Int, Bool?, Int)])
    func wrappersFoldInLargeAppsOrOnRequest(wrappers: Int, folds: Bool?, boxes: Int) throws {
        let flow = Flow("F") {
            Coordinator("A") { Screen("Menu") { for index in 0..<wrappers { Start("W\(index)", as: .push) } } }
            for index in 0..<wrappers { Coordinator("W\(index)") { Screen("S\(index)") { Pop() } } }
        }
        let diagram = try Diagram(flow) { options, _ in options.foldsWrappers = folds }
        #expect(diagram.boxes.count == boxes)
        #expect(diagram.screenCount == wrappers + 1)
        #expect(diagram.lines.contains("Menu -push-> S0"))
    }

    @Test func whatFollowsAFoldedChildFollowsItsScreen() throws {
        let flow = Flow("F") {
            Coordinator("Flow") {
                Start("List", as: .root)
                Start("Item", as: .push, on: "open", after: "List")
            }
            Coordinator("List") { Screen("List") { Finish(on: "open") } }
            Coordinator("Item") { Screen("Item") }
        }
        let diagram = try Diagram(flow) { options, _ in options.foldsWrappers = true }
        #expect(diagram.lines == ["List -push-> Item: open"])
        #expect(diagram.nodes.map(\.isEntry) == [true, false])
    }

    @Test func whatIsNotKnownIsSaid() throws {
        let flow = Flow("F") {
            Coordinator("App") { Start("A", origin: .unknown) }
            Coordinator("A", hasUnknownEntry: true) {
                Push("One", origin: .unknown)
                Present("Two", on: "timeout")
                Screen("One")
                Screen("Two")
            }
        }
        let diagram = try Diagram(flow)
        #expect(diagram.nodes(named: "App").map(\.caption) == ["no screens"])
        #expect(
            diagram.lines == [
                "App -show-> entry unknown: unknown trigger", "unknown trigger -push-> One",
                "on an event -present-> Two: timeout",
            ])
    }
}
