import FlowGraph
import Testing

struct ScanFactsTests {
    private func graph(_ names: [String], _ moves: [Transition], links: [Graph.DeepLink] = []) -> Graph {
        Graph(
            name: "App", coordinators: [.init(id: "App", name: "App"), .init(id: "Child", name: "Child")],
            screens: names.map {
                Graph.Screen(id: NodeID($0), name: $0, type: $0, coordinator: $0.hasPrefix("child") ? "Child" : "App")
            }, transitions: moves, deepLinks: links)
    }

    @Test func onlyKnownWaysReachAScreen() {
        let graph = graph(
            ["home", "pushed", "guessed", "behind", "unknown", "sent", "stranded", "linked", "onward", "guessedLink"],
            [
                Transition(from: "home", to: "pushed", kind: .push),
                Transition(from: "home", to: "guessed", kind: .push, guessed: true),
                Transition(from: "guessed", to: "behind", kind: .push),
                Transition(from: "App", to: "unknown", kind: .push, origin: .unknown),
                Transition(from: "App", to: "sent", kind: .push, origin: .unknown, sender: "pushed"),
                Transition(from: "App", to: "stranded", kind: .push, origin: .event, sender: "behind"),
                Transition(from: "linked", to: "onward", kind: .push),
            ], links: [.init(pattern: "a", to: "linked"), .init(pattern: "b", to: "guessedLink", guessed: true)])
        #expect(graph.reachedScreens == ["home", "pushed", "sent", "linked", "onward"])
        #expect(graph.unreachedScreens.map(\.name) == ["guessed", "behind", "unknown", "stranded", "guessedLink"])
    }

    @Test func aStartReachesTheEntryAndItsLanding() {
        var graph = graph(
            ["home", "childFirst", "childOther"],
            [Transition(from: "home", to: "Child", kind: .push, lands: "childOther")])
        #expect(graph.reachedScreens == ["home", "childFirst", "childOther"])
        graph.transitions.append(
            Transition(from: "Child", to: "childFirst", kind: .root, origin: .entry, guessed: true))
        #expect(graph.reachedScreens == ["home", "childOther"])
        graph.coordinators[0].hasUnknownEntry = true
        #expect(graph.reachedScreens.isEmpty)
    }

    @Test func pagesAreCountedOnceForEachType() {
        var graph = graph(
            ["home", "alert", "lost", "childHome"], [Transition(from: "home", to: "alert", kind: .present)])
        (graph.screens[1].role, graph.screens[3].type) = (.alert, "home")
        graph.unplaced = [Graph.Unplaced(type: "Old", source: nil)]
        #expect(graph.reachedScreens == ["home"])
        #expect(graph.screenCounts == Graph.Coverage.Screens(placed: 1, declared: 3))
    }

    @Test func aScreensPathsMoveWithAllOthersAndMakeNoDifference() {
        let plain = graph(["home"], [Transition(from: "home", kind: .pop)])
        var scanned = plain
        scanned.screens[0].declaration = SourcePosition(file: "Home.swift", line: 3)
        (scanned.screens[0].files, scanned.screens[0].elements) = (["Row.swift"], [Graph.Element(.button)])
        scanned.updatePositions { SourcePosition(file: "App/\($0.file)", line: $0.line) }
        #expect(scanned.screens[0].declaration == SourcePosition(file: "App/Home.swift", line: 3))
        #expect(scanned.screens[0].files == ["App/Row.swift"])
        #expect(scanned.isSame(as: plain))
        scanned.transitions[0].guessed = true
        #expect(!scanned.isSame(as: plain))
    }
}
