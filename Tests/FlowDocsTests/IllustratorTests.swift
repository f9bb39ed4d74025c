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
        let subjects: [Figure.Subject] = [.map, .tree] + graph.coordinators.map { .coordinator($0.id) }
        let illustrator = Illustrator(Atlas(topology), thumbnails: [:], engine: .inProcess)
        let plates = try illustrator.plates(
            for: subjects.map { ($0, try illustrator.choices(for: $0, inColumn: true)) })
        for subject in subjects {
            let own = plates[subject] ?? []
            #expect(!own.isEmpty, sourceLocation: sourceLocation)
            for plate in own {
                #expect(
                    Picture.smallestTextSize * 700 / plate.picture.width >= 9, "\(subject)",
                    sourceLocation: sourceLocation)
            }
            let drawn = Set(own.flatMap(\.diagram.elements).compactMap(\.node))
            let members =
                if case .coordinator(let id) = subject { topology.screens(of: id).map(\.id) } else {
                    subject == .tree ? graph.coordinators.map(\.id) : graph.screens.map(\.id)
                }
            #expect(drawn.isSuperset(of: members), "\(subject)", sourceLocation: sourceLocation)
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

    @Test func aLargeFlowIsSplitAtItsSubFlows() throws {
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
        #expect(plates.map(\.caption) == ["From Menu", "From Screen 0.0", "From Screen 1.0", "From Screen 2.0"])
    }

    @Test func whatFitsNeitherWayBecomesOneMap() throws {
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
        #expect(plates.map(\.caption) == [""] && plates[0].diagram.altText.hasPrefix("Map of Hub"))
    }

    @Test func aMapIsSplitAtItsTabs() throws {
        let captions = try draw(Graph(stays))[.map]?.map(\.caption)
        #expect(captions == ["From Launch", "The Explore tab", "The Trips tab", "The Profile tab"])
    }

    @Test(arguments: [18, 40]) func aTreeStaysOnePicture(count: Int) throws {
        let graph = try Graph(
            Flow("App") {
                for index in 0..<count {
                    Coordinator("Feature \(index)") {
                        for child in (1...3).map({ index * 3 + $0 }) where child < count {
                            Start("Feature \(child)", as: .push, on: "open")
                        }
                    }
                }
            })
        #expect(try draw(graph)[.tree]?.count == 1)
    }

    @Test(arguments: 0..<8) func anyAppStaysLegible(seed: Int) throws { try draw(.random(seed: seed, size: 12)) }
}
