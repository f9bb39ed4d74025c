import FlowGraph
import FlowScanner
import TestSupport
import Testing

@Suite struct ScannedChildNeverReleasedTests {
    private static let didShow = """
        func navigationController(_ navigation: UINavigationController, didShow shown: UIViewController, animated: Bool)
        """
    private static let didDismiss = "func presentationControllerDidDismiss(_ controller: UIPresentationController)"

    private func leak(_ exit: String) -> [String] {
        ["child-never-released: MainCoordinator keeps BuyCoordinator \(exit)"]
    }

    private func pushed(_ change: (inout SmallApp) -> Void = { _ in }) -> SmallApp {
        SmallApp {
            $0.show = "screen.coordinator = self; " + SmallApp.push
            change(&$0)
        }
    }

    private func sheet(_ setUp: String = "", _ change: (inout SmallApp) -> Void = { _ in }) -> SmallApp {
        SmallApp {
            $0.show = "screen.coordinator = self; \(setUp)\n" + SmallApp.sheet
            change(&$0)
        }
    }

    @Test func aFullScreenChildThatIsRemovedWhenItFinishes() throws {
        #expect(try SmallApp().faults() == [])
        #expect(try SmallApp().graph().transitions.allSatisfy { $0.lifetime == nil })
    }

    @Test func noRemoval() throws {
        let findings = try SmallApp { $0.parent = "func didFinish(_ child: BuyCoordinator) {}" }.findings()
        #expect(
            findings.map(\.message) == [
                "HomeViewController → buy → finish: BuyCoordinator stays in MainCoordinator; remove it when it finishes"
            ])
        #expect(findings.first?.severity == .warning)
        #expect(findings.first?.source == SourcePosition(file: "Main.swift", line: 14))
    }

    @Test(arguments: [
        ("var bag: Set<AnyCancellable> = []", "sink", "store(in: &bag)", "bag.removeAll()"),
        ("var bag = DisposeBag()", "subscribe", "disposed(by: bag)", "bag = DisposeBag()"),
    ])
    func aSubscriptionThatWasLetGoOfReleasesNothing(bag: String, call: String, keep: String, drop: String) throws {
        func faults(_ then: String) throws -> [String] {
            try SmallApp {
                $0.parent = bag
                $0.start = """
                    children.append(child)
                    child.finished.\(call) { [weak self, weak child] _ in self?.remove(child) }.\(keep)
                    child.start()
                    \(then)
                    """
                $0.properties = "let finished = PassthroughSubject<Void, Never>()"
                $0.child = "func done() { close(); finished.send(()) }"
            }.faults()
        }
        #expect(try faults("") == [])
        #expect(try faults(drop) == leak("on finish"))
    }

    @Test func anObserverThatPostsItsOwnNotificationDoesNotUseUpTheSteps() throws {
        let app = SmallApp {
            $0.launch =
                "NotificationCenter.default.addObserver(self, selector: #selector(sync), name: .sync, object: nil)"
            $0.parent = """
                func didFinish(_ child: BuyCoordinator) { sync() }
                @objc func sync() { if Store.hasMore { NotificationCenter.default.post(name: .sync, object: nil) } }
                """
        }
        #expect(try app.faults() == leak("on finish"))
    }

    @Test func aRouterThatIsFoundLateIsStillToured() throws {
        let files = SmallApp { $0.parent = "func didFinish(_ child: BuyCoordinator) {}" }.files.mapValues {
            $0.replacing("Coordinator", with: "Router")
        }
        let launch = """
            import UIKit
            @main final class AppDelegate: UIResponder, UIApplicationDelegate {
                var window: UIWindow?
                let main = MainRouter(navigation: UINavigationController())
                func application(_ app: UIApplication, didFinishLaunchingWithOptions options: [String: Any]?) -> Bool {
                    window?.rootViewController = main.navigation
                    main.start()
                    return true
                }
            }
            """
        let folder = try TemporaryFolder(files.merging(["App.swift": launch]) { $1 })
        let graph = try withExtendedLifetime(folder) { try SourceScanner().scan(directory: folder.path).graph }
        #expect(graph.audit?.leaks.map(\.subject) == ["MainRouter keeps BuyRouter on finish"])
    }

    @Test func emptyingTheArrayOnAnotherOccasionIsNoRelease() throws {
        let app = SmallApp {
            $0.parent = "func didFinish(_ child: BuyCoordinator) {}\nfunc logOut() { children.removeAll() }"
        }
        #expect(try app.faults() == leak("on finish"))
    }

    @Test func aRemovalOnOnlySomeExits() throws {
        func app(cancel: String) -> SmallApp {
            SmallApp {
                $0.parent += "\nfunc didCancel(_ child: BuyCoordinator) { navigation.dismiss(animated: true) }"
                $0.child += "\nfunc cancel() { \(cancel) }"
                $0.screen += "\n@IBAction func cancel() { coordinator?.cancel() }"
            }
        }
        #expect(try app(cancel: "parent?.didCancel(self)").faults() == leak("after didCancel"))
        #expect(try app(cancel: "parent?.didCancel(self); done()").faults() == [])
    }

    @Test func aCallbackThatEndsNothing() throws {
        let app = SmallApp {
            $0.parent += "\nfunc didSelect(_ child: BuyCoordinator) { print(child) }"
            $0.child += "\nfunc select() { parent?.didSelect(self) }"
            $0.screen += "\n@IBAction func select() { coordinator?.select() }"
        }
        #expect(try app.faults() == [])
    }

    @Test func removingSelfInPlaceOfTheChild() throws {
        let app = SmallApp { $0.parent = "func didFinish(_ child: BuyCoordinator) { remove(self) }" }
        #expect(try app.faults() == leak("on finish"))
    }

    @Test func aDelegateThatIsNeverPassedOn() throws {
        #expect(try SmallApp { $0.start = "children.append(child); child.start()" }.faults() == leak("on finish"))
    }

    @Test func aClosureThatRemovesTheChild() throws {
        let app = SmallApp {
            $0.start =
                "child.onDone = { [weak self, weak child] in self?.remove(child) }; children.append(child); child.start()"
            ($0.parent, $0.properties, $0.child) = (
                "", "var onDone: (() -> Void)?", "func done() { close(); onDone?() }"
            )
        }
        #expect(try app.faults() == [])
    }

    @Test func aPropertyThatIsNeverCleared() throws {
        func app(_ release: String) -> SmallApp {
            SmallApp {
                $0.start = "child.parent = self; current = child; child.start()"
                $0.parent = "var current: BuyCoordinator?\nfunc didFinish(_ child: BuyCoordinator) { \(release) }"
            }
        }
        #expect(try app("").faults() == leak("on finish"))
        #expect(try app("").findings().map(\.severity) == [.note])
        #expect(try app("").findings().first?.message.contains("until the next visit replaces it") == true)
        #expect(try app("current = nil").faults() == [])
    }

    @Test func aBackSwipeThatNothingObserves() throws { #expect(try pushed().faults() == leak("on back")) }

    @Test func aNavigationDelegateCountsOnlyIfAssignedAndImplemented() throws {
        let observer = """
            extension MainCoordinator: UINavigationControllerDelegate {
                \(Self.didShow) {
                    guard let left = navigation.transitionCoordinator?.viewController(forKey: .from) as? BuyViewController
                    else { return }
                    remove(left.coordinator)
                }
            }
            """
        #expect(try pushed { ($0.launch, $0.other) = ("navigation.delegate = self", observer) }.faults() == [])
        #expect(try pushed { $0.other = observer }.faults() == leak("on back"))
        #expect(try pushed { $0.launch = "navigation.delegate = self" }.faults() == leak("on back"))
    }

    @Test func aChildThatObservesItsOwnPop() throws {
        let app = pushed {
            $0.show += "; navigation.delegate = self"
            $0.other = "extension BuyCoordinator: UINavigationControllerDelegate { \(Self.didShow) { done() } }"
        }
        #expect(try app.faults() == [])
    }

    @Test func aRouterThatObservesPopsHelpsOnlyThoseWhoGiveItAClosure() throws {
        func app(_ callback: String) -> SmallApp {
            pushed {
                $0.parent += "\nlazy var router = Router(navigation: navigation)"
                $0.start = "child.parent = self; children.append(child); router.push(child.screen, onPop: \(callback))"
                $0.properties += "\nlet screen = BuyViewController()"
                $0.other = """
                    final class Router: NSObject, UINavigationControllerDelegate {
                        let navigation: UINavigationController
                        var callbacks: [UIViewController: () -> Void] = [:]
                        init(navigation: UINavigationController) {
                            self.navigation = navigation
                            super.init()
                            navigation.delegate = self
                        }
                        func push(_ screen: UIViewController, onPop: (() -> Void)?) {
                            callbacks[screen] = onPop
                            navigation.pushViewController(screen, animated: true)
                        }
                        \(Self.didShow) {
                            guard let left = navigation.transitionCoordinator?.viewController(forKey: .from) else { return }
                            callbacks.removeValue(forKey: left)?()
                        }
                    }
                    """
            }
        }
        #expect(try app("{ [weak self, weak child] in self?.remove(child) }").faults() == [])
        #expect(try app("nil").faults() == leak("on back"))
    }

    @Test func aScreenWithoutABackButtonCannotBeSwipedAway() throws {
        #expect(try pushed { $0.show += "; screen.navigationItem.hidesBackButton = true" }.faults() == [])
    }

    @Test func aPullDownThatNothingObserves() throws { #expect(try sheet().faults() == leak("on pullDown")) }

    @Test func aSheetThatIsObservedOrCannotBePulledDown() throws {
        let observer =
            "extension BuyCoordinator: UIAdaptivePresentationControllerDelegate { \(Self.didDismiss) { done() } }"
        #expect(try sheet("screen.presentationController?.delegate = self") { $0.other = observer }.faults() == [])
        #expect(try sheet { $0.other = observer }.faults() == leak("on pullDown"))
        #expect(try sheet("screen.isModalInPresentation = true").faults() == [])
    }

    @Test func aLibrarysBaseClassMayReleaseItButAProtocolCannot() throws {
        let heir = pushed { $0.base = "LibraryCoordinator<Void>" }
        #expect(try heir.faults() == [])
        #expect(
            try heir.graph().audit?.unjudged.map(\.reason) == [
                "it or its parent inherits from a class whose source is not in the scan"
            ])
        #expect(try pushed { $0.base = "CustomStringConvertible" }.faults() == leak("on back"))
        #expect(
            try pushed { $0.other = "extension BuyCoordinator: LibraryCoordinating {}" }.faults() == leak("on back"))
    }

    @Test func aChildThatIsHandedToUnseenCodeIsNotJudged() throws {
        let app = pushed { $0.show += "; Registry.shared.watch(self)" }
        #expect(try app.faults() == [])
        #expect(try app.graph().audit?.unjudged.map(\.coordinator) == ["BuyCoordinator"])
        #expect(try pushed().graph().audit?.unjudged == [])
    }

    @Test(arguments: [
        "endings.striding(by: 1).forEach { $0() }", "for ending in endings.striding(by: 1) { ending() }",
    ])
    func aReleaseBehindAnUnknownOperationIsNotJudged(ending: String) throws {
        let app = SmallApp {
            $0.start += "; endings.append { [weak self, weak child] in self?.remove(child) }"
            $0.parent = "var endings: [() -> Void] = []\nfunc didFinish(_ child: BuyCoordinator) { \(ending) }"
        }
        #expect(try app.faults() == [])
        #expect(
            try app.graph().audit?.unjudged.map(\.reason) == [
                "one way out goes through an operation that the scan cannot follow, which may release it"
            ])
    }

    @Test func aPromiseThatTheWayOutSettlesMayReleaseIt() throws {
        func app(_ then: String) -> SmallApp {
            SmallApp {
                $0.properties += "\nlet (promise, seal) = Promise<Void>.pending()"
                $0.show += "\npromise.done { [weak self] in guard let self else { return }; \(then) }"
                $0.child = "func done() { close(); seal.fulfill(()) }"
            }
        }
        #expect(try app("self.parent?.didFinish(self)").faults() == [])
        #expect(try app("print(self)").faults() == leak("on finish"))
    }

    @Test func closingActionsThatNeedOneChangeAreOneFinding() throws {
        let app = SmallApp {
            $0.child += "\nfunc cancel() { close() }\nfunc skip() { close() }"
            $0.screen +=
                "\n@IBAction func cancel() { coordinator?.cancel() }\n@IBAction func skip() { coordinator?.skip() }"
        }
        #expect(try app.faults() == leak("after cancel"))
        #expect(
            try app.findings().first?.otherSubjects.contains("MainCoordinator keeps BuyCoordinator after skip") == true)
    }

    @Test func aLazyChildIsMadeOnceHoweverOftenItIsStarted() throws {
        let app = SmallApp {
            $0.parent = "lazy var shop = BuyCoordinator(navigation: navigation)"
            $0.start = "children.append(shop); shop.start()"
        }
        #expect(try app.faults() == [])
    }

    @Test func aChildMadeForAScreenThatItsParentPushes() throws {
        func app(_ members: String) -> SmallApp {
            SmallApp {
                $0.start = """
                    let screen = BuyViewController()
                    children.append(child)
                    screen.coordinator = child
                    \(SmallApp.push)
                    """
                ($0.screen, $0.show) = ($0.screen + "\n" + members, SmallApp.sheet)
            }
        }
        #expect(try app("").faults().contains { $0.hasSuffix("back") })
        #expect(try !app("deinit { coordinator?.done() }").faults().contains { $0.hasSuffix("back") })
    }

    @Test func aParentThatIsReachedThroughAComputedProperty() throws {
        let app = SmallApp {
            $0.child = "var owner: MainCoordinator? { parent }\nfunc done() { close(); owner?.remove(self) }"
        }
        #expect(try app.faults() == [])
    }

    @Test func aTabLastsAsLongAsItsParent() throws {
        let app = SmallApp {
            $0.parent = "let tabs = UITabBarController()\nfunc didFinish(_ child: BuyCoordinator) {}"
            $0.start = "child.parent = self; children.append(child); tabs.viewControllers = [child.stack]"
            $0.properties += "\nlet stack = UINavigationController()"
            $0.show = "screen.coordinator = self; stack.viewControllers = [screen]"
            $0.child = "func done() { parent?.didFinish(self) }"
        }
        #expect(try app.graph().transitions.contains { $0.to == "BuyCoordinator" && $0.kind == .tab })
        #expect(try app.faults() == [])
    }

    @Test func aClosureThatKeepsPuttingItselfOffHidesNoLeak() throws {
        let app = SmallApp {
            $0.parent = """
                func didFinish(_ child: BuyCoordinator) { poll() }
                func poll() { DispatchQueue.main.async { self.poll() } }
                """
        }
        #expect(try app.faults() == leak("on finish"))
    }
}
