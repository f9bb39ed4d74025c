import Testing

@Suite struct ScannedReleasedTooEarlyTests {
    private func app(disappears: String = "coordinator?.done()", hasSecondScreen: Bool = true) -> SmallApp {
        SmallApp {
            $0.show = "screen.coordinator = self; " + SmallApp.push
            $0.child = "func done() { parent?.didFinish(self) }"
            $0.screen = """
                weak var coordinator: BuyCoordinator?
                override func viewDidDisappear(_ animated: Bool) { \(disappears) }
                """
            guard hasSecondScreen else { return }
            $0.screen += "\n@IBAction func next() { coordinator?.pay() }"
            $0.child += "\nfunc pay() { navigation.pushViewController(PayViewController(), animated: true) }"
            $0.other = "final class PayViewController: UIViewController {}"
        }
    }

    @Test func aChildThatEndsWhenItsFirstScreenIsCovered() throws {
        #expect(try app().faults() == ["released-too-early: MainCoordinator releases BuyCoordinator"])
    }

    @Test func aChildWithOneScreen() throws { #expect(try app(hasSecondScreen: false).faults() == []) }

    @Test func aScreenThatChecksThatItIsLeaving() throws {
        #expect(try app(disappears: "if isMovingFromParent { coordinator?.done() }").faults() == [])
        #expect(try app(disappears: "guard isLeaving else { return }; coordinator?.done()").faults() == [])
    }
}
