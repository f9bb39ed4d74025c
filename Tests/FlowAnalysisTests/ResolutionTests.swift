import FlowAnalysis
import FlowDescription
import FlowGraph
import SampleFlows
import Testing

struct ResolutionTests {
    private enum HomeView {}
    private enum StepView {}
    private enum MainCoordinator {}

    private func mistakes(@FlowBuilder _ body: () -> [any FlowContent]) -> [String] {
        let error = #expect(throws: FlowError.self) { try Graph(Flow("Test", body: body)) }
        return error?.findings.map { "\($0.message) [\($0.rule)]" } ?? []
    }

    @Test func theShopResolves() throws {
        let graph = try Graph(shop)
        #expect(graph.roots == [Graph.Root(to: "App")])
        #expect(graph.coordinators.map(\.id) == ["App", "Shop", "Cart", "Checkout", "Account", "Auth"])
        #expect(graph.screens.count == 20)
        #expect(graph.transitions.filter { $0.from == "App/Main Tabs" }.map(\.to) == ["Shop", "Cart", "Account"])
        #expect(graph.transitions.filter { $0.from == "Cart/Cart" }.map(\.to) == ["Cart/Promo Code", "Checkout"])
        #expect(graph.deepLinks.map(\.to) == ["Shop/Product", "Account/Order Detail"])
        #expect(graph.screens.first?.source?.file == "Shop.swift")
        #expect(graph.defects == [])
    }

    @Test func buildersTakeControlFlowAndPieces() throws {
        @ScreenBuilder func exits(step: Int) -> [any ScreenContent] {
            if step < 3 { Push("Step \(step + 1)") } else { Finish() }
            switch step {
            case 1: Dismiss()
            default: Pop()
            }
        }
        let extras = [Screen("Help"), Screen("About")]
        let graph = try Graph(
            Flow("Test") {
                Coordinator("Main") {
                    for step in 1...3 { Screen("Step \(step)") { exits(step: step) } }
                    if extras.count > 1 { extras }
                }
            })
        #expect(graph.screens.map(\.name) == ["Step 1", "Step 2", "Step 3", "Help", "About"])
        #expect(graph.transitions.map(\.kind) == [.push, .dismiss, .push, .pop, .finish, .pop])
    }

    @Test func aCoordinatorsMoveGetsItsOrigin() throws {
        let graph = try Graph(
            Flow("Test") {
                Coordinator("Main") {
                    Root("Home")
                    Push("Home", on: "notification")
                    Push("Home", after: "Main")
                    Push("Home", origin: .unknown)
                    Screen("Home") { Start("Main") }
                }
            })
        #expect(graph.transitions.map(\.origin) == [.entry, .event, .event, .unknown, .screen])
        #expect(graph.transitions.map(\.kind).last == .show)
        #expect(graph.transitions[2].after == "Main")
    }

    @Test func typesGiveIDsAndServeAsTargets() throws {
        let graph = try Graph(
            Flow("Test") {
                Coordinator(MainCoordinator.self) {
                    Screen("Home", type: HomeView.self) { Push("One") }
                    Screen("One", type: "StepView") { Push(HomeView.self) }
                    Screen("Two/2", type: "StepView")
                }
                DeepLink("app://home", to: HomeView.self, in: MainCoordinator.self)
            })
        let main = "ResolutionTests.MainCoordinator"
        #expect(
            graph.screens.map(\.id.rawValue)
                == ["ResolutionTests.HomeView", "StepView#One", "StepView#Two%2F2"].map { "\(main)/\($0)" })
        #expect(graph.transitions.map(\.to) == [graph.screens[1].id, graph.screens[0].id])
        #expect(graph.deepLinks.first?.to == graph.screens[0].id)
    }

    @Test func aBareTabIsACoordinatorBeforeAScreen() throws {
        let graph = try Graph(
            Flow("Test") {
                Coordinator("Shop") {
                    Screen("Home") {
                        Select("Cart")
                        Select("Cart", in: "Cart")
                        Select("Home")
                        Select("Promo")
                    }
                }
                Coordinator("Cart") { ["Cart", "Home", "Promo"].map { Screen($0) } }
            })
        #expect(graph.transitions.map(\.to) == ["Cart", "Cart/Cart", "Shop/Home", "Cart/Promo"])
    }

    @Test func ownershipIsStated() throws {
        let graph = try Graph(
            Flow("Test") {
                Start("A", as: .tab, ownedBy: .nobody)
                Coordinator("A") { Start("Child", as: .sheet, releasedOn: [.finish], keptAfter: ["cancel"]) }
                Coordinator("B") { Start("Child") }
                Coordinator("Child", ownedBy: .screens) {
                    StrongReference(to: .parent, via: "parent")
                    Screen("Edit") { WeakReference(from: .viewModel, to: .presenter(of: "A")) }
                }
            }
        ).statedFacts
        #expect(graph.roots == [Graph.Root(to: "A", kind: .tab, lifetime: Lifetime(owner: .nobody))])
        #expect(graph.coordinators.map(\.lifetime) == [nil, nil, Lifetime(owner: .screens)])
        #expect(
            graph.transitions.map(\.lifetime) == [
                Lifetime(owner: .parent, releasedOn: [.finish], keptAfter: [.init(event: "cancel")]), nil,
            ])
        #expect(
            graph.references == [
                Reference(from: Holder(node: "Child"), to: Holder(node: "A"), strength: .strong, via: "parent"),
                Reference(from: Holder(node: "Child"), to: Holder(node: "B"), strength: .strong, via: "parent"),
                Reference(
                    from: Holder(node: "Child/Edit", part: .viewModel), to: Holder(node: "A", part: .presenter),
                    strength: .weak),
            ])
    }

    @Test func allMistakesComeAtOnce() {
        let found = mistakes {
            Start("Mian")
            Coordinator("Main") {
                Screen("Home") {
                    Push("Prodcut")
                    Push("Help")
                    Push("Topics")
                    Start("Product")
                    Pop(origin: .unknown)
                }
                Screen("Product")
                Screen("Product") { Finish(after: "Nobody") }
                Screen("")
                StrongReference(to: .parent)
                StrongReference(to: .viewModel)
            }
            Coordinator("Help") { ["Topics", "Home"].map { Screen($0) } }
            Coordinator("Help")
            DeepLink("app://home", to: "Home")
            DeepLink("app://topics", to: "Topic", in: "Help")
        }
        #expect(
            found == [
                #"there is no coordinator named "Mian"; did you mean "Main"? [unknown-target]"#,
                #""Main" has no screen named "Prodcut"; did you mean "Product"? [unknown-target]"#,
                #""Help" is a coordinator, and Push shows a screen; use Start("Help", as: …) [unknown-target]"#,
                #""Main" has no screen named "Topics", but "Help" has one; declare it here too, or use Start("Help") [unknown-target]"#,
                #""Product" is a screen of "Main", not a coordinator; use Push or Present to show it [unknown-target]"#,
                "origin: is for a coordinator's own moves; move this one out of the Screen [misplaced]",
                #"there is already a screen named "Product"; rename one, or merge them [duplicate-name]"#,
                #"there is no coordinator named "Nobody" [unknown-target]"#,
                "a screen needs a name [empty-name]",
                #"no coordinator starts "Main", so it has no .parent [unknown-target]"#,
                #"outside a Screen, say which: .screen("Name") or .viewModel(of: "Name") [unknown-target]"#,
                #"there is already a coordinator named "Help"; rename one, or merge them [duplicate-name]"#,
                #""Main" and "Help" each have a screen "Home"; say which with in: [ambiguous-target]"#,
                #""Help" has no screen named "Topic"; did you mean "Topics"? [unknown-target]"#,
            ])
    }

    @Test func aSharedTypeIsNoTarget() {
        let found = mistakes {
            Coordinator("Main") {
                Screen("One", type: StepView.self) { Push(StepView.self) }
                Screen("Two", type: StepView.self)
            }
        }
        #expect(
            found == [#""One" and "Two" have the same type, ResolutionTests.StepView; use a name [ambiguous-target]"#])
    }

    @Test func anEmptyFlowIsRefused() {
        #expect(mistakes {} == [#"the flow "Test" has no Coordinator [empty-flow]"#])
    }

    /// The resolver carries a case across by its spelling.
    @Test func theDSLAndTheGraphHaveTheSameCases() {
        func cases<Choice: CaseIterable & RawRepresentable<String>>(_: Choice.Type) -> [String] {
            Choice.allCases.map(\.rawValue)
        }
        #expect(cases(Move.Kind.self) == cases(Transition.Kind.self))
        #expect(cases(Move.Via.self) == cases(Transition.Via.self))
        #expect(["screen"] + cases(Move.Origin.self) == cases(Transition.Origin.self))
        #expect(cases(Present.Style.self) == cases(Transition.Style.self))
        #expect(cases(Coordinator.Scope.self) == cases(Graph.Coordinator.Scope.self))
        #expect(cases(Screen.Role.self) == cases(Graph.Screen.Role.self))
        #expect(cases(Screen.Reporting.self) == cases(Graph.Screen.Reporting.self))
        #expect(cases(Ownership.Owner.self) == cases(Lifetime.Owner.self))
        #expect(cases(Ownership.Exit.self) == cases(Lifetime.Exit.self))
        #expect(cases(StatedReference.Part.self) == cases(Holder.Part.self))
        #expect(cases(StatedReference.Strength.self) == cases(Reference.Strength.self))
    }
}
