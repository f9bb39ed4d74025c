import FlowGraph
import Testing

@Suite struct ScannedRetainCycleTests {
    /// A child that no parent stores, whose screen holds it through a closure.
    private func selfOwned(_ wiring: String, _ change: (inout SmallApp) -> Void = { _ in }) -> SmallApp {
        SmallApp {
            ($0.start, $0.parent, $0.properties, $0.child) = ("child.start()", "", "", "func done() {}")
            $0.screen = "var onDone: (() -> Void)?\n@IBAction func pay() { onDone?() }"
            $0.show = "screen.onDone = \(wiring)\n" + SmallApp.push
            change(&$0)
        }
    }

    @Test func aStrongParent() throws {
        let findings = try SmallApp { $0.properties = "var parent: MainCoordinator?" }.findings()
        #expect(
            findings.flatMap(\.notes) == [
                .init(
                    message: "BuyCoordinator holds MainCoordinator strongly through parent",
                    source: .init(file: "Buy.swift", line: 3)),
                .init(
                    message: "MainCoordinator holds BuyCoordinator strongly through children",
                    source: .init(file: "Main.swift", line: 4)),
            ])
    }

    @Test func aStrongParentInAParametersStruct() throws {
        func app(_ field: String) -> SmallApp {
            SmallApp {
                $0.start = "child.parameters = Parameters(parent: self); " + $0.start
                $0.properties += "\nvar parameters: Parameters?"
                $0.other = "struct Parameters { \(field) parent: MainCoordinator? }"
            }
        }
        #expect(
            try app("let").findings().map(\.notes.first?.message) == [
                "BuyCoordinator holds MainCoordinator strongly through parameters.parent"
            ])
        #expect(try app("weak var").faults() == [])
    }

    @Test(arguments: ["{ self.done() }", "done", "{ [self] in done() }", "{ run { [weak self] in self?.done() } }"])
    func aStrongStackUnderScreensThatOwnTheirCoordinator(wiring: String) throws {
        #expect(
            try selfOwned(wiring).faults() == [
                "retain-cycle: BuyCoordinator holds UINavigationController through navigation"
            ])
        let correct = selfOwned(wiring) { $0.navigation = "unowned let navigation: UINavigationController" }
        #expect(try correct.faults() == [])
        #expect(try correct.graph().coordinators.last?.lifetime?.owner == .screens)
    }

    @Test func aChildThatHoldsTheStackWhichHoldsIt() throws {
        func app(_ field: String) -> SmallApp {
            SmallApp {
                $0.start =
                    "let stack = Stack(); self.stack = stack; child.parent = self; child.stack = stack; stack.root = child; child.start()"
                $0.parent = "var stack: Stack?\nfunc didFinish(_ child: BuyCoordinator) { stack = nil }"
                $0.properties += "\n\(field) stack: Stack?"
                $0.other =
                    "import SwiftUI\nfinal class Stack { var root: BuyCoordinator?; var path = NavigationPath() }"
            }
        }
        #expect(try app("var").faults() == ["retain-cycle: Stack holds BuyCoordinator through root"])
        #expect(try app("weak var").faults() == [])
    }

    @Test func aPushedScreenClosesALoopOnlyOnAStackThatCanBeThrownAway() throws {
        func help(_ owner: String) -> (method: String, type: String) {
            (
                "\n@objc func help() { navigation.pushViewController(HelpViewController(coordinator: self), animated: true) }",
                """
                final class HelpViewController: UIViewController {
                    let coordinator: \(owner)
                    init(coordinator: \(owner)) { self.coordinator = coordinator }
                }
                """
            )
        }
        let (main, buy) = (help("MainCoordinator"), help("BuyCoordinator"))
        let lasting = try SmallApp { ($0.parent, $0.other) = ($0.parent + main.method, main.type) }.findings()
        #expect(lasting.map(\.severity) == [.note])
        #expect(lasting.first?.message.contains("until a pop opens it") == true)
        let thrownAway = try SmallApp {
            $0.navigation = "var navigation: UINavigationController"
            $0.show = """
                screen.coordinator = self
                let stack = UINavigationController(rootViewController: screen)
                stack.modalPresentationStyle = .fullScreen
                navigation.present(stack, animated: true)
                navigation = stack
                """
            $0.child = "func done() { navigation.dismiss(animated: true); parent?.didFinish(self) }" + buy.method
            $0.screen += "\n@IBAction func help() { coordinator?.help() }"
            $0.other = buy.type + "\nextension HelpViewController { @IBAction func done() { coordinator.done() } }"
        }.findings()
        #expect(thrownAway.map(\.subject) == ["HelpViewController holds BuyCoordinator through coordinator"])
        #expect(thrownAway.map(\.severity) == [.warning])
    }

    @Test func aScreenThatHoldsACoordinatorWhichItsParentOwns() throws {
        let app = SmallApp {
            $0.properties += "\nvar shown: UIViewController?"
            $0.show += "; shown = screen"
            $0.screen = $0.screen.replacing("weak var", with: "var")
        }
        #expect(try app.faults() == ["retain-cycle: BuyViewController holds BuyCoordinator through coordinator"])
        // As version 1 of a baseline has it.
        #expect(
            try app.findings().first?.otherSubjects.contains("BuyCoordinator/BuyViewController holds BuyCoordinator")
                == true)
    }

    @Test func aStoredClosureThatCapturesItsHolder() throws {
        func app(_ closure: String, done: String = "onDone?()") -> SmallApp {
            SmallApp {
                $0.start = "child.onDone = \(closure)\nchildren.append(child); child.start()"
                ($0.parent, $0.properties, $0.child) = (
                    "", "var onDone: (() -> Void)?", "func done() { close(); \(done) }"
                )
            }
        }
        let strong = "{ [weak self] in self?.remove(child) }"
        #expect(
            try app(strong).faults() == [
                "retain-cycle: BuyCoordinator holds BuyCoordinator through a closure in onDone"
            ])
        #expect(try app(strong, done: "onDone?(); onDone = nil").faults() == [])
        #expect(try app("{ [weak self, unowned child] in self?.remove(child) }").faults() == [])
    }

    @Test func aSubscriptionThatItsCoordinatorKeeps() throws {
        func faults(_ stream: String) throws -> [String] {
            try SmallApp {
                $0.properties += "\nvar cancellables = Set<AnyCancellable>()"
                $0.show += "\n\(stream).store(in: &cancellables)"
            }.faults()
        }
        #expect(
            try faults("screen.paid.sink { self.done() }") == [
                "retain-cycle: BuyCoordinator holds BuyCoordinator through a subscription in cancellables"
            ])
        #expect(try faults("screen.paid.sink { [weak self] in self?.done() }") == [])
        #expect(try faults("screen.paid.first().sink { self.done() }") == [])
    }

    @Test func aCompletionThatNothingStores() throws {
        #expect(try SmallApp { $0.show += "\nUIView.animate(withDuration: 1) { self.done() }" }.faults() == [])
    }
}
