import FlowGraph
import Testing

@Suite struct ScannedCoordinatorNotRetainedTests {
    private func local(_ change: (inout SmallApp) -> Void = { _ in }) -> SmallApp {
        SmallApp {
            $0.start = "child.parent = self; child.start()"
            change(&$0)
        }
    }

    @Test func aLocalChildWithOnlyWeakReferencesBack() throws {
        #expect(try local().faults() == ["coordinator-not-retained: MainCoordinator starts BuyCoordinator"])
    }

    @Test func aChildInAWeakProperty() throws {
        let app = local {
            $0.start += "; current = child"
            $0.parent += "\nweak var current: BuyCoordinator?"
        }
        #expect(try app.faults() == ["coordinator-not-retained: MainCoordinator starts BuyCoordinator"])
    }

    @Test func aViewModelKeepsItAliveUnlessALinkIsWeak() throws {
        func app(_ field: String) -> SmallApp {
            local {
                $0.show = "screen.model = BuyViewModel(coordinator: self); " + SmallApp.fullScreen
                $0.screen = "var model: BuyViewModel?\n@IBAction func pay() { model?.coordinator?.done() }"
                $0.other = """
                    final class BuyViewModel {
                        \(field) coordinator: BuyCoordinator?
                        init(coordinator: BuyCoordinator) { self.coordinator = coordinator }
                    }
                    """
            }
        }
        #expect(try app("let").faults() == [])
        #expect(try app("weak var").faults() == ["coordinator-not-retained: MainCoordinator starts BuyCoordinator"])
    }

    @Test func whatTheScanCannotSeeMayKeepItAlive() throws {
        #expect(try local { $0.start += "; Registry.shared.keep(child)" }.faults() == [])
        #expect(try local { $0.show += "; Registry.shared.keep(self)" }.faults() == [])
        #expect(try local { $0.show += "; Center.shared.observe { self.done() }" }.faults() == [])
    }

    @Test func anAppDelegateThatDoesNotStoreItsCoordinator() throws {
        func faults(_ statement: String) throws -> [String] {
            try SmallApp {
                $0.other = """
                    final class AppDelegate: UIResponder, UIApplicationDelegate {
                        var main: MainCoordinator?
                        func application(_ app: UIApplication, didFinishLaunchingWithOptions options: [String: Any]?) -> Bool {
                            let coordinator = MainCoordinator(navigation: UINavigationController())
                            coordinator.start()
                            \(statement)
                            return true
                        }
                    }
                    """
            }.faults()
        }
        #expect(try faults("") == ["coordinator-not-retained: launch starts MainCoordinator"])
        #expect(try faults("main = coordinator") == [])
    }
}
