import FlowAnalysis
import FlowDescription
import FlowGraph
import SampleFlows
import TestSupport
import Testing

@Suite struct GuessTests {
    private func app(@ScreenBuilder home: () -> [any ScreenContent]) throws -> Graph {
        try declared {
            Coordinator("App") {
                Screen("Home", body: home)
                Screen("Help")
            }
        }
    }

    private func linked(_ link: DeepLink) throws -> Graph {
        try declared {
            Coordinator("App") { Screen("Home") }
            DeepLink("app://home", to: "Home")
            link
        }
    }

    private func corrected(_ graph: Graph, @FlowBuilder _ body: () -> [any FlowContent]) throws -> Graph {
        try CorrectedScan(
            graph, evidence: ScanEvidence(calls: [], parts: [], mentions: [:]),
            corrections: Flow("Corrections", body: body), root: "/"
        ) { [] }.graph
    }

    @Test(arguments: [false, true]) func noRuleFiresBecauseOfAGuess(guessed: Bool) throws {
        let graph = try declared {
            Coordinator("App") {
                Screen("Home") {
                    Present("Wall", as: .fullScreen, via: .segue, guessed: guessed)
                    Pop(guessed: guessed)
                    Start("Kept", as: .push, releasedOn: [.finish], guessed: guessed)
                    Start("Lost", as: .push, ownedBy: .nobody, guessed: guessed)
                }
                Screen("Wall")
            }
            Coordinator("Kept") { Screen("One") }
            Coordinator("Lost") { Screen("Two") }
            DeepLink("app://x", to: "One")
            DeepLink("app://x", to: "Two", guessed: guessed)
        }
        let faults: Set = [
            "no-exit", "segue-bypasses-coordinator", "nothing-to-go-back-to", "child-never-released",
            "coordinator-not-retained", "deep-link-conflict",
        ]
        #expect(Set(graph.findings().rules) == (guessed ? [] : faults))
    }

    @Test func aGuessCountsAsAWayInOrOut() throws {
        #expect(try app(home: {}).findings().rules == ["unreachable"])
        #expect(try app(home: { Push("Help", guessed: true) }).findings().isEmpty)
        var modal = try app(home: { Present("Help", as: .fullScreen) })
        #expect(modal.findings().rules == ["no-exit"])
        modal.transitions.append(Transition(from: "App/Help", kind: .dismiss, guessed: true))
        #expect(modal.findings().isEmpty)
    }

    @Test func aGuessHidesNoOtherFault() throws {
        var graph = try Graph(leaky)
        let before = graph.findings()
        graph.deepLinks.append(Graph.DeepLink(pattern: "app://x", to: graph.screens[0].id, guessed: true))
        #expect(graph.findings() == before && !before.isEmpty)
    }

    @Test(arguments: 0..<100) func noProofHasAGuess(seed: Int) {
        #expect(!Graph.random(seed: seed).findings().proof.contains { $0.contains("(guessed)") })
    }

    @Test func aLaunchPointIsNeverAGuess() {
        let error = #expect(throws: FlowError.self) {
            try declared {
                Start("App", guessed: true)
                Coordinator("App")
            }
        }
        #expect(error?.findings.headlines == ["a launch point cannot be guessed [misplaced]"])
    }

    @Test func aGuessOnEitherSideIsNoDrift() throws {
        let (none, known, guess) = try (
            app(home: {}), app(home: { Push("Help") }), app(home: { Push("Help", guessed: true) })
        )
        #expect(Drift().findings(design: none, code: known).rules == ["undeclared"])
        let (link, guessedLink) = try (
            linked(DeepLink("app://other", to: "Home")), linked(DeepLink("app://other", to: "Home", guessed: true))
        )
        let noLink = try linked(DeepLink("app://home", to: "Home"))
        #expect(Drift().findings(design: noLink, code: link).rules == ["undeclared"])
        for (one, other) in [(none, guess), (known, guess), (noLink, guessedLink), (link, guessedLink)] {
            #expect(Drift().findings(design: one, code: other).headlines == [])
            #expect(Drift().findings(design: other, code: one).headlines == [])
        }
    }

    @Test func aDiffMarksAGuessAndIgnoresItsConfirmation() throws {
        let (none, known, guess) = try (
            app(home: {}), app(home: { Push("Help") }), app(home: { Push("Help", guessed: true) })
        )
        #expect(GraphDiff(old: guess, new: known).isEmpty && GraphDiff(old: known, new: guess).isEmpty)
        #expect(GraphDiff(old: none, new: guess).markdown.contains("push `Help` (guessed)"))
        let both = try app(home: {
            Push("Help", guessed: true)
            Push("Help")
        })
        #expect(
            GraphDiff(old: both, new: known).markdown.contains("**Removed** move from `Home`: push `Help` (guessed)"))
    }

    @Test func whatOnlyAScanKnowsOfAScreenIsNoChangeAndNoDrift() throws {
        let plain = try app(home: { Push("Help") })
        var scanned = plain
        scanned.screens[0].declaration = SourcePosition(file: "Home.swift", line: 3)
        (scanned.screens[0].files, scanned.screens[0].elements) = (["Home.swift"], [Graph.Element(.button)])
        #expect(GraphDiff(old: plain, new: scanned).isEmpty && Drift().findings(design: plain, code: scanned).isEmpty)
        let amended = try corrected(scanned) { Coordinator("App") { Screen("Home", title: "Start") } }
        scanned.screens[0].title = "Start"
        #expect(amended.screens == scanned.screens)
    }

    @Test func aWayWithoutAGuessIsPreferredAndAGuessIsMarked() throws {
        let topology = Topology(
            try declared {
                Coordinator("App") {
                    Screen("Home") {
                        Push("Help", control: "Shortcut", guessed: true)
                        Push("More", control: "More", when: "signed in")
                        Push("Debug", control: "Debug", guessed: true)
                        Push("About", control: "About")
                    }
                    Screen("More") { Push("Help", control: "Help") }
                    Screen("About") { Push("More", guessed: true) }
                    Screen("Help")
                    Screen("Debug")
                }
                DeepLink("app://guess", to: "Debug", guessed: true)
                DeepLink("app://debug", to: "Debug")
            })
        let journeys = Journeys(topology)
        #expect(journeys.directions(to: "App/Help").first?.steps.map(\.node) == ["App/Home", "App/More", "App/Help"])
        #expect(journeys.directions(from: "App/About", to: "App/More")?.steps.map(\.node) == ["App/Home", "App/More"])
        let lastSteps = journeys.directions(to: "App/Debug").map {
            $0.text(in: topology).split(separator: "\n").dropLast().last
        }
        #expect(
            lastSteps == [
                "  1. Open app://debug → Debug", "  2. On Home, tap Debug → Debug (push, guessed)",
                "  1. Open app://guess → Debug (guessed)",
            ])
        let explanation = try Explanation(
            topology.graph, evidence: ScanEvidence(calls: [], parts: [], mentions: [:]), root: "/"
        ).text(about: "Debug")
        #expect(explanation.contains("app://guess (guessed)\n") && explanation.contains("app://debug\n"))
        #expect(explanation.contains("push Debug (guessed)"))
    }

    @Test func aCorrectionVouchesForWhatItStates() throws {
        let guesses = try app(home: {
            Push("Help", guessed: true)
            Pop(guessed: true)
        })
        let stated = try corrected(guesses) { Coordinator("App") { Screen("Home") { Push("Help") } } }
        #expect(stated.transitions.map(\.guessed) == [false, true])
        let doubted = try corrected(stated) { Coordinator("App") { Screen("Home") { Push("Help", guessed: true) } } }
        #expect(doubted.transitions.map(\.guessed) == [true, true])
        let link = try linked(DeepLink("app://other", to: "Home", guessed: true))
        #expect(try corrected(link) { DeepLink("app://other", to: "Home") }.deepLinks.map(\.guessed) == [false, false])
    }

    @Test func aRemovalOfAGuessSparesWhatWasSeen() throws {
        let both = try app(home: {
            Push("Help", on: "seen")
            Push("Help", on: "guess", guessed: true)
        })
        let result = try corrected(both) {
            Coordinator("App") { Screen("Home") { Remove { Push("Help", guessed: true) } } }
        }
        #expect(result.transitions.map(\.trigger) == ["seen"])
    }
}
