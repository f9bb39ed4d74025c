import FlowAnalysis
import FlowDescription
import FlowGraph
import FlowSupport
import SampleFlows
import TestSupport
import Testing

@Suite struct GraphDiffTests {
    private func example() throws -> GraphDiff {
        let old = try declared {
            Coordinator("Shop") {
                Screen("Home") {
                    Push("Filters", on: "filter")
                    Push("Sale", on: "sale")
                    Start("Help", as: .sheet)
                }
                Screen("Filters")
                Screen("Sale")
            }
            Coordinator("Help") { Screen("Topics") }
        }
        let new = try declared {
            Coordinator("Shop") {
                Screen("Home") {
                    Start("Help", as: .sheet)
                    Present("Filters", as: .sheet, on: "filter")
                    Push("Search", on: "search")
                }
                Screen("Search")
                Screen("Filters")
            }
            Coordinator("Help") { Screen("Topics") }
            DeepLink("shop://search", to: "Search", in: "Shop")
        }
        return GraphDiff(old: old, new: new)
    }

    @Test func markdown() throws {
        #expect(
            try example().markdown == """
                ## Navigation changes

                1 screen added, 1 screen removed, 1 move added, 1 move removed, 1 move changed, 1 other change.

                ### Screens added

                - **`Search`**: On Home, trigger &#34;search&#34;
                  - Launch → `Home` → `Search`

                ### Screens removed

                - **`Sale`**: On Home, trigger &#34;sale&#34;
                  - Launch → `Home` → `Sale`

                ### Moves

                - **Changed** move from `Home`, on `filter`: present `Filters` as sheet
                  - kind: `push` → `present`
                  - style: none → `sheet`
                - **Added** move from `Home`, on `search`: push `Search`
                - **Removed** move from `Home`, on `sale`: push `Sale`

                ### Other changes

                - **Added** deep link `shop://search` to `Search`

                """)
    }

    @Test func json() throws {
        let changes = try #require(JSONValue(parsing: Array(example().json.utf8))["changes"]?.array)
        #expect(
            changes.map { $0["kind"]?.string } == [
                "screen", "screen", "transition", "transition", "transition", "deepLink",
            ])
        #expect(changes[1]["fact"]?["id"] == .string("Shop/Sale"))
        #expect(
            changes[2]["details"]?.array?.first
                == .object(["property": .string("kind"), "old": .string("push"), "new": .string("present")]))
    }

    @Test func aLifetimeThatMovesFromACoordinatorToItsStartIsNoChange() throws {
        var old = try declared {
            Coordinator("App") { Screen("Home") { Start("Help", as: .push) } }
            Coordinator("Help") { Screen("Answers") }
        }
        var new = old
        let start = try #require(new.transitions.firstIndex { $0.to == "Help" })
        old.coordinators[1].lifetime = Lifetime(owner: .screens)
        new.transitions[start].lifetime = Lifetime(owner: .screens)
        #expect(GraphDiff(old: old, new: new).isEmpty)
        new.transitions[start].lifetime = Lifetime(owner: .unknown)
        #expect(GraphDiff(old: old, new: new).entries.count == 1)
    }

    @Test(arguments: [("HelpViewController", true), ("Support", false)])
    func aNameThatIsOnlySpelledOutIsNoChange(name: String, isSame: Bool) throws {
        func flow(_ name: String) throws -> Graph {
            try declared { Coordinator("App") { Screen(name, type: "HelpViewController") } }
        }
        #expect(try GraphDiff(old: flow("Help"), new: flow(name)).isEmpty == isSame)
    }

    @Test func theUnionHoldsWhatWasRemoved() throws {
        let diff = try example()
        func change(_ fact: GraphDiff.Fact) -> GraphDiff.Change? { diff.entries.first { $0.fact == fact }?.change }
        #expect(diff.changedCoordinators == ["Shop"])
        #expect(diff.union.screens.indices.map { change(.screen($0)) } == [nil, .added, nil, nil, .removed])
        #expect(diff.union.transitions.indices.compactMap { change(.transition($0)) } == [.changed, .added, .removed])
    }

    @Test func aTypeThatIsNowStatedKeepsItsScreenAndMoves() throws {
        func flow(type: String?) throws -> Graph {
            try declared {
                Coordinator("App") {
                    Screen("Home", type: type) { Push("About") }
                    Screen("About")
                }
            }
        }
        let diff = GraphDiff(old: try flow(type: nil), new: try flow(type: "StartViewController"))
        #expect(diff.entries.flatMap(\.details).map(\.property) == ["type"])
        #expect(diff.entries.count == 1)
    }

    @Test func orderMattersOnlyForTabsAndAnImpliedEntry() throws {
        func flow(_ screens: [String], tabs: [String] = []) throws -> Graph {
            try declared {
                Coordinator("App") {
                    for tab in tabs { Tab(tab) }
                    for screen in screens { Screen(screen) }
                }
            }
        }
        func changes(_ old: Graph, _ new: Graph) -> [GraphDiff.Change] {
            GraphDiff(old: old, new: new).entries.map(\.change)
        }
        let names = ["A", "B", "C"]
        #expect(changes(try flow(names), try flow(["A", "C", "B"])).isEmpty)
        #expect(changes(try flow(names), try flow(["B", "A", "C"])) == [.added, .removed])
        #expect(changes(try flow(names, tabs: names), try flow(names, tabs: ["B", "A", "C"])) == [.changed, .changed])
        #expect(changes(try flow(names, tabs: ["B", "C"]), try flow(names, tabs: names)) == [.added])
    }

    @Test func namesStayTextInMarkdown() throws {
        let new = try declared { Coordinator("# <b>[x](y)") { Screen("`\n@team *a*") } }
        let markdown = GraphDiff(old: try Graph(shop), new: new).markdown
        #expect(!["<b>", "[x]", "@team", "*a*"].contains { markdown.contains($0) })
    }

    @Test(arguments: 0..<200) func aGraphHasNoDiffWithItselfWhereverItsLinesAre(seed: Int) {
        let graph = Graph.random(seed: seed)
        var moved = graph
        moved.updatePositions { SourcePosition(file: "Moved.swift", line: $0.line + 1) }
        moved.coordinators.reverse()
        moved.deepLinks.reverse()
        moved.references.reverse()
        moved.transitions =
            graph.transitions.filter { $0.kind != .tab }.reversed() + graph.transitions.filter { $0.kind == .tab }
        #expect(GraphDiff(old: graph, new: graph).isEmpty)
        #expect(GraphDiff(old: graph, new: moved).entries == [])
    }

    @Test(arguments: 0..<200) func anyTwoGraphsGiveAUnionWithoutDanglingIds(seed: Int) {
        let diff = GraphDiff(old: .random(seed: seed), new: .random(seed: seed + 1))
        let ids = diff.union.coordinators.map(\.id) + diff.union.screens.map(\.id)
        #expect(!diff.isEmpty)
        #expect(Set(ids).count == ids.count)
        #expect(
            Set(ids).isSuperset(of: diff.union.transitions.flatMap { [$0.from, $0.to, $0.after].compactMap { $0 } }))
    }
}
