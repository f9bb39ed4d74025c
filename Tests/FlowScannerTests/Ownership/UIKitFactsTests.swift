import Testing

/// What UIKit does as screens come and go, on which the lifetime rules rest.
@Suite struct UIKitFactsTests {
    private static let pullDown = ["child-never-released: MainCoordinator keeps BuyCoordinator on pullDown"]
    private static let back = ["child-never-released: MainCoordinator keeps BuyCoordinator on back"]
    private static let watched = "screen.presentationController?.delegate = self"

    private func faults(_ setUp: String, _ move: String, _ change: (inout SmallApp) -> Void = { _ in }) throws
        -> [String]
    {
        try SmallApp {
            $0.show = "screen.coordinator = self\n\(setUp)\n\(move)"
            change(&$0)
        }.faults()
    }

    private func delegate(_ name: String, _ body: String) -> String {
        """
        extension BuyCoordinator: UIAdaptivePresentationControllerDelegate {
            func presentationController\(name)(_ controller: UIPresentationController) \(body)
        }
        """
    }

    @Test(arguments: [
        ("fullScreen", true), ("overFullScreen", false), ("overCurrentContext", false), ("custom", false),
    ])
    func onlySomeStylesMakeThePresenterDisappear(style: String, disappears: Bool) throws {
        let found = try faults("", SmallApp.push) {
            $0.screen = """
                weak var coordinator: BuyCoordinator?
                override func viewDidDisappear(_ animated: Bool) { coordinator?.leave() }
                @IBAction func next() { coordinator?.pay() }
                """
            $0.child = """
                func leave() { parent?.didFinish(self) }
                func pay() {
                    let pay = PayViewController()
                    pay.modalPresentationStyle = .\(style)
                    navigation.present(pay, animated: true)
                }
                """
            $0.other =
                "final class PayViewController: UIViewController { @IBAction func close() { dismiss(animated: true) } }"
        }
        #expect(found == (disappears ? ["released-too-early: MainCoordinator releases BuyCoordinator"] : []))
    }

    @Test(arguments: [true, false])
    func aDelegateCanRefuseThePullDown(allows: Bool) throws {
        let found = try faults(Self.watched, SmallApp.sheet) {
            $0.other = delegate("ShouldDismiss", "-> Bool { \(allows) }")
        }
        #expect(found == (allows ? Self.pullDown : []))
    }

    @Test func anAttemptIsReportedOnlyWhenItIsRefused() throws {
        let attempt = delegate("DidAttemptToDismiss", "{ done() }")
        #expect(try faults(Self.watched, SmallApp.sheet) { $0.other = attempt } == Self.pullDown)
        #expect(
            try faults(Self.watched + "; screen.isModalInPresentation = true", SmallApp.sheet) { $0.other = attempt }
                == [])
    }

    @Test(arguments: ["stack", "screen"])
    func onlyThePresentedControllersDelegateHears(watched: String) throws {
        let setUp =
            "let stack = UINavigationController(rootViewController: screen); \(watched).presentationController?.delegate = self"
        let found = try faults(setUp, "navigation.present(stack, animated: true)") {
            $0.other = delegate("DidDismiss", "{ parent?.didFinish(self) }")
        }
        #expect(found == (watched == "stack" ? [] : Self.pullDown))
    }

    @Test(arguments: ["isMovingFromParent", "isBeingDismissed"])
    func aPopAndADismissalSetDifferentFlags(flag: String) throws {
        func found(_ move: String) throws -> [String] {
            try faults("", move) {
                $0.child += "\nfunc leave() { parent?.didFinish(self) }"
                $0.screen +=
                    "\noverride func viewDidDisappear(_ animated: Bool) { if \(flag) { coordinator?.leave() } }"
            }
        }
        #expect(try found(SmallApp.push) == (flag == "isMovingFromParent" ? [] : Self.back))
        #expect(try found(SmallApp.sheet) == (flag == "isBeingDismissed" ? [] : Self.pullDown))
    }

    @Test func aHiddenBarStopsTheSwipeUnlessItsDelegateIsReplaced() throws {
        let hide = "navigation.setNavigationBarHidden(true, animated: false)"
        #expect(try faults(hide, SmallApp.push) == [])
        #expect(
            try faults(hide + "; navigation.interactivePopGestureRecognizer?.delegate = nil", SmallApp.push)
                == Self.back)
    }

    @Test func aStackOfUnknownClassMayBeTheAppsOwnThatReportsPops() throws {
        let stack = """
            final class Stack: UINavigationController {
                override func popViewController(animated: Bool) -> UIViewController? {
                    let left = super.popViewController(animated: animated)
                    (left as? BuyViewController)?.pay()
                    return left
                }
            }
            """
        #expect(try faults("", SmallApp.push) { $0.other = stack } == [])
        #expect(try faults("", SmallApp.push) == Self.back)
    }

    @Test func aPopAndAPushInOneTurnAreOneTransition() throws {
        let found = try faults("", SmallApp.push) {
            $0.launch = "navigation.delegate = self; navigation.pushViewController(UIViewController(), animated: true)"
            $0.start = "navigation.popViewController(animated: true); " + $0.start
            $0.other = """
                extension MainCoordinator: UINavigationControllerDelegate {
                    func navigationController(_ stack: UINavigationController, willShow shown: UIViewController, animated: Bool) {
                        if shown is HomeViewController { children.removeAll() }
                    }
                }
                """
        }
        #expect(found == [])
    }

    @Test func theValueCountsAndNotTheMention() throws {
        let button = "screen.navigationItem.leftBarButtonItem = UIBarButtonItem()"
        #expect(try faults("navigation.setNavigationBarHidden(false, animated: false)", SmallApp.push) == Self.back)
        #expect(try faults("screen.isModalInPresentation = false", SmallApp.sheet) == Self.pullDown)
        #expect(try faults(button, SmallApp.push) == [])
        #expect(
            try faults(button + "; screen.navigationItem.leftItemsSupplementBackButton = true", SmallApp.push)
                == Self.back)
    }

    @Test func aScreenAppearsOnceThoughItsStackIsMadeAndThenPresented() throws {
        let setUp =
            "let stack = UINavigationController(rootViewController: screen); stack.modalPresentationStyle = .fullScreen"
        let found = try faults(setUp, "navigation.present(stack, animated: true)") {
            $0.screen += """

                var token: NSObjectProtocol?
                override func viewDidAppear(_ animated: Bool) {
                    token = NotificationCenter.default.addObserver(forName: .paid, object: nil, queue: nil) { _ in self.show() }
                }
                override func viewDidDisappear(_ animated: Bool) { if let token { NotificationCenter.default.removeObserver(token) } }
                """
        }
        #expect(found == [])
    }
}
