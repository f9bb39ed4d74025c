import FlowAnalysis
import FlowGraph
import FlowSyntax
import SampleFlows
import TestSupport
import Testing

struct FlowWriterTests {
    @Test func anyGraphReadsBackTheSame() throws {
        for seed in 0..<200 {
            let graph = Graph.random(seed: seed)
            let (again, warnings) = try read([FlowFile(path: "Flow.swift", text: FlowWriter(graph).text)])
            #expect(again.isSame(as: graph) && warnings.isEmpty, "seed \(seed)")
        }
    }

    @Test func anyGraphCompilesToTheSame() throws {
        let graphs = (0..<12).map { Graph.random(seed: $0) }
        let bodies = try graphs.map { graph in
            let text = FlowWriter(graph).text
            let constant = try #require(text.firstMatch(of: /let (\w+) = Flow\(/)?.1)
            return
                "do {\n\(text.trimmingPrefix("import FlowDescription"))\nprint(try Graph(\(constant)).json + \"\\0\")\n}\n"
        }
        let folder = try TemporaryFolder([
            "main.swift": "import FlowAnalysis\nimport FlowDescription\nimport FlowGraph\n" + bodies.joined()
        ])
        let result = try SwiftCompiler.run(["main.swift"], in: folder)
        try #require(result.status == 0, "\(result.errors)")
        let compiled = try result.outputBytes.split(separator: 0).dropLast().map { try Graph(json: Array($0)) }
        #expect(compiled.map(\.statedFacts) == graphs.map(\.statedFacts))
    }

    @Test func theFileIsTidy() throws {
        var graph = try Graph(routerTutorial)
        graph.unresolved = [
            .init(
                message: "cannot tell what\nis pushed", coordinator: "HomeCoordinator",
                source: .init(file: "Home.swift", line: 7)),
            .init(message: "a screen in Objective-C"),
        ]
        #expect(
            FlowWriter(graph).text == #"""
                import FlowDescription

                let homeCoordinator = Coordinator("Home", type: "HomeCoordinator", scope: .app, router: "WindowRouter") {
                    // Unresolved at Home.swift:7: cannot tell what\nis pushed
                    Screen("Home", type: "HomeViewController", reporting: .protocol) { Start("Tutorial", as: .push, on: "learn") }
                }

                let tutorialCoordinator = Coordinator(
                    "Tutorial", type: "TutorialCoordinator", scope: .flow, router: "NavigationRouter",
                    summary: "Three steps, all of one view controller type."
                ) {
                    Screen("Step 1", type: "StepViewController", reporting: .protocol) { Push("Step 2", on: "next") }
                    Screen("Step 2", type: "StepViewController", reporting: .protocol) { Push("Step 3", on: "next") }
                    Screen("Step 3", type: "StepViewController", reporting: .protocol) { Finish(on: "done") }
                }

                let routerTutorialFlow = Flow("Router tutorial") {
                    // Unresolved: a screen in Objective-C
                    Start("Home", as: .root)
                    homeCoordinator
                    tutorialCoordinator
                    DeepLink("tutorial://step/2", to: "Step 2", in: "Tutorial")
                }

                """#)
    }

    @Test func namesBecomeDistinctIdentifiers() {
        let names = ["URL picker", "Sign In", "sign-in", "2FA", "🛒", "class", "PINCoordinator"]
        let graph = Graph(name: "", coordinators: names.map { Graph.Coordinator(id: NodeID($0), name: $0) })
        #expect(
            FlowWriter(graph).text.matches(of: /let (\w+)/).map(\.1) == [
                "urlPickerCoordinator", "signInCoordinator", "signInCoordinator2", "faCoordinator", "coordinator",
                "classCoordinator", "pinCoordinator", "flow",
            ])
    }
}
