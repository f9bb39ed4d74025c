import FlowDescription
import FlowRendering
import SampleFlows
import TestSupport
import Testing

@testable import FlowDocs

@Suite struct IllustratorTests {
    /// Draws every figure, and checks that all text is legible and that no node is left out.
    @discardableResult
    func draw(_ graph: Graph, sourceLocation: SourceLocation = #_sourceLocation) throws -> [Figure.Subject: [Illustrator
        .Plate]]
    {
        let topology = Topology(graph)
        let subjects: [Figure.Subject] = [.tree] + graph.coordinators.map { .coordinator($0.id) }
        let plates = try Illustrator(topology, thumbnails: [:], engine: .inProcess).plates(for: subjects)
        for subject in subjects {
            let own = plates[subject] ?? []
            #expect(!own.isEmpty, sourceLocation: sourceLocation)
            for plate in own {
                #expect(
                    Picture.smallestTextSize * 700 / plate.picture.width >= 9, "\(subject)",
                    sourceLocation: sourceLocation)
            }
            let drawn = Set(own.flatMap(\.diagram.elements).compactMap(\.node))
            #expect(drawn.isSuperset(of: FigurePart(subject, in: topology).members), sourceLocation: sourceLocation)
        }
        return plates
    }

    @Test func theShopNeedsNoSplitting() throws {
        #expect(try draw(Graph(shop)).values.allSatisfy { $0.count == 1 })
    }

    @Test func aLongChainIsTurned() throws {
        let graph = try Graph(
            Flow("App") {
                Coordinator("Steps") {
                    for step in 0..<10 { Screen("Step \(step)") { if step < 9 { Push("Step \(step + 1)") } } }
                }
            })
        let plates = try #require(draw(graph)[.coordinator("Steps")])
        #expect(plates.count == 1 && plates[0].picture.height > plates[0].picture.width)
    }

    @Test func whatIsBothDeepAndWideIsSplit() throws {
        let graph = try Graph(
            Flow("App") {
                Coordinator("Hub") {
                    Screen("Menu") { for branch in 0..<9 { Push("Screen \(branch).0", on: "open the branch") } }
                    for branch in 0..<9 {
                        for step in 0..<5 {
                            Screen("Screen \(branch).\(step)") {
                                if step < 4 { Push("Screen \(branch).\(step + 1)", on: "continue") }
                            }
                        }
                    }
                }
            })
        let plates = try #require(draw(graph)[.coordinator("Hub")])
        #expect((2...8).contains(plates.count))
        #expect(plates[0].caption == "Part 1 of \(plates.count): from Menu.")
    }

    @Test func oneScreenWithTooManyMovesIsSplitByMove() throws {
        let children = (0..<9).map { "A Child With A Long Name \($0)" }
        let graph = try Graph(
            Flow("App") {
                Coordinator("Application Root") { Start("Hub", as: .sheet, on: "open all of the settings") }
                Coordinator("Hub") {
                    Push("Menu", when: "no other route was asked for")
                    for child in children { Start(child, as: .push) }
                    Screen("Menu") { for child in children { Start(child, as: .push, on: "choose it from the menu") } }
                }
                for child in children { Coordinator(child) { Screen("Page") } }
            })
        let plates = try #require(draw(graph)[.coordinator("Hub")])
        #expect(plates.last?.caption.hasSuffix("moves from Menu.") == true)
        #expect(Set(plates.flatMap(\.diagram.elements).flatMap(\.transitions)).count == graph.transitions.count)
    }

    @Test func aLargeTreeIsSplitUnderItsParents() throws {
        let graph = try Graph(
            Flow("App") {
                for index in 0..<60 {
                    Coordinator("Feature \(index)") {
                        for child in (1...3).map({ index * 3 + $0 }) where child < 60 {
                            Start("Feature \(child)", as: .push, on: "open")
                        }
                    }
                }
            })
        #expect(try #require(draw(graph)[.tree])[1].caption.contains("under Feature 4"))
    }

    @Test(arguments: 0..<8) func anyAppStaysLegible(seed: Int) throws { try draw(.random(seed: seed, size: 12)) }
}
