import FlowDescription
import Testing

@testable import FlowRendering

@Suite struct GuessDrawingTests {
    private let faint = Theme.light[.faint]

    private func app(guessed: Bool) throws -> Graph {
        try Graph(
            Flow("App") {
                Coordinator("Main") { Screen("Home") { Start("Child", as: .push, guessed: guessed) } }
                Coordinator("Child") {
                    Screen("First") { Push("Second") }
                    Screen("Second")
                }
            })
    }

    @Test(arguments: [Diagram.View.flow, .tree, .map]) func aGuessIsFaintAndNamedInEveryFormat(view: Diagram.View)
        throws
    {
        let (guess, known) = try (
            Diagram(app(guessed: true), options: .init(view: view)),
            Diagram(app(guessed: false), options: .init(view: view))
        )
        let svg = try guess.parsed()
        let line = try #require(svg.all("edge", "guessed").first)
        #expect(line.children.filter { $0.name == "path" }.allSatisfy { $0.attributes["stroke"] == faint })
        #expect(line.tooltip?.contains("(guessed)") == true && svg.all("edge", "guessed").count == 1)
        #expect(svg.all("header").first?.texts.contains("guessed") == true)
        #expect(guess.dot().contains(faint) && guess.dot().contains(" guessed</font>"))
        #expect(guess.mermaid().contains("stroke:\(faint)") && guess.mermaid().contains("guessed"))
        for text in try [known.layOut().svg(), known.dot(), known.mermaid()] { #expect(!text.contains("guessed")) }
    }

    @Test func whatIsMergedIsAGuessOnlyIfAllOfItIs() throws {
        let flow = Flow("App") {
            Coordinator("Main") {
                Screen("Home") {
                    Push("Mixed", control: "Maybe", guessed: true)
                    Push("Mixed", control: "Surely")
                    Push("Guess", on: "one", guessed: true)
                    Push("Guess", on: "two", guessed: true)
                }
                Screen("Mixed")
                Screen("Guess")
            }
        }
        #expect(try Diagram(flow).edges.map(\.guessed) == [false, true])
        let rows = try Diagram(mapOf: Graph(flow)).nodes.flatMap(\.rows)
        #expect(rows.map(\.words) == ["Surely › Mixed", "one › Guess (guessed)"])
    }

    @Test func noJunctionPassesAGuessOffAsAFact() throws {
        let names = ["A", "B", "C", "D", "E"]
        let graph = try Graph(
            Flow("App") {
                Coordinator("Main") {
                    for source in names {
                        Screen(source) { for target in names { Push("To \(target)", guessed: source == "E") } }
                    }
                    for target in names { Screen("To \(target)") }
                }
            })
        let diagram = try Diagram(graph)
        #expect(diagram.nodes.contains { $0.shape == .junction })
        #expect(
            diagram.edges.allSatisfy { edge in
                edge.transitions.allSatisfy { graph.transitions[$0].guessed == edge.guessed }
            })
    }

    @Test func aGuessedEntryOrLinkIsDrawnAsOne() throws {
        let flow = Flow("App") {
            Coordinator("Main") {
                Root("Home", guessed: true)
                Screen("Home")
            }
            DeepLink("app://home", to: "Home", guessed: true)
        }
        #expect(try Diagram(flow).lines == ["start -root-> Home: guessed", "app://home -link-> Home: guessed"])
        let map = try Diagram(mapOf: Graph(flow))
        #expect(map.nodes.flatMap(\.rows).map(\.guessed) == [true])
        #expect(map.nodes.flatMap(\.remarks) == ["app://home (guessed)"])
    }

    @Test func aScreenHasItsPlaceOnAWayWithoutAGuess() throws {
        let graph = try Graph(
            Flow("App") {
                Coordinator("Main") {
                    Screen("Home") {
                        Push("Help", guessed: true)
                        Push("More")
                    }
                    Screen("More") { Push("Help") }
                    Screen("Help")
                }
            })
        let rows = try Diagram(mapOf: graph).nodes.flatMap(\.rows).filter { $0.name == "Help" }
        #expect(rows.map(\.guessed) == [true, false] && rows.map(\.place) == [.elsewhere, .here])
    }

    @Test func bothPicturesOfADiffShowAGuess() throws {
        let new = try app(guessed: true)
        var old = new
        old.transitions.removeAll(where: \.guessed)
        let diff = GraphDiff(old: old, new: new)
        for diagram in [Diagram(diff: diff), Diagram(changesOf: diff)] {
            let added = try #require(diagram.edges.first { $0.emphasis == .added })
            #expect(added.label == "+ guessed" && added.style.ink == .tint(.green, .medium))
        }
    }

    @Test func noReferenceIsDrawnForAGuessedStart() throws {
        let (guess, known) = try (
            Diagram(app(guessed: true), options: .init(view: .ownership)),
            Diagram(app(guessed: false), options: .init(view: .ownership))
        )
        #expect(Set(known.lines).subtracting(guess.lines) == ["Main -strong-> Child", "Child -weak-> Main"])
    }
}
