import FlowAnalysis
import FlowGraph
import FlowScanner
import TestSupport
import Testing

/// An app whose home screen starts one child. As it stands it is correct; a test replaces the parts that it is about.
struct SmallApp {
    /// How `MainCoordinator.buy()` goes on after `let child = BuyCoordinator(…)`.
    var start = "child.parent = self; children.append(child); child.start()"
    /// Further members of `MainCoordinator`.
    var parent = "func didFinish(_ child: BuyCoordinator) { remove(child) }"
    /// The end of `MainCoordinator.start()`.
    var launch = ""
    /// What `BuyCoordinator` inherits from.
    var base = "NSObject"
    /// The stored properties of `BuyCoordinator`, other than its navigation controller.
    var properties = "weak var parent: MainCoordinator?"
    var navigation = "let navigation: UINavigationController"
    /// How `BuyCoordinator.start()` goes on after `let screen = BuyViewController()`.
    var show = "screen.coordinator = self; " + SmallApp.fullScreen
    /// Further members of `BuyCoordinator`.
    var child = "func done() { close(); parent?.didFinish(self) }"
    /// The members of `BuyViewController`.
    var screen = "weak var coordinator: BuyCoordinator?\n@IBAction func pay() { coordinator?.done() }"
    /// Further declarations.
    var other = ""

    static let push = "navigation.pushViewController(screen, animated: true)"
    static let sheet = "navigation.present(screen, animated: true)"
    static let fullScreen = "screen.modalPresentationStyle = .fullScreen; " + sheet

    init(_ change: (inout SmallApp) -> Void = { _ in }) { change(&self) }

    var files: [String: String] {
        [
            "Main.swift": """
            import UIKit
            final class MainCoordinator: NSObject {
                let navigation: UINavigationController
                var children: [AnyObject] = []
                init(navigation: UINavigationController) { self.navigation = navigation }
                func start() {
                    let home = HomeViewController()
                    home.coordinator = self
                    navigation.setViewControllers([home], animated: false)
                    \(launch)
                }
                func buy() {
                    let child = BuyCoordinator(navigation: navigation)
                    \(start)
                }
                func remove(_ child: AnyObject?) { children.removeAll { $0 === child } }
                \(parent)
            }
            final class HomeViewController: UIViewController {
                weak var coordinator: MainCoordinator?
                @IBAction func buyTapped() { coordinator?.buy() }
            }
            """,
            "Buy.swift": """
            import UIKit
            final class BuyCoordinator: \(base) {
                \(properties)
                \(navigation)
                init(navigation: UINavigationController) { self.navigation = navigation }
                func start() {
                    let screen = BuyViewController()
                    \(show)
                }
                func close() {
                    guard navigation.presentedViewController == nil else { return navigation.dismiss(animated: true) }
                    navigation.popViewController(animated: true)
                }
                \(child)
            }
            final class BuyViewController: UIViewController {
                \(screen)
            }
            """,
            "Other.swift": "import UIKit\n" + other,
        ]
    }

    func graph() throws -> Graph {
        let folder = try TemporaryFolder(files)
        return try withExtendedLifetime(folder) { try SourceScanner().scan(directory: folder.path).graph }
    }

    /// The findings of all rules. Silence proves nothing unless the scan saw the child, so that is checked too.
    func findings(sourceLocation: SourceLocation = #_sourceLocation) throws -> [Finding] {
        let graph = try graph()
        #expect(graph.defects.isEmpty, sourceLocation: sourceLocation)
        #expect(Topology(graph).parents(of: "BuyCoordinator") == ["MainCoordinator"], sourceLocation: sourceLocation)
        return Checker(options: CheckOptions(isScanned: true)).findings(in: Topology(graph))
    }

    /// Each finding as "rule: subject".
    func faults(sourceLocation: SourceLocation = #_sourceLocation) throws -> [String] {
        try findings(sourceLocation: sourceLocation).map { "\($0.rule): \($0.subject)" }
    }
}
